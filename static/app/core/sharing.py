"""Getting a text out of the page, by the system's share sheet or the clipboard."""

from app.core.action import Action, Event
from app.core.effects import Services, effect


@effect
async def share(services: Services, text: str, link: str, *, otherwise: Action) -> None:
    """Offer a text and a link, which may be empty. Without a share sheet, send `otherwise`."""
    browser = services.browser
    if not (browser.page.info().can_share and await browser.device.share(text, link)):
        services.send(otherwise)


@effect
async def copy(services: Services, text: str, *, copied: Event, refused: Event) -> None:
    """Put a text on the clipboard, and send the event for how that went."""
    services.send(copied if await services.browser.device.copy(text) else refused)
