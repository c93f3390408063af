"""Where an arrow key leads on the sheet. It goes by what is seen, since the layouts differ."""

from typing import NamedTuple, Self

import js

from app.browser.interop import Element

KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")
VERTICAL = ("ArrowUp", "ArrowDown")
FORWARDS = ("ArrowDown", "ArrowRight")
SLACK = 4  # Pixels by which two edges may differ and still be level.


class _Rect(NamedTuple):
    """Where a button is, turned so that the arrow points from `back` to `front`."""

    back: float
    front: float
    left: float
    right: float

    @classmethod
    def of(cls, element: Element, key: str) -> Self:
        box = element.getBoundingClientRect()
        rows, columns = (box.top, box.bottom), (box.left, box.right)
        (back, front), sides = (rows, columns) if key in VERTICAL else (columns, rows)
        return cls(*((back, front) if key in FORWARDS else (-front, -back)), *sides)

    def overlap(self, other: Self) -> float:
        """How far the two are in line. It is negative if they are not."""
        return min(self.right, other.right) - max(self.left, other.left)


def next_stop(grid: Element, start: Element, key: str) -> Element | None:
    """The first one in line that way. Up and down, failing that, the closest in the next row."""
    here = _Rect.of(start, key)
    rects = ((stop, _Rect.of(stop, key)) for stop in _stops(grid))
    ahead = [(stop, rect) for stop, rect in rects if rect.back >= here.front - SLACK]
    in_line = [(stop, rect) for stop, rect in ahead if rect.overlap(here) > SLACK]
    if not (found := in_line or (ahead if key in VERTICAL else [])):
        return None
    first = min(rect.back for _stop, rect in found)
    row = [(stop, rect) for stop, rect in found if rect.back <= first + SLACK]
    return max(row, key=lambda it: (round(it[1].overlap(here)), it[0].matches(".cell")))[0]


def _stops(grid: Element) -> list[Element]:
    """The buttons that the arrows stop at. A name that lies on its box's button is not one."""

    def lies_on_cell(button: Element) -> bool:
        if not button.matches(".box") or js.getComputedStyle(button).pointerEvents != "none":
            return False
        return bool(button.closest("tr").querySelector("td:not([data-aside]) button:enabled"))

    buttons = grid.querySelectorAll("button:enabled")
    return [button for button in buttons if button.offsetWidth and not lies_on_cell(button)]
