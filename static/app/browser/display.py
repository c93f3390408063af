"""The document: the table, and a modal `<dialog>` for each screen."""

import js

from app.browser import focus
from app.browser.dom import Mount
from app.browser.interop import Element, host, js_object
from app.core.view import Dialog, View

SCROLL_MARGIN = 48  # Pixels kept clear above and below a cell that is scrolled to.


class Display:
    """Implements `app.core.ports.Display`."""

    def __init__(self) -> None:
        self.table: Element = js.document.getElementById("app")
        self._table = Mount(self.table)
        self._game_over = False
        self._dialogs: dict[type, Mount] = {}  # By the class of their screen, from the bottom up.

    def show(self, view: View) -> None:
        # Closing comes first: it returns the focus to the table, where the redraw may move it on.
        wanted = [dialog.screen for dialog in view.dialogs]
        for screen in reversed(list(self._dialogs)):
            if screen not in wanted:
                element = self._dialogs.pop(screen).parent
                element.close()
                element.remove()
        if view.game_over != self._game_over:
            self._game_over = view.game_over
            js.document.documentElement.toggleAttribute("data-over", view.game_over)
        if view.table is not self._table.shown:
            with focus.kept_within(self.table):
                self._table.show(view.table)
        for dialog in view.dialogs:
            self._show_dialog(dialog)

    def _show_dialog(self, dialog: Dialog) -> None:
        mount = self._dialogs.get(dialog.screen) or Mount(js.document.createElement("dialog"))
        if dialog.content is mount.shown:
            return
        element = mount.parent
        element.setAttribute("aria-label", dialog.title)
        with focus.kept_within(element):
            mount.show(dialog.content)
        if dialog.screen not in self._dialogs:
            self._dialogs[dialog.screen] = mount
            element.className = f"screen {dialog.size}"
            js.document.body.append(element)
            element.showModal()

    @property
    def top_dialog(self) -> Element | None:
        return next((mount.parent for mount in reversed(self._dialogs.values())), None)

    def screen_of(self, element: Element) -> type | None:
        """The class of the screen whose `<dialog>` this is."""
        return next((it for it, mount in self._dialogs.items() if mount.parent == element), None)

    def announce(self, text: str) -> None:
        host("announce")(text)

    def show_theme(self, theme: str) -> None:
        js.yamsHost.showTheme(theme)

    def scroll_to_cell(self, name: str) -> None:
        pane = self.table.querySelector(".ruled")
        if cell := pane.querySelector(f'[data-cell="{name}"]'):
            frame, box = pane.getBoundingClientRect(), cell.getBoundingClientRect()
            above = box.top - frame.top - SCROLL_MARGIN
            below = box.bottom - frame.bottom + SCROLL_MARGIN
            pane.scrollTop += min(above, 0) or max(below, 0)

    def scroll_to_player(self) -> None:
        pane = self.table.querySelector(".ruled")
        if head := pane.querySelector("th[aria-current]"):
            names = pane.querySelector("th").getBoundingClientRect()
            pane.scrollLeft += head.getBoundingClientRect().left - names.right

    def scroll_dialog_to(self, selector: str) -> None:
        if part := self.top_dialog and self.top_dialog.querySelector(selector):
            part.scrollIntoView(js_object(block="start"))
