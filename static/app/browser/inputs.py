"""Turning the browser's events into actions. Each listener is added once, for the page's life."""

import js

from app.browser.display import Display
from app.browser.interop import DomEvent, Element, as_os_error, listen
from app.browser.keys import Keys
from app.browser.taps import Taps
from app.core.actions import CheckOtherTabs, Close, VisibilityChanged
from app.core.app import App
from app.features.play.actions import SaveView


def listen_to_all(app: App, display: Display) -> None:
    for kind in (Taps, Keys):
        kind(app, display).listen()
    listen(js.document, "input", lambda event: _field_changed(app, event.target))
    listen(js.document, "paste", lambda event: _before_paste(event.target))

    def closed(event: DomEvent) -> None:
        """Escape and Back close the dialog itself."""
        if screen := display.screen_of(event.target):
            app.send(Close(screen))

    listen(js.document, "close", closed, capture=True)
    for name in ("storage", "pageshow", "focus"):  # A tab that sleeps may miss the first.
        listen(js.window, name, lambda _event: app.send(CheckOtherTabs()))
    for name in ("pagehide", "visibilitychange"):
        listen(js.window, name, lambda _event: app.send(SaveView()), capture=True)
    listen(
        js.document, "visibilitychange", lambda _: app.send(VisibilityChanged(js.document.hidden))
    )


def _before_paste(field: Element) -> None:
    """A link or a position that is pasted takes the place of one that was left in the field."""
    if field.matches("[data-replaced-by-paste]"):
        field.select()


def _field_changed(app: App, field: Element) -> None:
    if not (name := field.getAttribute("name")):
        return
    if field.type != "file":
        app.enter(name, field.value if field.type != "checkbox" or field.checked else "")
    elif field.value:
        app.enter(name, _File(field.files.item(0)))
        field.value = ""  # So that the same file can be chosen again.


class _File:
    """Implements `app.core.ports.File`."""

    def __init__(self, file: js.File) -> None:
        self._file = file
        self.size: int = file.size

    async def read(self) -> bytes:
        with as_os_error():
            contents: bytes = (await self._file.arrayBuffer()).to_bytes()
        return contents
