"""The keyboard: shortcuts press the table's own buttons, and the arrows move about the sheet."""

import js

from app.browser import arrows, focus
from app.browser.display import Display
from app.browser.interop import DomEvent, Element, listen
from app.core.app import App
from app.features.guide.actions import OpenGuide
from app.storage.settings import SHORTCUTS

LETTERS = {
    "r": '[data-action="roll"]',
    "u": '[data-action="undo"]',
    "h": '[data-action="hint"]',
    "s": '[data-action="fold"]',
    "n": '[data-action="new-game"]',
    "m": '[data-action="menu"]',
}


class Keys:
    """The key listener. Digits go by position, so that AZERTY needs no Shift."""

    def __init__(self, app: App, display: Display) -> None:
        self._app = app
        self._display = display

    def listen(self) -> None:
        listen(js.document, "keydown", self._pressed)

    def _pressed(self, event: DomEvent) -> None:
        # Autofill sends this event too, without a key.
        if not hasattr(event, "code") or event.ctrlKey or event.metaKey or event.altKey:
            return
        if dialog := self._display.top_dialog:
            if event.key == "Enter":
                _submit(dialog, event)
            elif not event.repeat:
                _press(dialog, _digit(event), event)
        elif event.key in arrows.KEYS:
            self._move_focus(event)
        elif event.repeat and event.key != "Tab":
            event.preventDefault()  # A key held down must not spend the throws.
        elif self._app.state.settings[SHORTCUTS]:
            self._shortcut(event)

    def _shortcut(self, event: DomEvent) -> None:
        if event.key == "?":
            self._app.send(OpenGuide())
            return
        _press(self._display.table, _digit(event) or LETTERS.get(event.key.lower()), event)
        if js.document.activeElement == js.document.body and event.defaultPrevented:
            focus.recover(self._display.table)

    def _move_focus(self, event: DomEvent) -> None:
        """Focus the sheet's nearest button that way or, from outside it, the first open cell."""
        root, here = self._display.table, js.document.activeElement
        if grid := here.closest(".grid"):
            target = arrows.next_stop(grid, here, event.key)
        else:
            target = root.querySelector("[data-cell][data-playable]")
        if target:
            event.preventDefault()
            target.focus()


def _digit(event: DomEvent) -> str | None:
    """The selector of the control that has this digit for its shortcut."""
    by_position = event.code.removeprefix("Digit").removeprefix("Numpad")
    digit = next((key for key in (by_position, event.key) if key in set("123456")), None)
    return digit and f'[aria-keyshortcuts="{digit}"]'


def _submit(dialog: Element, event: DomEvent) -> None:
    """In a field, press the button beside it unless that deletes, or else the dialog's main one."""
    field = event.target
    if event.repeat or event.isComposing or not field.matches('input:not([type="file"])'):
        return
    if hint := field.getAttribute("enterkeyhint"):  # Such fields are filled in one after another.
        fields = list(dialog.querySelectorAll("[enterkeyhint]"))
        fields[(fields.index(field) + 1) % len(fields)].focus()
        if hint == "next":
            return
    if row := field.closest(".aside"):
        _press(row, "button:not(.danger)", event)
    if not event.defaultPrevented:
        _press(dialog, ".screen-foot .primary", event)


def _press(within: Element, selector: str | None, event: DomEvent) -> None:
    if selector and (control := within.querySelector(selector)):
        event.preventDefault()
        control.click()
