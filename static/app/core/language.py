"""Fetching a language's catalogue, and changing to it.

The first throw waits only for a short catalogue, with the strings of the first bundle.
"""

import asyncio

from app.core.ports import Browser
from app.text import i18n


async def load_language(browser: Browser, tag: str, *, short: bool = False) -> None:
    """Change the language. An OSError means that its catalogue could not be fetched."""
    i18n.set_language(tag, await _catalogue(browser, tag, short=short), short=short)
    browser.page.set_language(tag)


async def load_first_language(browser: Browser) -> None:
    """Use the language that the boot script chose, or English if that cannot be fetched."""
    i18n.set_formats(browser.formats)
    try:
        await load_language(browser, browser.page.language(), short=True)
    except OSError:
        await load_language(browser, "en")


async def load_rest(browser: Browser) -> None:
    """Fetch the modules that the first throw does not need, and their translations."""
    await asyncio.gather(browser.assets.load_rest(), _complete_catalogue(browser))


async def _complete_catalogue(browser: Browser) -> None:
    if i18n.is_short():
        whole = await _catalogue(browser, i18n.language(), short=False)
        if i18n.is_short():  # Several callers may have been waiting for it.
            i18n.set_language(i18n.language(), whole)


async def _catalogue(browser: Browser, tag: str, *, short: bool) -> bytes | None:
    name = f"locales/{'short/' * short}{tag.replace('-', '_')}.mo"
    return None if tag == "en" else await browser.assets.fetch(name)
