"""The frame around every screen."""

from typing import Literal

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.view import Dialog
from app.text.i18n import _
from app.ui.markup import Content, h
from app.ui.widgets import icon_button


def dialog(
    screen: Screen,
    state: State,
    title: str,
    body: Content,
    footer: Content = None,
    *,
    size: Literal["card", "page"] = "card",
) -> Dialog:
    """A title and a cross, a body that scrolls, and a footer that stays in sight.

    A "page" is as tall as the window, and wider than a "card".
    """
    heading = h("h2", title, tabindex=-1, autofocus=True)
    problem = state.problem if screen is state.screens[-1] else ""
    frame = h(
        "div.frame",
        h("div.screen-head", heading, icon_button(Close(), "close", _("Close"))),
        h("div.screen-body", body, tabindex=0, role="group", aria_label=title),
        h("p.problem", problem, role="alert") if problem else None,
        h("div.screen-foot", footer) if footer else None,
    )
    return Dialog(type(screen), title, size, frame)
