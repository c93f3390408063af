"""The Relays screen."""

from functools import partial

from app.core.state import Screen, State
from app.core.typed import Typed
from app.core.view import Dialog, Node
from app.features.relays.actions import KeepRelays, ResetRelays, TypeRelay
from app.shared.rooms import chosen_relays
from app.storage.settings import Settings
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.fields import not_saved, text_field
from app.ui.markup import h
from app.ui.widgets import button
from yams.together.relays import MOST_RELAYS


class RelayList(Screen):
    """A field for each relay, and an empty one for another."""

    def draw(self, state: State) -> Dialog:
        about = _(
            "Games on separate phones go through these Nostr relays. Your invitations name them, "
            "so your friends need not."
        )
        typed = relays_in_fields(state.settings)
        fields = [*typed, ""][:MOST_RELAYS] if all(typed) else typed
        body = [h("p", about), [_field(at, text) for at, text in enumerate(fields)]]
        footer = [
            not_saved(state.settings, typed_relays(state.settings)),
            button(ResetRelays(), _("Default relays")),
            button(KeepRelays(), _("Save"), kind="primary"),
        ]
        return dialog(self, state, _("Relays"), body, footer)


def typed_relays(settings: Settings) -> Typed:
    """The text of all the fields, a line for each."""
    return Typed("relays", "\n".join(chosen_relays(settings)))


def relays_in_fields(settings: Settings) -> list[str]:
    return typed_relays(settings).text(settings).split("\n")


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
