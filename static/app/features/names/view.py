"""The two screens that ask for names."""

from functools import partial

from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.names.actions import KeepNames, KeepOwnName, TypeName, TypeOwnName
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.fields import name_field
from app.ui.markup import h
from app.ui.widgets import button
from yams.match import Match


class Rename(Screen):
    """A field for each player of a stored game."""

    match: Match
    names: tuple[str, ...]

    def draw(self, state: State) -> Dialog:
        fields = [
            h(
                "label.field",
                _("Name of player {number}", number=seat + 1),
                name_field(f"name {seat}", name, partial(TypeName, seat)),
            )
            for seat, name in enumerate(self.names)
        ]
        footer = button(KeepNames(), _("Save"), kind="primary")
        return dialog(self, state, _("Rename"), fields, footer)


class OwnName(Screen):
    """Asks for a name, over the first comparison with a friend."""

    match: Match
    name: str = ""

    def draw(self, state: State) -> Dialog:
        body = [
            h("p", _("It goes over your column, and with the results that you send.")),
            h("label.field", _("Your name"), name_field("name", self.name, TypeOwnName)),
        ]
        footer = button(KeepOwnName(), _("Done"), kind="primary")
        return dialog(self, state, _("What is your name?"), body, footer)
