"""What every step of the build uses: the paths, Node, and a cache for the slow steps."""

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


class BuildError(Exception):
    """The build cannot go on; the message says why."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def node(script: str, request: object) -> Any:
    """Run one of the build's Node scripts, which read JSON and write JSON."""
    command = ["node", str(HERE / script)]
    done = subprocess.run(
        command, input=json.dumps(request).encode(), stdout=subprocess.PIPE, cwd=ROOT, check=False
    )
    if done.returncode:
        raise BuildError(f"{script} failed: see above")
    return json.loads(done.stdout)


def decoded(files: dict[str, str]) -> Files:
    """Files as the Node scripts answer with them, in base 64."""
    return {path: base64.b64decode(text) for path, text in files.items()}


def cache_path(*inputs: object) -> Path:
    """Where the result for these inputs is kept. A path stands for its contents."""
    contents = (item.read_bytes() if isinstance(item, Path) else item for item in inputs)
    marks = (digest(item if isinstance(item, bytes) else repr(item).encode()) for item in contents)
    return CACHE / digest("".join(marks).encode())[:32]


def keep(path: Path, data: bytes) -> None:
    """Write whole or not at all: builds may run side by side."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    Path(draft.name).replace(path)


def cached(make: Callable[[], T], *inputs: object) -> T:
    """What `make` gives, made again only when an input has changed."""
    path = cache_path(*inputs)
    if not path.exists():
        keep(path, pickle.dumps(make()))
    result: T = pickle.loads(path.read_bytes())
    return result


def compress(data: bytes) -> bytes:
    return cached(lambda: gzip.compress(data, mtime=0), "gzip", data)
