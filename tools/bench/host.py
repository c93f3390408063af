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
from tools.build.work import Files, compress
from yams.cli.serve import HOST, Server, content_type

PLAIN_PAGE = Path(__file__).parent / "plain.html"
GAME, RELEASE, PLAIN = "game", "release", "plain"


def measured_sites() -> Files:
    """The files of the game, its earlier release, and the plain page."""
    game, plain = site(gather()), {"index.html": PLAIN_PAGE.read_bytes()}
    sites = {GAME: game, RELEASE: released_site(), PLAIN: plain}
    return {f"/{name}/{path}": data for name, it in sites.items() for path, data in it.items()}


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
