"""Nostr relays on loopback: two independent ones, and a strict one of our own."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from unittest import mock

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.together import relay
from yams.together.events import STORED

HOST = "127.0.0.1"
ROOT = Path(__file__).parents[1]


class Relay:
    """A relay in a process of its own. Once stopped, it starts again with nothing stored."""

    def __init__(self, kind):
        with socket.create_server((HOST, 0)) as probe:
            self.port = probe.getsockname()[1]
        self.kind, self.url = kind, f"ws://{HOST}:{self.port}"
        self.process = None

    def start(self):
        if self.process:
            return self
        self.folder = tempfile.TemporaryDirectory()
        command = [sys.executable, "-m", __name__, self.kind, str(self.port), self.folder.name]
        self.process = subprocess.Popen(command, cwd=ROOT)
        while self.process.poll() is None:
            with suppress(OSError), socket.create_connection((HOST, self.port)):
                return self
            time.sleep(0.05)
        raise RuntimeError(f"{self.kind} did not start")

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.folder.cleanup()
            self.process = None

    @contextmanager
    def silent(self):
        """Keep its sockets open and answer nothing, as a relay seems to from a tunnel."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def events(self):
        """Every event that it has stored."""
        with connect(self.url, proxy=None) as client:
            client.send(json.dumps(["REQ", "all", {"kinds": [STORED], "limit": 500}]))
            answers = iter(lambda: json.loads(client.recv(30)), ["EOSE", "all"])
            return [event for _, _, event in answers]

    def publish(self, event):
        """Send it an event, and say whether it took it."""
        with connect(self.url, proxy=None) as client:
            client.send(json.dumps(["EVENT", event]))
            return json.loads(client.recv(30))[2]


def run_nostr_relay(port, folder):
    """With the checks of its default configuration: size, signature and date."""
    import uvicorn
    from nostr_relay.storage import get_metadata
    from nostr_relay.web import create_app
    from sqlalchemy import create_engine

    checks = ("is_not_too_large", "is_signed", "is_recent")
    storage = {
        "sqlalchemy.url": f"sqlite+aiosqlite:///{folder}/relay.db",
        "validators": [f"nostr_relay.validators.{check}" for check in checks],
    }
    settings = Path(folder, "relay.yaml")
    settings.write_text(json.dumps({"storage": storage, "logging": {"version": 1}}))
    get_metadata().create_all(create_engine(f"sqlite:///{folder}/relay.db"))
    uvicorn.run(create_app(str(settings)), host=HOST, port=port, log_level="critical")


def run_nostr_sdk(port, _folder):
    from nostr_sdk import LocalRelayBuilder

    async def serve():
        relay = LocalRelayBuilder().addr(HOST).port(port).build()
        await relay.run()
        await asyncio.Future()

    asyncio.run(serve())


def run_strict(port, _folder, **policy):
    """The relay of `tests/together`, on real sockets and a real clock."""
    from websockets.asyncio.server import broadcast, serve

    strict = relay.Relay(time.time, **policy)

    async def talk(websocket):
        client = mock.Mock(address=HOST, answer=lambda *it: broadcast([websocket], json.dumps(it)))
        with suppress(ConnectionClosed):
            async for text in websocket:
                strict.handle(client, text)
        strict.forget(client)

    async def run():
        async with serve(talk, HOST, port) as server:
            await server.serve_forever()

    asyncio.run(run())


KINDS = {
    "nostr-relay": run_nostr_relay,
    "nostr-sdk": run_nostr_sdk,
    "8 a minute": partial(run_strict, limit=relay.Window),
    "8 a minute, refusals too": partial(
        run_strict, limit=partial(relay.Window, counts_refused=True)
    ),
    "noteguard": partial(run_strict, limit=relay.Bucket),
    "silent": partial(run_strict, is_silent=True),
    "blocked": partial(run_strict, refusal="blocked: no"),
    "restricted": partial(run_strict, refusal="restricted: members only"),
    "pow": partial(run_strict, refusal="pow: difficulty 28"),
    "auth-required": partial(run_strict, closed="auth-required: sign in"),
}

if __name__ == "__main__":
    kind, port, folder = sys.argv[1:]
    KINDS[kind](int(port), folder)
