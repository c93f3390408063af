"""Compiling ahead, for the memory snapshot, the few lines of Python that every launch runs.

A browser compiles each function of WebAssembly when it is first called. Python's compiler is
hundreds of them, and a launch from the snapshot has no other use for it.
"""

import ast
from typing import Any

from _pyodide import _base

# What Pyodide evaluates as it starts. Should it change them, they are compiled as before.
PYODIDES = (
    "{}",
    "import importlib; importlib",
    "import __main__; __main__.__dict__",
    "import builtins; builtins.__dict__",
)


def compile_ahead(page_script: str) -> None:
    """Compile Pyodide's lines and the page's script, and have Pyodide use the results."""
    new_runner = _base.CodeRunner

    def compiled(source: str) -> Any:
        runner = new_runner(source, flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT).compile()
        runner.compile = lambda: runner
        return runner

    ready = {source: compiled(source) for source in (*PYODIDES, page_script.strip())}
    _base.CodeRunner = lambda source, **options: (
        ready.get(source.strip()) or new_runner(source, **options)
    )
