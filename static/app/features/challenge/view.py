"""The challenge screen, and what a challenge adds to the table."""

from app.core.state import Screen, State
from app.core.value import Value
from app.core.view import Decorations, Dialog, Offer
from app.features.challenge.actions import CopyLink, NameChallenger, OpenChallenge, ShareLink
from app.shared.rooms import own_seat
from app.text.i18n import _
from app.text.narration import challenge_label, describe_challenge_result
from app.ui.dialog import dialog
from app.ui.fields import name_field
from app.ui.link import link_buttons, link_field
from app.ui.markup import h
from app.ui.widgets import note
from yams import Game
from yams.formats.links import PackedGame
from yams.match import Match


class Challenge(Screen):
    """The screen that offers a game's link."""

    match: Match
    packed: PackedGame
    name: str
    is_owners: bool  # Whether the name is that of the device's owner.
    copied: bool = False

    def link(self, address: str) -> str:
        return self.packed.link(address, self.name.strip() or _("Player"))

    def draw(self, state: State) -> Dialog:
        device = state.device
        about = _("The link deals your dice, and sets the two games side by side at the end.")
        if self.match.record.rivals:
            about = _("The link shows your game beside theirs.")
        name = name_field("name", self.name, NameChallenger, placeholder=_("Player"))
        body = [
            h("p", about),
            h("label.field", _("Your name"), name),
            link_field(self.link(device.address), device),
        ]
        footer = link_buttons(CopyLink(), ShareLink(), device, copied=self.copied)
        return dialog(self, state, challenge_label(self.match), body, footer)


class Ending(Value):
    """Whether a finished game can be sent, and its rivals' games: kept, as they take replays."""

    can_be_sent: bool = False
    rivals: tuple[Game, ...] = ()


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not state.table.is_between_games:
        return decorations
    rivals, ending = state.match.record.rivals, state.part(Ending)
    if rivals and not state.game.over:
        text = _("{name} challenges you, on the same dice.", name=rivals[0].players[0])
        return decorations.with_note(note(text))
    if ending.rivals:
        result = describe_challenge_result(state.game, ending.rivals)
        decorations = decorations.with_ending(h("p", result))
    if ending.can_be_sent and not own_seat(state, state.match):  # A link has the first seat's game.
        offer = Offer(OpenChallenge(state.match), challenge_label(state.match))
        decorations = decorations.with_offer(offer)
    return decorations
