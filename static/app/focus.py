"""Keeping the keyboard's place when the control that had it is redrawn away or disabled."""

from collections.abc import Iterator
from contextlib import contextmanager

import js

from app.dom import Element, js_object

# Where the focus goes instead, in order of preference.
FALLBACKS = (".big:enabled", "[data-cell][data-playable]", "[autofocus]", "button:enabled")


@contextmanager
def kept_within(container: Element) -> Iterator[None]:
    held = js.document.activeElement
    ours = container.contains(held)
    yield
    if ours and (not held.isConnected or held.matches(":disabled")):
        recover(container)


def recover(container: Element) -> None:
    for selector in FALLBACKS:
        if control := container.querySelector(selector):
            control.focus(js_object(preventScroll=True))
            if js.document.activeElement == control:  # A hidden one declines.
                return
