"""Getting a text out of the page, by the share sheet, the clipboard, a file or the printer."""

from app.core.action import Action, Event
from app.core.actions import Refused
from app.core.effects import Effect, Services, effect
from app.text.i18n import _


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


def copy_link(link: str, copied: Event) -> Effect:
    """Copy a link that is shown on the top screen."""
    refused = _("The browser would not copy it. Select the link, and copy it yourself.")
    return copy(link, copied=copied, refused=Refused(refused))


@effect
def download(services: Services, name: str, text: str) -> None:
    services.browser.device.download(name, text)


@effect
def print_screen(services: Services) -> None:
    services.browser.device.print()
