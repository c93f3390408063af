"""Utilities for every step of the build: paths, running Node, and a cache for slow steps."""

import base64
import gzip
import hashlib
import json
import pickle
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "static"
NODE_MODULES = ROOT / "node_modules"
HERE = Path(__file__).parent
CACHE = ROOT / "build" / "cache"

Files = dict[str, bytes]
T = TypeVar("T")

GZIPPED = (".zip", ".bundle")  # The files that the build gzips, and the boot script unpacks.


class BuildError(Exception):
    """The build cannot go on; the message says why."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def node(script: str, request: object) -> Any:
    """Run one of the build's Node scripts, which read JSON and write JSON."""
    command = ["node", str(HERE / script)]
    done = subprocess.run(
        command, input=json.dumps(request).encode(), capture_output=True, cwd=ROOT, check=False
    )
    if done.returncode:
        raise BuildError(f"{script} failed:\n{done.stderr.decode(errors='replace')}")
    return json.loads(done.stdout)


def decoded(files: dict[str, str]) -> Files:
    """Decode the base 64 files that a Node script answers with."""
    return {path: base64.b64decode(text) for path, text in files.items()}


def cache_path(*inputs: object) -> Path:
    """Where the result for these inputs is kept. A path stands for its contents."""
    contents = (item.read_bytes() if isinstance(item, Path) else item for item in inputs)
    marks = (digest(item if isinstance(item, bytes) else repr(item).encode()) for item in contents)
    return CACHE / digest("".join(marks).encode())[:32]


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file whole or not at all, since builds may run side by side."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    Path(draft.name).replace(path)


def cached(make: Callable[[], T], *inputs: object) -> T:
    """The result of `make()`, cached on disk until an input changes."""
    path = cache_path(*inputs)
    if not path.exists():
        write_atomically(path, pickle.dumps(make()))
    result: T = pickle.loads(path.read_bytes())
    return result


def compress(data: bytes) -> bytes:
    return cached(lambda: gzip.compress(data, mtime=0), "gzip", data)
