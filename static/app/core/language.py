"""Fetching a language's catalogue, and changing to it."""

from app.core.ports import Browser
from app.text import i18n


async def load_language(browser: Browser, tag: str) -> None:
    """Change the language. An OSError means that its catalogue could not be fetched."""
    name = f"locales/{tag.replace('-', '_')}.mo"
    i18n.set_language(tag, None if tag == "en" else await browser.assets.fetch(name))
    browser.page.set_language(tag)


async def load_first_language(browser: Browser) -> None:
    """Use the language that the boot script chose, or English if that cannot be fetched."""
    i18n.set_formats(browser.formats)
    try:
        await load_language(browser, browser.page.language())
    except OSError:
        await load_language(browser, "en")
