"""Moving the focus when its control is removed, disabled or given another action.

It never goes to a control that writes, deletes or begins a game, so a stray Enter does none of it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import js

from app.browser.interop import Element, host, js_object

# Where the focus waits while there is nothing to roll. Enter does nothing there.
WAITING_PLACES = (".ending", "[data-sheet]")
# Where the focus goes, in order of preference. In a dialog, that is its heading.
FALLBACKS = ('[data-action="roll"]:enabled', '[data-action="skip"]', "[autofocus]", *WAITING_PLACES)


@contextmanager
def kept_within(container: Element) -> Iterator[None]:
    if not (focused := host("focusWithin")(container)):
        yield
        return
    action = focused.getAttribute("data-action")
    yield
    if (
        not focused.isConnected
        or focused.matches(", ".join([":disabled", *WAITING_PLACES]))
        or focused.getAttribute("data-action") != action
    ):
        recover(container)


def recover(container: Element) -> None:
    for selector in FALLBACKS:
        if place := container.querySelector(selector):
            if selector in WAITING_PLACES:
                place.tabIndex = -1
            place.focus(js_object(preventScroll=True))
            if js.document.activeElement == place:  # A hidden one cannot take it.
                return
