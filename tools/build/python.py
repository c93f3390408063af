"""The page's Python: the game and as much of the standard library as it uses, precompiled."""

import io
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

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
LIBRARY = NODE_MODULES / "pyodide/python_stdlib.zip"
COMPILER = (NODE_MODULES / "pyodide/package.json", HERE / "inside.py", HERE / "pyodide.mjs")

# Pyodide imports its package loader as it starts, and with it zipfile, shutil, tempfile and three
# compressors. The game installs nothing, and this is all that starting asks of it.
NO_PACKAGE_LOADER = b"""
import pathlib, site
SITE_PACKAGES, DSO_DIR = pathlib.Path(site.getsitepackages()[0]), pathlib.Path("/usr/lib")
def init_loaded_packages(): pass
"""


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
        return {f"{path}c": data for path, data in code.items() if module_name(path) in names}

    return {
        "python_stdlib.zip": compress(archive(library)),
        "app.zip": compress(archive(own(first))),
        "rest.zip": compress(archive(own(rest) | later_library)),
    }


def from_library(names: Iterable[str]) -> list[str]:
    """Those of the names that are modules of Pyodide's library."""
    with zipfile.ZipFile(LIBRARY) as library:
        return sorted(set(map(module_name, library.namelist())).intersection(names))


def derive_library(first: list[str], rest: list[str]) -> list[Files]:
    def derive() -> list[Files]:
        print("Deriving the standard library…", file=sys.stderr)
        stages = in_pyodide(library_sources(), "derive_library", first, rest)
        return [decoded(stage) for stage in stages]

    return cached(derive, *COMPILER, Path(__file__), first, rest)


def library_sources() -> Files:
    with zipfile.ZipFile(LIBRARY) as library:
        sources = {path: library.read(path) for path in library.namelist() if path.endswith(".py")}
    del sources["ssl.py"]  # asyncio loads it only if it is there
    return sources | {"pyodide/_package_loader.py": NO_PACKAGE_LOADER}


def in_pyodide(library: Files, job: str, *args: object) -> Any:
    """Run a function of inside.py, in a Pyodide that has this for its standard library."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "library.zip")
        path.write_bytes(archive(library))
        return node("pyodide.mjs", {"job": job, "args": args, "library": str(path)})


def compiled(modules: list[Module], library: Files) -> Files:
    """Each module's bytecode. Pyodide is started only if one has changed, on the quick library."""
    compiler = cache_path(*COMPILER).name
    kept = {module.path: cache_path(compiler, module.path, module.text) for module in modules}
    if changed := {
        module.path: module.text for module in modules if not kept[module.path].exists()
    }:
        for path, code in decoded(in_pyodide(library, "compile_sources", changed)).items():
            keep(kept[path], code)
    return {path: file.read_bytes() for path, file in kept.items()}


def archive(files: Files) -> bytes:
    """A zip to import from. It is compressed as a whole, which is smaller and quicker to open."""
    buffer = io.BytesIO()
    folders = {f"{path.rpartition('/')[0]}/" for path in files if "/" in path}
    entries = dict.fromkeys(folders, b"") | files
    with zipfile.ZipFile(buffer, "w") as zipped:
        for path, data in sorted(entries.items()):
            zipped.writestr(zipfile.ZipInfo(path), data)
    return buffer.getvalue()
