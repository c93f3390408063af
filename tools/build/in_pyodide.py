"""Build steps that run inside Pyodide: compiling sources, and trimming its standard library.

They cannot run in the build's own Python, whose bytecode and imports differ.
"""

import ast
import binascii
import contextlib
import dis
import functools
import importlib.util
import marshal
import sys
from collections.abc import Iterable, Iterator
from types import CodeType
from typing import Any

# The library imports these only for what a page cannot do or never asks for: consoles and
# debuggers, sockets and processes, installing packages.
UNREACHABLE = {
    "_pyrepl", "argparse", "asyncio.unix_events", "asyncio.windows_events",
    "concurrent.futures.interpreter", "concurrent.futures.process",
    "concurrent.futures.thread", "difflib", "doctest", "email", "getopt", "http",
    "importlib.metadata", "importlib.readers", "importlib.resources", "multiprocessing", "pdb",
    "pickle", "py_compile", "pydoc", "pyodide._nodesock_transport", "pyodide.http", "rlcompleter",
    "shutil", "tarfile", "tempfile", "tracemalloc", "unittest", "urllib", "webbrowser", "zipfile",
}  # fmt: skip
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
SELF_TESTS = ("main", "_main", "test", "_test")


def pyc(code: CodeType) -> str:
    """The contents of a .pyc that is never checked against a source, in base 64."""
    header = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
    return binascii.b2a_base64(header + marshal.dumps(code)).decode()


def compile_sources(sources: dict[str, str]) -> dict[str, str]:
    return {path: pyc(compile_source(path, text)) for path, text in sources.items()}


def compile_source(path: str, text: str) -> CodeType:
    """Compile a module. The library loses its docstrings and asserts, but `_pyodide` reads them."""
    if path.startswith(("app/", "yams/")):
        return compile(trimmed(text), path, "exec", dont_inherit=True)
    optimize = 0 if path.startswith("_pyodide/") else 2
    return compile(text, path, "exec", dont_inherit=True, optimize=optimize)


def trimmed(text: str) -> ast.Module:
    """A module without its docstrings and its functions' annotations, which nothing reads.

    A class keeps its annotations, and a stub of docstring, without which a dataclass is slow.

    >>> print(ast.unparse(trimmed('def twice(n: int) -> int: "Doubled."; return 2 * n')))
    def twice(n):
        pass
        return 2 * n
    """
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node):
            stub = ast.Expr(ast.Constant("-")) if isinstance(node, ast.ClassDef) else ast.Pass()
            node.body[0] = ast.fix_missing_locations(ast.copy_location(stub, node.body[0]))
    return tree


@functools.cache
def library_code(name: str) -> CodeType | None:
    """A loaded module's code, or None if it is built into the interpreter."""
    spec: Any = getattr(sys.modules.get(name), "__spec__", None)
    if spec is None or ".zip/" not in (spec.origin or "") or spec.name != name:
        return None
    return compile_source(spec.origin.partition(".zip/")[2], spec.loader.get_source(name))


def late_imports(code: CodeType, package: str) -> Iterator[str]:
    """What the functions in a module import when they are called."""
    for inner in code.co_consts:
        if not isinstance(inner, CodeType) or inner.co_name.startswith(SELF_TESTS):
            continue
        yield from late_imports(inner, package)
        if dis.opmap["IMPORT_NAME"] not in inner.co_code[::2]:
            continue
        steps = [step for step in dis.get_instructions(inner) if step.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                module = importlib.util.resolve_name("." * level.argval + step.argval, package)
                yield module
                yield from (f"{module}.{name}" for name in names.argval or ())


def load(names: Iterable[str]) -> None:
    """Import those of the names that are modules, and all that they may import when used."""
    wanted, tried = set(names), set[str]()
    barred = tuple(f"{name}." for name in UNREACHABLE)
    while wanted:
        for name in sorted(wanted):
            with contextlib.suppress(ImportError):
                importlib.import_module(name)
        tried |= wanted
        late = {name for module in list(sys.modules) for name in late_imports_of(module)}
        wanted = {name for name in late - tried if not f"{name}.".startswith(barred)}


@functools.cache
def late_imports_of(module: str) -> set[str]:
    code = library_code(module)
    return set(late_imports(code, sys.modules[module].__package__ or "")) if code else set()


def derive_library(*stages: list[str]) -> list[dict[str, str]]:
    """For each list of imports, the compiled modules that it adds to those before it.

    They are found by really importing them, so the first also has those that Pyodide starts with.
    """
    taken: set[str] = set()
    libraries = []
    for names in stages:
        load(names)
        codes = filter(None, map(library_code, sorted(sys.modules.keys() - taken)))
        libraries.append({f"{code.co_filename}c": pyc(code) for code in codes})
        taken |= sys.modules.keys()
    return libraries
