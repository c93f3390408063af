"""The sheet follows a finger that moves up or down anywhere on the table."""

from app.browser.display import Display
from app.browser.interop import DomEvent, Element, listen
from app.core.actions import Fold
from app.core.app import App

TAP_TOLERANCE = 10  # Pixels that a tap may wander.
SWIPE_DISTANCE = 36  # Pixels that make a swipe.


class Touch:
    """A finger on the table."""

    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y  # Where it came down.
        self.travel = 0.0  # How far the sheet moves between folded and unfolded, once it follows.
        self.risen = 0.0


class Swipe:
    """The swipe listener. Only touch events can choose between scrolling and swiping midway."""

    def __init__(self, app: App, display: Display) -> None:
        self._app = app
        self._table = display.table
        self._touch: Touch | None = None

    def listen(self) -> None:
        element = self._table
        listen(element, "touchstart", self._started, passive=True)
        listen(element, "touchmove", self._moved, passive=False)
        listen(element, "touchend", self._ended, passive=False)
        listen(element, "touchcancel", self._ended)

    def _started(self, event: DomEvent) -> None:
        self._end_drag()
        if event.touches.length == 1:  # Two fingers zoom.
            finger = event.touches.item(0)
            self._touch = Touch(finger.clientX, finger.clientY)

    def _moved(self, event: DomEvent) -> None:
        if not (touch := self._touch):
            return
        finger, element = event.touches.item(0), self._table
        touch.risen = touch.y - finger.clientY
        if not touch.travel:
            if abs(touch.risen) < max(TAP_TOLERANCE, abs(touch.x - finger.clientX)):
                return
            if not self._sheet_can_fold() or _scrolls(event.target, up=touch.risen > 0):
                self._touch = None
                return
            touch.travel = max(element.querySelector(".ruled").offsetHeight - 80, SWIPE_DISTANCE)
        if event.cancelable:
            event.preventDefault()
        share = self._app.state.table.unfolded + touch.risen / touch.travel
        element.style.setProperty("--dragged", min(max(share, 0), 1))
        element.toggleAttribute("data-dragging", True)

    def _ended(self, event: DomEvent) -> None:
        touch = self._touch
        self._end_drag()
        if touch and touch.travel:
            if event.cancelable:
                event.preventDefault()  # A swipe is never also a click.
            if (
                abs(touch.risen) >= SWIPE_DISTANCE
                and (touch.risen > 0) != self._app.state.table.unfolded
            ):
                self._app.send(Fold())

    def _end_drag(self) -> None:
        if self._touch and self._touch.travel:
            self._table.removeAttribute("data-dragging")
        self._touch = None

    def _sheet_can_fold(self) -> bool:
        """Whether the layout is one in which the sheet folds. The stylesheet decides that."""
        return bool(self._table.querySelector('[data-action="fold"]').offsetParent)


def _scrolls(target: Element, *, up: bool) -> bool:
    """Whether the finger is on something with more to show in that direction."""
    if not (pane := target.closest(".ruled, .notes")):
        return False
    hidden = pane.scrollHeight - pane.clientHeight - pane.scrollTop if up else pane.scrollTop
    return bool(hidden > 1)
