"""A row in the list of what is waiting."""

from app.core.action import Action
from app.core.view import Node
from app.ui.markup import h
from app.ui.widgets import icon


def waiting_row(
    action: Action, picture: Node, title: str, detail: str, **attributes: object
) -> Node:
    words = h("span.words", h("b", title), " ", h("small", detail))
    return h("button", picture, words, icon("next"), type="button", **attributes).on_click(action)
