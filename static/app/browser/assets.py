"""The release's files, whether hosted, offline or in the single file.

The boot script (`static/boot/files.js`) does the fetching and checks every file against its hash.
"""

import sys
import zipimport
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

import js
from pyodide.ffi import JsException

REST = Path("/lib/rest.zip")


async def fetch(name: str) -> bytes:
    """A file of this release, such as "locales/fr.mo" or "tables/NAME"; else an OSError."""
    try:
        data = await js.yamsHost.load(name)
    except JsException as error:
        raise OSError(error.message) from None
    return bytes(data.to_bytes())


async def load_rest() -> None:
    """Make every module of `app` and `yams` importable. After an OSError, call it again."""
    if _RestFinder not in sys.meta_path:
        _RestFinder.install(await fetch(REST.name))


class _RestFinder:
    """Finds modules in the second archive, even those whose package came from the first."""

    @classmethod
    def install(cls, archive: bytes) -> None:
        if cls not in sys.meta_path:  # several callers may have been waiting for it
            REST.write_bytes(archive)
            sys.meta_path.append(cls)

    @staticmethod
    def find_spec(
        name: str, _path: Sequence[str] | None, _target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        folder = REST.joinpath(*name.split(".")[:-1])
        return zipimport.zipimporter(str(folder)).find_spec(name)
