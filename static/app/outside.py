"""The ways out of the page: a download, the share sheet, the clipboard."""

import js
from pyodide.ffi import JsException, to_js

from app.dom import js_object
from app.i18n import _
from yams.files import write_record
from yams.record import Record

KEEP_URL = 60_000  # Milliseconds. Safari reads a download only after asking the player.


def download(name: str, text: str) -> None:
    blob = js.Blob.new(to_js([text]), js_object(type="application/json"))
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, KEEP_URL, link.href)


def download_game(record: Record) -> None:
    time = record.started[:16].replace("T", "-").replace(":", "")
    download(f"{record.rules}-{time or 'game'}.json", write_record(record))


def page_address() -> str:
    """Where this page is, without what it was opened with."""
    return str(js.location.href).partition("#")[0].partition("?")[0]


def is_reachable_by_others() -> bool:
    local = js.location.hostname in {"localhost", "127.0.0.1", "[::1]"}
    return not local and js.location.protocol != "file:"


def can_share() -> bool:
    return hasattr(js.navigator, "share")


async def share(text: str, link: str) -> bool:
    """Offer the system's share sheet. False if it could not be; closing it is no failure."""
    try:
        await js.navigator.share(js_object(text=text, url=link))
    except JsException as error:
        return bool(error.name == "AbortError")
    return True


async def copy(text: str) -> bool:
    """False where the clipboard is refused, or missing as it is over plain HTTP."""
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True


def is_ios_tab() -> bool:
    """Only iOS has `standalone` with a touch screen, and it is true on the home screen."""
    return getattr(js.navigator, "standalone", None) is False and js.navigator.maxTouchPoints > 0


def install_advice() -> str:
    return _(
        "Safari deletes a site's games after a week without a visit. To protect yours, tap Share, "
        "then Add to Home Screen, and move them there with Export and import."
    )
