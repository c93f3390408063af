"""Moving the focus to another control when the one that had it is removed or disabled."""

from collections.abc import Iterator
from contextlib import contextmanager

import js

from app.browser.interop import Element, js_object

# Where the focus goes instead, in order of preference.
FALLBACKS = (".big:enabled", "[data-cell][data-playable]", "[autofocus]", "button:enabled")


@contextmanager
def kept_within(container: Element) -> Iterator[None]:
    focused = js.document.activeElement
    was_inside = container.contains(focused)
    yield
    if was_inside and (not focused.isConnected or focused.matches(":disabled")):
        recover(container)


def recover(container: Element) -> None:
    for selector in FALLBACKS:
        if control := container.querySelector(selector):
            control.focus(js_object(preventScroll=True))
            if js.document.activeElement == control:  # A hidden one cannot take it.
                return
