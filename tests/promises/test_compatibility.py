"""The check on released names, tried on a small package that is changed in one place at a time."""

import importlib
import sys

import pytest

from tests.promises.compatibility import breaks
from tests.promises.listing import is_public, listing

SOURCE = """
from dataclasses import dataclass
from enum import Enum
from functools import cache
from os import getcwd
from textwrap import dedent
from typing import NamedTuple

__all__ = ["dedent"]
LOW, HIGH = 1, 6
_SECRET = 0

@cache
def throw(seed, count=5, *, seat): ...

def total(first, /, *others, **notes): ...

async def fetch(name): ...

class Colour(Enum):
    RED = 1
    BLUE = 2

class Pair(NamedTuple):
    left: int
    right: int

@dataclass
class Die:
    face: int
    held: bool = False

    @property
    def is_six(self): ...

    @classmethod
    def of(cls, text): ...

class Fault(ValueError):
    def __init__(self, why):
        self.why = why
"""


@pytest.fixture
def listed(tmp_path, monkeypatch):
    def listed(source, module="dice"):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        (folder / "sample").mkdir(parents=True)
        (folder / "sample/__init__.py").write_text('"""A sample."""')
        (folder / f"sample/{module}.py").write_text(source)
        monkeypatch.syspath_prepend(folder)
        importlib.invalidate_caches()
        try:
            return listing("sample")
        finally:
            del sys.modules["sample"], sys.modules[f"sample.{module}"]

    return listed


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("_SECRET = 0", "MIDDLE = 3"),
        ("from os import getcwd", ""),
        ("count=5, *", "count=5, sides=6, *"),
        ("*, seat)", "*, turn=1, seat)"),
        ("*, seat)", "*, seat=0, **more)"),
        ("BLUE = 2", "BLUE = 2\n    GREEN = 3"),
        ("held: bool = False", "held: bool = False\n    size: int = 1"),
        ("@property\n    def is_six(self): ...", "is_six: bool = False"),
    ],
)
def test_an_addition_or_a_private_change_passes(listed, old, new):
    assert SOURCE.count(old) == 1
    assert breaks(listed(SOURCE), listed(SOURCE.replace(old, new))) == []


@pytest.mark.parametrize(
    ("old", "new", "blamed"),
    [
        ("LOW, HIGH = 1, 6", "LOW = 1", "HIGH"),
        ('["dedent"]', "[]", "dedent(text)"),
        ("def throw", "def roll", "throw(seed, count=..., *, seat)"),
        ("(seed, count=5", "(text, count=5", "throw("),
        ("seed, count=5, *", "seed, *", "throw("),
        ("seed, count=5, *", "seed, count, *", "throw("),
        ("seed, count=5, *", "seed, sides=6, count=5, *", "throw("),
        ("seed, count=5, *", "seed, *, count=5", "throw("),
        ("seed, count=5, *", "seed, /, count=5, *", "throw("),
        ("*, seat)", "*, seat, turn)", "throw("),
        ("/, *others", "/, second=0, *others", "total("),
        (", **notes", "", "total("),
        ("async def", "def", "fetch(name) async"),
        ("BLUE = 2", "", "Colour.BLUE"),
        ("left: int\n    right: int", "right: int\n    left: int", "Pair(left, right)"),
        ("class Pair(NamedTuple)", "@dataclass\nclass Pair", "Pair is tuple"),
        ("face: int", "face: int\n    size: int", "Die(face, held=...)"),
        ("@property", "", "Die.is_six"),
        ("@classmethod", "", "Die.of(text)"),
        ("Fault(ValueError)", "Fault(Exception)", "Fault is ValueError"),
        ("self.why", "self.reason", "Fault.why"),
    ],
)
def test_a_change_that_breaks_a_program_is_named(listed, old, new, blamed):
    assert SOURCE.count(old) == 1
    (found,) = breaks(listed(SOURCE), listed(SOURCE.replace(old, new)))
    assert f": sample.dice.{blamed}" in found


def test_a_renamed_module_is_named(listed):
    assert "gone: sample.dice" in breaks(listed(SOURCE), listed(SOURCE, module="cubes"))


def test_the_command_is_public_but_not_the_modules_inside_it():
    assert is_public("yams.cli")
    assert not is_public("yams.cli.serve")
