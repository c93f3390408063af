"""The clock, the speaker, the wake lock, downloads, printing, sharing and the clipboard."""

from array import array
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException, to_js

from app.browser.interop import as_os_error, js_object

if TYPE_CHECKING:
    from app.core.picture import Picture

KEEP_URL = 60_000  # Milliseconds. Safari reads a download only after asking the player.


class Device:
    """Implements `app.core.ports.Device`. What the device lacks or refuses is done without."""

    def __init__(self) -> None:
        self._audio: Any = None

    def today(self) -> date:
        now = js.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def now(self) -> datetime:
        return datetime.combine(self.today(), time(js.Date.new().getHours()))

    def download(self, name: str, text: str) -> None:
        kind = "text/csv" if name.endswith(".csv") else "application/json"
        _save(js.File.new(to_js([text]), name, js_object(type=kind)))

    def print(self) -> None:
        js.setTimeout(js.print.bind(js.window))  # It blocks, so it waits until the tap is handled.

    async def share(self, text: str, link: str) -> bool:
        return await (_share(text=text, url=link) if link else _share(text=text))

    async def share_picture(self, name: str, picture: "Picture") -> bool:
        from app.browser.canvas import png_file

        with as_os_error():
            file = await png_file(name, picture)
        if not (is_shared := await _share(files=[file])):
            _save(file)
        return is_shared

    async def copy(self, text: str) -> bool:
        with suppress(OSError), as_os_error():  # There is no clipboard over plain HTTP.
            await js.navigator.clipboard.writeText(text)
            return True
        return False

    def play_sound(self, samples: "array[float]", rate: int) -> None:
        with suppress(OSError), as_os_error():
            if not _has_been_used():
                return
            self._audio = audio = self._audio or js.AudioContext.new()
            if audio.state != "running":
                audio.resume()
            buffer = js.AudioBuffer.new(js_object(length=len(samples), sampleRate=rate))
            buffer.getChannelData(0).assign(samples)
            source = js.AudioBufferSourceNode.new(audio, js_object(buffer=buffer))
            source.connect(audio.destination)
            source.start()

    def vibrate(self, pattern: Sequence[int]) -> None:
        with suppress(OSError), as_os_error():
            if _has_been_used():
                js.navigator.vibrate(to_js(pattern))

    def set_badge(self, count: int) -> None:
        with suppress(OSError), as_os_error():
            js.navigator.setAppBadge(count).add_done_callback(lambda done: done.exception())

    async def allow_notifications(self) -> bool:
        with suppress(OSError), as_os_error():
            return bool(await js.Notification.requestPermission() == "granted")
        return False

    async def notify(self, title: str, text: str, tag: str) -> None:
        options = js_object(body=text, tag=tag, renotify=True)
        with suppress(OSError), as_os_error():  # Phones show only those of a service worker.
            await (await js.navigator.serviceWorker.getRegistration()).showNotification(
                title, options
            )
            return
        with suppress(OSError), as_os_error():
            js.Notification.new(title, options)

    def keep_awake(self, wanted: bool) -> None:
        js.yamsHost.keepAwake(wanted)

    async def persist_storage(self) -> bool:
        with suppress(OSError), as_os_error():
            return bool(await js.navigator.storage.persist())
        return False


def _save(file: Any) -> None:
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(file), file.name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, KEEP_URL, link.href)


async def _share(**content: object) -> bool:
    """Offer the share sheet. False if there is none for this; closing it is no failure."""
    try:
        await js.navigator.share(js_object(**content))
    except (JsException, AttributeError) as error:
        return bool(error.name == "AbortError")
    return True


def _has_been_used() -> bool:
    """Whether the page has had a tap or a key. A browser that cannot tell is left to refuse."""
    activation = getattr(js.navigator, "userActivation", None)
    return not activation or bool(activation.hasBeenActive)
