"""Precompile and archive the page's Python: the game, and the standard library that it uses."""

import io
import marshal
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from typing import Any

from tools.build import library as standard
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
    node,
    write_atomically,
)

ENTRY = "app.main"
IMPORTER = "bundles"  # It reads the bundles, so it goes with the library.
NOT_IN_THE_PAGE = (
    "yams.cli",
    "yams.__main__",
    "yams.gym",
    "yams.coach.solve",
    "yams.coach.play.simulate",
)
SHEETS = "yams/rules/sheets/*.json"
COMPILER = (NODE_MODULES / "pyodide/package.json", HERE / "in_pyodide.py", HERE / "pyodide.mjs")


@cache
def page_modules() -> dict[str, Module]:
    game = read_package(STATIC / "app") | read_package(ROOT / "yams")
    return {name: module for name, module in game.items() if not name.startswith(NOT_IN_THE_PAGE)}


def is_in_first_bundle() -> Callable[[str], bool]:
    """A test of whether the first throw waits for a source file, given its path in the project."""
    first = reach([ENTRY], page_modules(), later=False)
    return lambda path: fnmatch(path, SHEETS) or module_name(path.removeprefix("static/")) in first


def python_files() -> Files:
    """A zip of the library needed at start-up, a bundle of the game needed then, and all the rest.

    The library is separate so that browsers keep it across releases that do not change it.
    """
    game = page_modules()
    importer = Module.parse(f"{IMPORTER}.py", (STATIC / f"{IMPORTER}.py").read_text("utf-8"))
    modules = game | {IMPORTER: importer}
    first = reach([ENTRY, IMPORTER], modules, later=False)
    rest = reach(game, modules, later=True) - first
    library, later_library = derive_library(from_library(first), from_library(rest))
    code = compiled([modules[name] for name in sorted((first | rest) & modules.keys())], library)

    def own(names: set[str]) -> Files:
        return {f"{path}c": data for path, data in code.items() if module_name(path) in names}

    sheets = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in ROOT.glob(SHEETS)}
    return {
        "python_stdlib.zip": compress(archive(library | own({IMPORTER}))),
        "app.bundle": compress(bundle(own(first - {IMPORTER}) | sheets)),
        "rest.bundle": compress(bundle(own(rest) | later_library)),
    }


def from_library(names: Iterable[str]) -> list[str]:
    """Those of the names that are modules of Pyodide's library."""
    return sorted(set(map(module_name, standard.sources())).intersection(names))


def derive_library(first: list[str], rest: list[str]) -> list[Files]:
    """The compiled library modules that importing `first` needs, and those that `rest` adds."""

    def derive() -> list[Files]:
        print("Deriving the standard library…", file=sys.stderr)
        stages = in_pyodide(standard.sources(), "derive_library", first, rest)
        return [decoded(stage) for stage in stages]

    return cached(derive, *COMPILER, Path(__file__), standard.REPLACEMENTS, first, rest)


def in_pyodide(library: Files, job: str, *args: object) -> Any:
    """Run a function of in_pyodide.py, in a Pyodide whose standard library is `library`."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "library.zip")
        path.write_bytes(archive(library))
        return node("pyodide.mjs", {"job": job, "args": args, "library": str(path)})


def compiled(modules: list[Module], library: Files) -> Files:
    """Each module's bytecode, cached. If any has changed, Pyodide is started with `library`."""
    compiler = cache_path(*COMPILER).name
    kept = {module.path: cache_path(compiler, module.path, module.text) for module in modules}
    if changed := {
        module.path: module.text for module in modules if not kept[module.path].exists()
    }:
        for path, code in decoded(in_pyodide(library, "compile_sources", changed)).items():
            write_atomically(kept[path], code)
    return {path: file.read_bytes() for path, file in kept.items()}


def bundle(files: Files) -> bytes:
    """Modules and data as static/bundles.py reads them. Every Python reads this marshal version."""
    return marshal.dumps(dict(sorted(files.items())), 2)


def archive(files: Files) -> bytes:
    """An uncompressed zip to import from. Gzipping it whole is smaller, and quicker to open."""
    buffer = io.BytesIO()
    folders = {f"{path.rpartition('/')[0]}/" for path in files if "/" in path}
    entries = dict.fromkeys(folders, b"") | files
    with zipfile.ZipFile(buffer, "w") as zipped:
        for path, data in sorted(entries.items()):
            zipped.writestr(zipfile.ZipInfo(path), data)
    return buffer.getvalue()
