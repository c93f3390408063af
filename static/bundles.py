"""Importing from a bundle: a marshalled dict of files by path, such as "app/main.pyc".

It is used in place of a zip because `zipimport` opens its archive and reads each module twice.
"""

import marshal
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

HEADER = 16  # The bytes of a .pyc file before its code.

installed: set[str] = set()  # The bundles' names. A memory snapshot has them all.


def install(name: str, bundle: bytes) -> None:
    """Make a bundle's modules importable, even those whose package is somewhere else.

    Its data files are written out, where a module finds them beside its `__file__`.
    """
    files = marshal.loads(bundle)
    for path in (path for path in files if not path.endswith(".pyc")):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(files[path])
    sys.meta_path.insert(0, Importer(files))
    installed.add(name)


class Importer:
    """Finds and loads the modules of one bundle."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if path in self._files:
                spec = ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._files[str(module.__file__)][HEADER:]), vars(module))
