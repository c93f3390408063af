"""The Relays screen."""

from functools import partial

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.relays.actions import KeepRelays, ResetRelays, TypeRelay
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.fields import text_field
from app.ui.markup import h
from app.ui.widgets import button
from yams._together.relays import MOST_RELAYS


class RelayList(Screen):
    """A field for each relay, and an empty one for another."""

    typed: tuple[str, ...]

    def draw(self, state: State) -> Dialog:
        about = _(
            "Games on separate phones go through these Nostr relays. Your invitations name them, "
            "so your friends need not."
        )
        fields = self.typed if not all(self.typed) else (*self.typed, "")[:MOST_RELAYS]
        body = [h("p", about), [_field(at, text) for at, text in enumerate(fields)]]
        footer = [
            button(ResetRelays(), _("Default relays")),
            button(KeepRelays(), _("Save"), kind="primary"),
        ]
        return dialog(self, state, _("Relays"), body, footer)


def _field(at: int, text: str) -> Node:
    return text_field(
        f"relay {at}",
        text,
        partial(TypeRelay, at),
        inputmode="url",
        autocapitalize="off",
        spellcheck="false",
        placeholder="wss://",
        aria_label=_("Relay {number}", number=at + 1),
    )
