"""Keep a build up to date with the sources, doing as little as each edit needs."""

import gzip
import marshal
import pickle
import subprocess
import sys
import traceback
from dataclasses import replace
from pathlib import Path

from tools.build import library, python
from tools.build.imports import Module, module_name
from tools.build.parts import STYLES, Parts, bundle
from tools.build.work import ROOT, STATIC, BuildError, Files

PACKAGES = (STATIC / "app", ROOT / "yams")
BUNDLES = ("app.bundle", "rest.bundle")
# The build imports the app to draw its first tables, so each build needs a process of its own.
GATHER = "import pickle, sys, tools.build as it; pickle.dump(it.gather(), sys.stdout.buffer)"
# Compiling for the page takes a Pyodide, which is slow to start. So an edited module is sent as
# text, and this stands in for its bytecode.
RUN_SOURCE = "exec(compile(open(__file__[:-1], 'rb').read(), __file__[:-1], 'exec'))"


class Draft:
    """A full build, with the edits made since to its Python and its styles."""

    def __init__(self) -> None:
        """Build everything. Here and below, a `BuildError` says what is wrong with the sources."""
        modules = [parse(path) for folder in PACKAGES for path in folder.rglob("*.py")]
        self._imported = {name for it in modules if is_in_page(it) for name in imports_of(it)}
        self._library = set(map(module_name, library.sources()))
        self.parts = gather()
        self._bundled: Files = {}
        for name in BUNDLES:
            self._bundled |= marshal.loads(gzip.decompress(self.parts.files[name]))
        stand_in = Module.parse("edited.py", RUN_SOURCE)
        [self._run_source] = python.compiled([stand_in], library.sources()).values()

    def take(self, edited: set[Path]) -> bool:
        """Take in these files as they are now, and say whether that could be done."""
        styles = {path for path in edited if path.suffix == ".css"}
        if not all(map(is_module, edited - styles)):
            return False
        modules = list(filter(is_in_page, map(parse, edited - styles)))
        if any((imports_of(it) & self._library) - self._imported for it in modules):
            return False  # The page has only as much of the standard library as the build saw used.
        if styles:
            files, _inputs = bundle(**STYLES)
            later = self.parts.files | {"screens.css": files["screens.css"]}
            self.parts = replace(self.parts, styles=files["index.css"], files=later)
        if modules:
            self._replace(modules)
        return True

    def _replace(self, modules: list[Module]) -> None:
        for module in modules:
            self._bundled |= {
                module.path: module.text.encode(),
                f"{module.path}c": self._run_source,
            }
        # An edit may import at once what used to come later, so the first bundle has it all.
        bundles = dict(zip(BUNDLES, map(packed, (self._bundled, {})), strict=True))
        self.parts = replace(self.parts, files=self.parts.files | bundles)


def gather() -> Parts:
    done = subprocess.run(
        [sys.executable, "-c", GATHER], cwd=ROOT, capture_output=True, check=False
    )
    if done.returncode:
        raise BuildError(done.stderr.decode(errors="replace"))
    parts: Parts = pickle.loads(done.stdout)
    return parts


def is_module(path: Path) -> bool:
    return path.suffix == ".py" and path.is_file() and any(map(path.is_relative_to, PACKAGES))


def parse(path: Path) -> Module:
    name = path.relative_to(STATIC if path.is_relative_to(STATIC) else ROOT).as_posix()
    try:
        return Module.parse(name, path.read_text("utf-8"))
    except (SyntaxError, ImportError, OSError, ValueError) as error:
        reason = "".join(traceback.format_exception_only(error))
        raise BuildError(f"{path.relative_to(ROOT)}\n\n{reason}") from None


def is_in_page(module: Module) -> bool:
    return not module_name(module.path).startswith(python.NOT_IN_THE_PAGE)


def imports_of(module: Module) -> frozenset[str]:
    return module.at_once | module.later


def packed(files: Files) -> bytes:
    return gzip.compress(python.bundle(files), compresslevel=1, mtime=0)
