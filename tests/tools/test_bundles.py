"""The page's importer, on bundles that the build's own function packs."""

import importlib
import marshal
import sys

import pytest

import bundles
from tools.build.python import bundle


@pytest.fixture
def install(monkeypatch):
    monkeypatch.setattr(sys, "meta_path", sys.meta_path[:])

    def install(sources, data=()):
        codes = {path: compile(text, path, "exec") for path, text in sources.items()}
        header = bytes(bundles.HEADER)
        modules = {f"{path}c": header + marshal.dumps(it) for path, it in codes.items()}
        bundles.install("test", bundle(modules | dict(data)))

    yield install
    for name in [name for name in sys.modules if name.startswith("cups")]:
        del sys.modules[name]


def test_a_module_is_found_in_a_later_bundle_than_its_package(install):
    install({"cups/__init__.py": "SIDES = 6"})
    with pytest.raises(ModuleNotFoundError, match=r"cups\.die"):
        importlib.import_module("cups.die")
    install({"cups/die.py": "from . import SIDES"})
    die = importlib.import_module("cups.die")
    assert (die.SIDES, die.__file__) == (6, "cups/die.pyc")


def test_a_module_reads_the_data_files_beside_it(install, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    source = "from pathlib import Path; NAME = (Path(__file__).parent / 'a/b.txt').read_text()"
    install({"cups/__init__.py": source}, {"cups/a/b.txt": b"Yatzy"})
    assert importlib.import_module("cups").NAME == "Yatzy"
