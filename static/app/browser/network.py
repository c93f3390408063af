"""Sockets to relays, and the libraries of `static/together.js`."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from app.browser.interop import DomEvent, as_os_error, js_object


class Network:
    """Implements `app.core.ports.Network`."""

    def __init__(self, library: Any) -> None:
        self.crypto, self.transport = Crypto(library), Transport()
        self._library = library

    def qr_code(self, text: str) -> str:
        return str(self._library.qrCode(text))


class Crypto:
    """Implements `yams.together.events.Crypto`."""

    def __init__(self, library: Any) -> None:
        self._library = library

    def public_key(self, secret: str) -> str:
        return str(self._library.publicKey(secret))

    def shared_key(self, secret: str, public_key: str) -> str:
        return str(self._library.sharedKey(secret, public_key))

    def sign(self, event: str, secret: str) -> str:
        return str(self._library.sign(event, secret))

    def verify(self, event: str) -> bool:
        return bool(self._library.verify(event))

    def encrypt(self, text: str, key: str) -> str:
        return str(self._library.encrypt(text, key))

    def decrypt(self, text: str, key: str) -> str:
        return str(self._library.decrypt(text, key))


class Transport:
    """Implements `yams.together.sync.transport.Transport`."""

    async def connect(self, url: str, receive: Callable[[str | None], None]) -> "Socket":
        socket = Socket(url, receive)
        try:
            await socket.wait_until_open()
        except BaseException:
            socket.close()
            raise
        return socket

    def time(self) -> float:
        return float(js.Date.now() / 1000)

    def random(self) -> float:
        return float(js.Math.random())

    async def site_time(self) -> float:
        if js.location.protocol == "file:":
            raise OSError("the single file has no host")
        with as_os_error():  # The service worker answers only GET.
            answer = await js.fetch(
                js.location.pathname, js_object(method="HEAD", cache="no-store")
            )
            if date := answer.headers.get("Date"):
                return float(js.Date.parse(date) / 1000)
        raise OSError("the host gave no date")


class Socket:
    """A WebSocket, whose listener is freed when it is closed."""

    EVENTS = ("open", "message", "close")

    def __init__(self, url: str, receive: Callable[[str | None], None]) -> None:
        with as_os_error():
            self._socket = js.WebSocket.new(url)
        self._receive = receive
        self._settled = asyncio.Event()
        self._listener = create_proxy(self._handle)
        for kind in self.EVENTS:
            self._socket.addEventListener(kind, self._listener)

    async def wait_until_open(self) -> None:
        await self._settled.wait()
        if not self._is_open:
            raise ConnectionError

    def send(self, text: str) -> None:
        if self._is_open:  # If not, its end is about to be reported.
            self._socket.send(text)

    def close(self) -> None:
        for kind in self.EVENTS:
            self._socket.removeEventListener(kind, self._listener)
        self._listener.destroy()
        self._socket.close()

    @property
    def _is_open(self) -> bool:
        return bool(self._socket.readyState == js.WebSocket.OPEN)

    def _handle(self, event: DomEvent) -> None:
        self._settled.set()
        if event.type == "close":
            self._receive(None)
        elif event.type == "message" and isinstance(text := event.data, str):
            self._receive(text)
