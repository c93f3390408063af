"""A static host on loopback that a test can stop, republish and make misbehave."""

import threading
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

from yams.cli.serve import HOST, Server, content_type

PREFIX = "/games/yams/"


class Host:
    """Serves `files` under a sub-path.

    `faults` maps part of a file's name to what goes wrong with it: "missing", "damaged", "cut"
    (the connection drops half way), "mistyped", or a `threading.Event` that its second half
    waits for. `requests` lists the names asked for.
    """

    def __init__(self, files):
        self.files = files
        self.faults = {}
        self.requests = []
        self.port = 0
        self.server = None
        self.start()

    @property
    def url(self):
        return f"http://{HOST}:{self.port}{PREFIX}"

    def start(self):
        """Start, or start again at the same address."""
        self.server = Server((HOST, self.port), Handler)
        self.server.host = self
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            self.server = None


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        name = urlsplit(self.path).path.removeprefix(PREFIX) or "index.html"
        host.requests.append(name)
        fault = next((fault for part, fault in host.faults.items() if part in name), None)
        if name not in host.files or fault == "missing":
            self.send_error(404)
            return
        data = host.files[name]
        self.send_response(200)
        self.send_header("Content-Type", content_type("" if fault == "mistyped" else name))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        first, second = data[: len(data) // 2], data[len(data) // 2 :]
        self.wfile.write(first)
        if isinstance(fault, threading.Event):
            fault.wait(timeout=120)
        if fault != "cut":
            self.wfile.write(bytes(len(second)) if fault == "damaged" else second)

    def do_HEAD(self):
        self.send_response(200)  # With the date.
        self.end_headers()

    def log_message(self, *_):
        pass
