"""Serve the built game on loopback, for the `yams` command."""

import errno
import functools
import os
import sys
import threading
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# A browser keeps saved games under the address, port included, so this must never change.
DEFAULT_PORT = 9267  # Y-A-M-S on a telephone's keys
HOST = "127.0.0.1"

PACKAGE = Path(__file__).parents[1]
SITES = (PACKAGE / "site", PACKAGE.parent / "dist" / "site")  # in a wheel; in a checkout
NOT_BUILT = "the game is not built yet. In the checkout, run `make play`."
# Without those flags, pip would keep what is installed, or reuse the wheel that it built.
NO_PAGE = (
    "installed without the page. To get it, install Node 20 or later, then repeat your "
    "`pip install` with `--force-reinstall --no-cache-dir`."
)

# The system's MIME types cannot be trusted: Windows often calls JavaScript plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def content_type(path: str | os.PathLike[str]) -> str:
    return CONTENT_TYPES.get(Path(path).suffix, "application/octet-stream")


class Handler(SimpleHTTPRequestHandler):
    """Serves the site's files, without logging or caching."""

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return content_type(path)

    def do_GET(self) -> None:
        # File dates are unreliable: an installer may set them to anything.
        del self.headers["If-Modified-Since"]
        super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    """An HTTP server that never shares its port, and ignores dropped connections."""

    allow_reuse_address = sys.platform != "win32"  # on Windows it would share the port
    allow_reuse_port = False
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def serve(port: int | None, open_browser: bool) -> int:
    """Serve the game until interrupted, and give the exit status. Port 0 is any free one."""
    port = DEFAULT_PORT if port is None else port
    site = next((folder for folder in SITES if (folder / "index.html").is_file()), None)
    if site is None:
        return refuse(NOT_BUILT if (PACKAGE.parent / "index.html").is_file() else NO_PAGE)
    if not 0 <= port <= 65535:
        return refuse(f"there is no port {port}. Choose one from 1024 to 65535.")
    try:
        server = Server((HOST, port), functools.partial(Handler, directory=site))
    except OSError as error:
        return refuse(why_not(port, error))
    url = f"http://{HOST}:{server.server_port}/"
    with server:
        try:
            print(f"Yams is at {url} (Ctrl+C to stop)", flush=True)
            if open_browser:  # a terminal's browser would not return until it is closed
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            server.serve_forever()
        except KeyboardInterrupt:
            print()
    return 0


def why_not(port: int, error: OSError) -> str:
    if error.errno != errno.EADDRINUSE:
        return f"cannot serve on port {port}: {error.strerror}. Choose another with --port."
    return (
        f"port {port} is in use. If Yams is already running, open http://{HOST}:{port}/.\n"
        "If not, choose another with --port. The browser keeps each port's saved games apart."
    )


def refuse(reason: str) -> int:
    print(f"yams: {reason}", file=sys.stderr)
    return 1
