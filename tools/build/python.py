"""The page's Python: the game and as much of the standard library as it uses, precompiled."""

import io
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from tools.build.imports import Module, module_name, reach, read_package
from tools.build.work import (
    HERE,
    NODE_MODULES,
    ROOT,
    STATIC,
    Files,
    cache_path,
    cached,
    compress,
    decoded,
    keep,
    node,
)

ENTRY = "app.main"
TERMINAL_ONLY = ("yams.cli", "yams.__main__")
PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"
COMPILER = (NODE_MODULES / "pyodide/package.json", HERE / "inside.py", HERE / "pyodide.mjs")


def bundles() -> Files:
    """Three archives: the library and the game as far as starting needs them, and the rest.

    The library stands apart so that a release which leaves it alone does not fetch it again.
    """
    game = read_package(STATIC / "app") | read_package(ROOT / "yams")
    game = {name: module for name, module in game.items() if not name.startswith(TERMINAL_ONLY)}
    modules = game | read_package(PYSCRIPT)
    first = reach([ENTRY], modules, later=False)
    rest = reach(game, modules, later=True) - first
    library, later_library = derive_library(from_library(first), from_library(rest))
    code = compiled([modules[name] for name in sorted((first | rest) & modules.keys())], library)

    def own(names: set[str]) -> Files:
        return {modules[name].path: code[modules[name].path] for name in names & modules.keys()}

    return {
        "python_stdlib.zip": compress(archive(library)),
        "app.zip": compress(archive(own(first))),
        "rest.zip": compress(archive(own(rest) | later_library)),
    }


def from_library(names: Iterable[str]) -> list[str]:
    """Those of the names that are modules of Pyodide's library."""
    with zipfile.ZipFile(NODE_MODULES / "pyodide/python_stdlib.zip") as library:
        paths = (path for path in library.namelist() if path.endswith(".py"))
        modules = set(map(module_name, paths))
    return sorted(modules.intersection(names))


def derive_library(first: list[str], rest: list[str]) -> list[Files]:
    def derive() -> list[Files]:
        print("Deriving the standard library…", file=sys.stderr)
        stages = node("pyodide.mjs", {"job": "derive_library", "args": [first, rest]})
        return [decoded(stage) for stage in stages]

    return cached(derive, *COMPILER, first, rest)


def compiled(modules: list[Module], library: Files) -> Files:
    """Each module's bytecode. Pyodide is started only if one has changed, on the quick library."""
    compiler = cache_path(*COMPILER).name
    kept = {module.path: cache_path(compiler, module.path, module.text) for module in modules}
    if changed := {
        module.path: module.text for module in modules if not kept[module.path].exists()
    }:
        with tempfile.TemporaryDirectory() as folder:
            quick = Path(folder, "library.zip")
            quick.write_bytes(archive(library))
            request = {"job": "compile_sources", "args": [changed], "library": str(quick)}
            for path, code in decoded(node("pyodide.mjs", request)).items():
                keep(kept[path], code)
    return {path: file.read_bytes() for path, file in kept.items()}


def archive(code: Files) -> bytes:
    """A zip to import from. It is compressed as a whole, which is smaller and quicker to open."""
    buffer = io.BytesIO()
    folders = {f"{path.rpartition('/')[0]}/" for path in code if "/" in path}
    entries = dict.fromkeys(folders, b"") | {f"{path}c": data for path, data in code.items()}
    with zipfile.ZipFile(buffer, "w") as zipped:
        for path, data in sorted(entries.items()):
            zipped.writestr(zipfile.ZipInfo(path), data)
    return buffer.getvalue()
