"""Tell whether a bot depends on nothing but its position, so that any process may play its games.

The test is cautious. A bot fails it if it can reach a list, an object, `random`, `print` or any
module but `math` and `yams`, whether or not it changes anything.
"""

import builtins
import dis
import math
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from types import CodeType, FunctionType

from yams.coach.course import student
from yams.coach.play.advice import advise, expected_total, recommend
from yams.moves import Keep, Nominate, Score
from yams.rules import Rules

_CONSTANTS = (type(None), bool, int, float, str, range, Rules)
_LIBRARY = (math, Counter, combinations)
_OURS = (sys.modules["yams"], advise, expected_total, recommend, student, Keep, Nominate, Score)
_BUILT_IN = """abs all any bool dict divmod enumerate filter float frozenset int isinstance iter len
    list map max min next range reversed round set sorted str sum tuple zip"""
_IMPURE = {"STORE_GLOBAL", "DELETE_GLOBAL", "STORE_ATTR", "DELETE_ATTR", "IMPORT_NAME"}


def is_stateless(bot: object) -> bool:
    """Whether this is a function that reaches only constants, and other such functions.

    >>> seen = []
    >>> is_stateless(lambda game: max(game.legal_moves())), is_stateless(lambda _: seen.pop())
    (True, False)
    """
    seen = set(map(id, [*_LIBRARY, *_OURS, *map(vars(builtins).get, _BUILT_IN.split())]))
    waiting = [bot]
    while waiting:
        if id(value := waiting.pop()) in seen or type(value) in _CONSTANTS:
            continue
        seen.add(id(value))
        if isinstance(value, FunctionType) and not _may_write(value):
            waiting += _reached(value)
        elif type(value) is tuple or type(value) is frozenset:
            waiting += value
        elif not (isinstance(value, type) and issubclass(value, Exception)):
            return False
    return True


def _may_write(function: FunctionType) -> bool:
    """Whether it has attributes, or assigns to anything but its own variables."""
    outer = function.__code__.co_freevars
    return bool(vars(function)) or any(
        step.opname in _IMPURE or (step.opname == "STORE_DEREF" and step.argval in outer)
        for step in _instructions(function.__code__)
    )


def _reached(function: FunctionType) -> Iterator[object]:
    """The values that a function takes from outside itself."""
    yield from function.__defaults__ or ()
    yield from (function.__kwdefaults__ or {}).values()
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # The variable has no value yet.
            yield cell.cell_contents
    names = vars(builtins) | function.__globals__
    for step in _instructions(function.__code__):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield names.get(step.argval)


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """Those of some code, and of the functions and comprehensions inside it."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
