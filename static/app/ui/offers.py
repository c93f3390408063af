"""The buttons of what is offered after a game."""

from app.core.view import Node, Offer
from app.ui.markup import h
from app.ui.widgets import button


def offer_button(offer: Offer) -> Node:
    """Its label is live, since Share's says when the result has been copied."""
    action, label, picture, _detail, hook = offer
    return button(action, picture, label, data_offer=hook, aria_live="polite")


def main_offer_button(offer: Offer) -> Node:
    """The same as the big button under the thumb."""
    action, label, picture, detail, hook = offer
    words = h("span", h("b", label), " ", h("small", detail) if detail else None)
    node = h(
        "button.big.offered", picture, words, type="button", data_offer=hook, aria_live="polite"
    )
    return node.on_click(action)
