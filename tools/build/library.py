"""Pyodide's standard library, less the parts that would bring in what a page never uses."""

import zipfile

from tools.build.work import NODE_MODULES, Files

ARCHIVE = NODE_MODULES / "pyodide/python_stdlib.zip"

# The event loop is Pyodide's, so asyncio needs none of its own, nor sockets or processes.
ASYNCIO = """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .locks import *
from .queues import *
from .tasks import *
from .timeouts import *
DefaultEventLoopPolicy, run = events._BaseDefaultEventLoopPolicy, None  # Pyodide replaces both.
"""

# Pyodide imports its package loader as it starts, and with it zipfile, shutil, tempfile and three
# compressors. The game installs nothing, and this is all that starting asks of it. A memory
# snapshot can be taken only if `loadedPackages` has been imported here.
PACKAGE_LOADER = """
import pathlib, site
from pyodide_js import loadedPackages
SITE_PACKAGES, DSO_DIR = pathlib.Path(site.getsitepackages()[0]), pathlib.Path("/usr/lib")
def init_loaded_packages(): pass
"""

REPLACEMENTS = {
    "asyncio/__init__.py": ASYNCIO,
    "pyodide/_package_loader.py": PACKAGE_LOADER,
    # `asyncio.events` names these in the defaults of methods that a page never calls.
    "socket.py": "from _socket import AF_UNSPEC, AI_PASSIVE",
    "subprocess.py": "PIPE = -1",
}


def sources() -> Files:
    with zipfile.ZipFile(ARCHIVE) as library:
        found = {path: library.read(path) for path in library.namelist() if path.endswith(".py")}
    return found | {path: text.encode() for path, text in REPLACEMENTS.items()}
