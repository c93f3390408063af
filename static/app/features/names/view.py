"""The two screens that ask for names."""

from app.core.state import Screen, State
from app.core.typed import Typed, typed_name
from app.core.view import Dialog
from app.features.names.actions import KeepNames, KeepOwnName, TypeOwnName
from app.storage.settings import NAME
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.fields import kept_name_field, name_field, not_saved
from app.ui.markup import h
from app.ui.widgets import button
from yams.match import Match


class Rename(Screen):
    """A field for each player of a stored game."""

    match: Match

    @property
    def names(self) -> list[Typed]:
        record = self.match.record
        return [typed_name(record, seat) for seat in range(len(record.players))]

    def draw(self, state: State) -> Dialog:
        fields = [
            h(
                "label.field",
                _("Name of player {number}", number=seat + 1),
                kept_name_field(f"name {seat}", name, state.settings),
            )
            for seat, name in enumerate(self.names)
        ]
        footer = [
            not_saved(state.settings, *self.names),
            button(KeepNames(), _("Save"), kind="primary"),
        ]
        return dialog(self, state, _("Rename"), fields, footer)


class OwnName(Screen):
    """The screen that asks the owner's name, over the first comparison with a friend."""

    match: Match

    def draw(self, state: State) -> Dialog:
        name = name_field("name", state.settings[NAME], TypeOwnName)
        body = [
            h("p", _("It goes over your column, and with the results that you send.")),
            h("label.field", _("Your name"), name),
        ]
        footer = button(KeepOwnName(), _("Done"), kind="primary")
        return dialog(self, state, _("What is your name?"), body, footer)
