"""A loopback server for the game and its baselines, gzipped and cacheable."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tools.bench.release import released_site
from tools.build.parts import gather
from tools.build.site import site
from tools.build.work import NODE_MODULES, Files, compress
from yams.cli.serve import HOST, Server, content_type

PAGES = Path(__file__).parent / "pages"
GAME, RELEASE, STOCK, PLAIN = "game", "release", "stock", "plain"


def measured_sites() -> Files:
    """The files of the game, its first release, the stock PyScript page and the plain one."""
    packages = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {
        **{f"/{GAME}/{path}": data for path, data in site(gather()).items()},
        **{f"/{RELEASE}/{path}": data for path, data in released_site().items()},
        **{f"/{name}/index.html": (PAGES / f"{name}.html").read_bytes() for name in (STOCK, PLAIN)},
        **{
            f"/{STOCK}/{name}/{path.name}": path.read_bytes()
            for name, folder in packages.items()
            for path in (NODE_MODULES / folder).iterdir()
            if path.suffix in {".css", ".js", ".json", ".mjs", ".wasm", ".zip"}
        },
    }


@dataclass(frozen=True)
class Request:
    """A request that was answered, with the gzipped size of its file."""

    path: str
    size: int
    time: float


@dataclass
class Host:
    """Gzipped files by their paths, and a log of those that were sent."""

    files: Files
    port: int = 0
    requests: list[Request] = field(default_factory=list)

    def url(self, name: str) -> str:
        return f"http://{HOST}:{self.port}/{name}/"

    def file(self, path: str) -> bytes | None:
        return self.files.get(path + "index.html" * path.endswith("/"))


@contextmanager
def hosting(files: Files) -> Iterator[Host]:
    """Serve `files` on a free port until the block ends."""
    host = Host({path: compress(data) for path, data in files.items()})

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            path = urlsplit(self.path).path
            if (data := host.file(path)) is None:
                self.send_error(404)
                return
            host.requests.append(Request(path, len(data), time.time()))
            self.send_response(200)
            name = "index.html" if path.endswith("/") else path.replace(".mjs", ".js")
            self.send_header("Content-Type", content_type(name))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *_: Any) -> None:
            pass

    with Server((HOST, 0), Handler) as server:
        host.port = server.server_port
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
