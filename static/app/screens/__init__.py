"""What opens over the table. None of it is needed for the first throw."""

from functools import cache

import js

from app import focus
from app.dom import Event, Mount, js_object, listen
from app.i18n import _
from app.markup import Content, h
from app.table import Table
from app.views.parts import icon_button


class Screen:
    """A modal dialog. Give it a `title` and a `body`, and an `on_ACTION` for each of its buttons.

    Call `render` after a change of state. Screens stack; Escape or the cross closes the top one.
    """

    size = "card"  # Or "page": as tall as the window, and wider.

    def __init__(self, table: Table) -> None:
        self.table = table
        self.problem = ""
        self.dialog = js.document.createElement("dialog")
        self._mount = Mount(self.dialog)

    def title(self) -> str:
        raise NotImplementedError

    def body(self) -> Content:
        raise NotImplementedError

    def footer(self) -> Content:
        """Buttons that stay in sight while the body scrolls."""
        return None

    def changed(self, name: str, value: str) -> None:
        """The field with this `name` was changed. A switch gives "on" or "". It may be async."""

    async def load(self) -> None:
        """Fetch what there is to show. It is drawn afterwards, and stopped if the screen closes."""

    def closed(self) -> None:
        """The screen has gone, by whatever means."""

    @property
    def is_open(self) -> bool:
        return self in self.table.screens

    def open(self) -> None:
        if any(type(screen) is type(self) for screen in self.table.screens):
            return
        _listen_for_screens(self.table)
        self.dialog.className = f"screen {self.size}"
        self._draw()
        self.table.screens.append(self)
        js.document.body.append(self.dialog)
        self.dialog.showModal()
        self.reload()

    def reload(self) -> None:
        async def load_and_draw() -> None:
            await self.load()
            self._draw()

        self._loading = self.table.spawn(load_and_draw())

    def close(self) -> None:
        if self.is_open:
            self.table.screens.remove(self)
            self._loading.cancel()
            self.dialog.close()
            self.dialog.remove()
            self.closed()

    on_close = close

    def close_all(self) -> None:
        """Go back to the table."""
        for screen in self.table.screens[::-1]:
            screen.close()

    def render(self) -> None:
        self.problem = ""
        self._draw()

    def show_from(self, selector: str) -> None:
        """Draw, and bring a part of the body into view."""
        self.render()
        self.dialog.querySelector(selector).scrollIntoView(js_object(block="nearest"))

    def say(self, problem: str) -> None:
        """Show why something cannot be done, until the next `render`. A `Refusal` ends up here."""
        self.problem = problem
        self._draw()

    def _draw(self) -> None:
        title, footer = self.title(), self.footer()
        heading = h("h2", title, tabindex=-1, autofocus=True)
        frame = h(
            "div.frame",
            h("div.screen-head", heading, icon_button("close", "close", _("Close"))),
            h("div.screen-body", self.body(), tabindex=0, role="group", aria_label=title),
            h("p.problem", self.problem, role="alert") if self.problem else None,
            h("div.screen-foot", footer) if footer else None,
        )
        self.dialog.setAttribute("aria-label", title)
        with focus.kept_within(self.dialog):
            self._mount.show(frame)


@cache
def _listen_for_screens(table: Table) -> None:
    def dismissed(event: Event) -> None:
        """The dialog itself is what Escape closes, and what a click outside its frame lands on."""
        for screen in table.screens:
            if screen.dialog == event.target:
                table.attempt(screen.close)

    def changed(event: Event) -> None:
        field = event.target
        if table.screens and (name := field.getAttribute("name")):
            value = field.value if field.type != "checkbox" or field.checked else ""
            table.attempt(table.screens[-1].changed, name, value)

    listen(js.document, "close", dismissed, capture=True)
    listen(js.document, "click", dismissed)
    listen(js.document, "input", changed)
