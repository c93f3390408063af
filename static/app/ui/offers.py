"""The buttons of what is offered after a game."""

from app.core.view import Node, Offer
from app.ui.markup import h
from app.ui.widgets import button


def offer_button(offer: Offer) -> Node:
    """An offer's small button. Screen readers are told when its label changes, as Share's does."""
    action, label, picture, _detail, hook = offer
    return button(action, picture, label, data_offer=hook, aria_live="polite")


def main_offer_button(offer: Offer) -> Node:
    """An offer as the big button under the thumb."""
    action, label, picture, detail, hook = offer
    words = h("span", h("b", label), " ", h("small", detail) if detail else None)
    node = h(
        "button.big.offered", picture, words, type="button", data_offer=hook, aria_live="polite"
    )
    return node.on_click(action)
