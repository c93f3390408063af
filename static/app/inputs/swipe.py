"""The sheet follows a finger that moves up or down anywhere on the table."""

from dataclasses import dataclass

from app.dom import Element, Event, listen
from app.table import Table

SLOP = 10  # Pixels that a tap may wander.
ENOUGH = 36  # Pixels that make a swipe.


@dataclass
class Touch:
    """A finger on the table."""

    x: float
    y: float
    travel: float = 0  # How far the sheet moves between folded and unfolded, once it follows.
    risen: float = 0


class Swipe:
    """Touch events, since they alone can choose between scrolling and swiping once under way."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.touch: Touch | None = None

    def listen(self) -> None:
        element = self.table.element
        listen(element, "touchstart", self.started, passive=True)
        listen(element, "touchmove", self.moved, passive=False)
        listen(element, "touchend", self.ended, passive=False)
        listen(element, "touchcancel", self.ended)

    def started(self, event: Event) -> None:
        self.let_go()
        if event.touches.length == 1:  # Two fingers zoom.
            finger = event.touches.item(0)
            self.touch = Touch(finger.clientX, finger.clientY)

    def moved(self, event: Event) -> None:
        if not (touch := self.touch):
            return
        finger, element = event.touches.item(0), self.table.element
        touch.risen = touch.y - finger.clientY
        if not touch.travel:
            if abs(touch.risen) < max(SLOP, abs(touch.x - finger.clientX)):
                return
            if not self.folds() or _scrolls(event.target, up=touch.risen > 0):
                self.touch = None
                return
            touch.travel = max(element.querySelector(".ruled").offsetHeight - 80, ENOUGH)
        if event.cancelable:
            event.preventDefault()
        share = self.table.scene.unfolded + touch.risen / touch.travel
        element.style.setProperty("--dragged", min(max(share, 0), 1))
        element.toggleAttribute("data-dragging", True)

    def ended(self, event: Event) -> None:
        touch = self.touch
        self.let_go()
        if touch and touch.travel:
            if event.cancelable:
                event.preventDefault()  # A swipe is never also a click.
            if abs(touch.risen) >= ENOUGH and (touch.risen > 0) != self.table.scene.unfolded:
                self.table.act("fold")

    def let_go(self) -> None:
        if self.touch and self.touch.travel:
            self.table.element.removeAttribute("data-dragging")
        self.touch = None

    def folds(self) -> bool:
        """Whether the layout is one in which the sheet folds. The stylesheet decides that."""
        return bool(self.table.element.querySelector('[data-action="fold"]').offsetParent)


def _scrolls(target: Element, *, up: bool) -> bool:
    """Whether the finger is on something with more to show in that direction."""
    if not (pane := target.closest(".ruled, .notes")):
        return False
    hidden = pane.scrollHeight - pane.clientHeight - pane.scrollTop if up else pane.scrollTop
    return bool(hidden > 1)
