"""The keyboard: shortcuts press the table's own buttons, and the arrows move about the sheet."""

import js

from app import focus
from app.dom import Element, Event, listen
from app.table import Table

SHORTCUTS = {
    "r": '[data-action="roll"]',
    "u": '[data-action="undo"]',
    "h": '[data-action="hint"]',
    "s": '[data-action="fold"]',
    "n": '[data-action="new-game"]',
    "m": '[data-action="menu"]',
}
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Keys:
    """Digits go by the key's position, so that AZERTY needs no Shift; letters go by the letter."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def listen(self) -> None:
        listen(js.document, "keydown", self.pressed)

    def pressed(self, event: Event) -> None:
        """Autofill sends this event too, without a key."""
        if not hasattr(event, "code") or event.ctrlKey or event.metaKey or event.altKey:
            return
        if self.table.screens:
            if not event.repeat:
                _press(self.table.screens[-1].dialog, _digit(event), event)
        elif event.key in ARROWS:
            self.move(event)
        elif event.repeat and event.key != "Tab":
            event.preventDefault()  # A key held down must not spend the throws.
        elif self.table.settings.get("shortcuts", True):
            self.shortcut(event)

    def shortcut(self, event: Event) -> None:
        if event.key == "?":
            self.table.act("guide")
            return
        _press(self.table.element, _digit(event) or SHORTCUTS.get(event.key.lower()), event)
        if js.document.activeElement == js.document.body and event.defaultPrevented:
            focus.recover(self.table.element)

    def move(self, event: Event) -> None:
        """To the nearest button of the sheet that way or, from outside it, to the first box."""
        root, here = self.table.element, js.document.activeElement
        if here.closest(".grid"):
            buttons = root.querySelectorAll(".grid button:enabled")
            target = _nearest(here, list(buttons), *ARROWS[event.key])
        else:
            target = root.querySelector("[data-cell][data-playable]")
            if target and not self.table.scene.unfolded:
                self.table.look(unfolded=True)
        if target:
            event.preventDefault()
            target.focus()


def _digit(event: Event) -> str | None:
    """The selector of the control that has this digit for its shortcut."""
    by_position = event.code.removeprefix("Digit").removeprefix("Numpad")
    digit = next((key for key in (by_position, event.key) if key in set("123456")), None)
    return digit and f'[aria-keyshortcuts="{digit}"]'


def _press(within: Element, selector: str | None, event: Event) -> None:
    if selector and (control := within.querySelector(selector)):
        event.preventDefault()
        control.click()


def _nearest(start: Element, others: list[Element], right: int, down: int) -> Element | None:
    def centre(element: Element) -> tuple[float, float]:
        box = element.getBoundingClientRect()
        return box.x + box.width / 2, box.y + box.height / 2

    x, y = centre(start)
    ahead = []
    for index, (other_x, other_y) in enumerate(map(centre, others)):
        along = (other_x - x) * right + (other_y - y) * down
        across = abs((other_x - x) * down) + abs((other_y - y) * right)
        if along > 4:
            ahead.append((along + 10 * across, index))
    return others[min(ahead)[1]] if ahead else None
