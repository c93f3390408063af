"""Serve the latest build from memory, and tell the open pages when there is another."""

import json
import threading
from pathlib import Path
from urllib.parse import urlsplit

from tools.build.parts import Parts
from tools.build.single import single_file
from tools.build.site import SINGLE_FILE, site
from tools.build.work import Files, digest
from yams.cli.serve import HOST, Handler, Server, content_type

SCRIPT = Path(__file__).with_name("follow.js")
UNBUILT = b"<!doctype html><title>Yams</title><body>Building&hellip;"


class DevServer(Server):
    """Serves a site with follow.js in its page, and at /status what that script follows."""

    def __init__(self, port: int) -> None:
        super().__init__((HOST, port), DevHandler)
        self.changed = threading.Condition()
        self.status = {"code": "", "error": ""}  # `code` changes when a page must be reloaded.
        self._parts: Parts | None = None
        self._files: Files = {"index.html": UNBUILT}

    def publish(self, parts: Parts, *, only_styles: bool) -> None:
        files = site(parts)
        code = (only_styles and self.status["code"]) or digest(files["index.html"])
        with self.changed:
            self._parts, self._files = parts, files
            self.status = {"code": code, "error": ""}
            self.changed.notify_all()

    def report(self, error: str) -> None:
        with self.changed:
            self.status = self.status | {"error": error}
            self.changed.notify_all()

    def read(self, name: str) -> bytes | None:
        if name == SCRIPT.name:
            return SCRIPT.read_bytes()
        if name == SINGLE_FILE and self._parts:
            return single_file(self._parts)
        with self.changed:
            if name != "index.html":
                return self._files.get(name)
            script = f'<script src="{SCRIPT.name}" data-code="{self.status["code"]}"></script>'
            return self._files[name].replace(b"<title>", f"{script}<title>".encode(), 1)


class DevHandler(Handler):
    """Answers from a `DevServer`, and never from the disk."""

    server: DevServer

    def do_GET(self) -> None:  # noqa: N802
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        if name == "status":
            self.stream_status()
        elif (data := self.server.read(name)) is None:
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header("Content-Type", content_type(name))
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    def do_HEAD(self) -> None:  # noqa: N802
        """The page asks this to learn the time."""
        self.send_response(200)
        self.end_headers()

    def stream_status(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        with self.server.changed:
            while True:
                self.wfile.write(f"data: {json.dumps(self.server.status)}\n\n".encode())
                self.server.changed.wait()
