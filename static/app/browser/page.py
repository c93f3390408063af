"""The tab, its address, and what the boot script hands over."""

import asyncio

import js
from pyodide.ffi import create_once_callable

from app.core.ports import DeviceInfo, EarlyTaps


class Page:
    """Implements `app.core.ports.Page`."""

    def __init__(self) -> None:
        self._root = js.document.documentElement
        self._game_id = ""

    def info(self) -> DeviceInfo:
        navigator, location = js.navigator, js.location
        is_local = location.hostname in {"localhost", "127.0.0.1", "[::1]"}
        is_installed = (
            getattr(navigator, "standalone", False)
            or js.matchMedia("(display-mode: standalone)").matches
        )
        in_safari = navigator.vendor.startswith("Apple") and not is_installed
        has_touch = navigator.maxTouchPoints > 0  # An iPad calls itself a Mac.
        return DeviceInfo(
            address=self.url().partition("#")[0].partition("?")[0],
            is_public=not is_local and location.protocol != "file:",
            can_share=hasattr(navigator, "share"),
            can_vibrate=hasattr(navigator, "vibrate"),
            can_notify=hasattr(js, "Notification"),
            is_ios_tab=getattr(navigator, "standalone", None) is False and has_touch,
            is_mac_safari_tab=in_safari and not has_touch and navigator.platform.startswith("Mac"),
            # An installed app has no Back button, and a link to a file would take over its window.
            single_file_url=None if is_installed else js.yamsHost.download or None,
        )

    def url(self) -> str:
        return str(js.location.href)

    def query(self) -> str:
        return str(js.location.search)

    def parameter(self, name: str) -> str:
        return js.URLSearchParams.new(js.location.search).get(name) or ""

    def release(self) -> str:
        return str(self._root.dataset.release)

    def language(self) -> str:
        return str(self._root.lang)

    def set_language(self, tag: str) -> None:
        self._root.lang = tag

    def set_title(self, text: str) -> None:
        js.document.title = f"{text} · Yams" if text else "Yams"

    def is_hidden(self) -> bool:
        return bool(js.document.hidden)

    def reloaded_game(self) -> str:
        return str(js.yamsEarly.reloaded)

    def remember_game(self, game_id: str) -> None:
        if game_id == self._game_id:
            return
        # The query and fragment are dropped once another game is opened.
        address = js.location.pathname if self._game_id else js.location.href
        self._game_id = game_id
        js.yamsHost.rememberGame(game_id, address)

    def reload(self) -> None:
        js.location.reload()

    async def wait_for_update(self) -> None:
        ready = asyncio.Event()
        js.yamsHost.watchUpdates(create_once_callable(ready.set))
        await ready.wait()

    def log_error(self, report: str) -> None:
        js.console.error(report)

    def take_early_taps(self) -> EarlyTaps:
        """Take over from the boot script, which then stops listening."""
        early = js.yamsEarly.handOver().to_py()
        return EarlyTaps(early["game"], early["intents"])

    def mark_ready(self) -> None:
        self._root.dataset.ready = ""
