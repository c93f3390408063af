"""The challenge screen, and what a challenge adds to the table."""

from app.core.actions import OpenChallenge
from app.core.state import Screen, State
from app.core.value import Value
from app.core.view import Decorations, Dialog
from app.features.challenge.actions import CopyLink, NameChallenger, ShareLink
from app.text.i18n import _
from app.text.narration import challenge_label, describe_challenge_result
from app.ui.dialog import dialog
from app.ui.fields import name_field
from app.ui.markup import h
from app.ui.widgets import button, icon, note
from yams import Game
from yams.links import challenge_link
from yams.match import Match


class Challenge(Screen):
    """Offers a game's link. It is shown too, for where sharing and the clipboard are refused."""

    match: Match
    name: str
    is_owners: bool  # Whether the name is that of the device's owner.
    copied: bool = False

    def link(self, address: str) -> str:
        return challenge_link(address, self.match, self.name.strip() or _("Player"))

    def draw(self, state: State) -> Dialog:
        device = state.device
        link = h("input", name="link", value=self.link(device.address), readonly=True)
        local = _(
            "This copy of Yams is on your device alone. Your friend can paste the link into "
            "theirs, under Export and import."
        )
        about = _("The link deals your dice, and sets the two games side by side at the end.")
        if self.match.record.rival:
            about = _("The link shows your game beside theirs to anyone who has played these dice.")
        name = name_field("name", self.name, NameChallenger, placeholder=_("Player"))
        body = [
            h("p", about),
            h("label.field", _("Your name"), name),
            h("label.field", _("Link"), link),
            None if device.is_public else h("p.small-print", local),
        ]
        copy = [icon("check"), _("Copied")] if self.copied else _("Copy the link")
        share = button(ShareLink(), icon("share"), _("Share"), kind="primary")
        footer = [
            button(
                CopyLink(), copy, kind="" if device.can_share else "primary", aria_live="polite"
            ),
            share if device.can_share else None,
        ]
        return dialog(self, state, challenge_label(self.match), body, footer)


class Ending(Value):
    """What the table shows of a finished game. It takes replays to find out, so it is kept."""

    can_be_sent: bool = False
    rivals: tuple[Game, ...] = ()


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not state.table.is_between_games:
        return decorations
    rival, ending = state.match.record.rival, state.part(Ending)
    if rival and not state.game.over:
        text = _("{name} challenges you, on the same dice.", name=rival.players[0])
        return decorations.with_note(note(text))
    if ending.rivals:
        result = describe_challenge_result(state.game, ending.rivals)
        decorations = decorations.with_ending(h("p", result))
    if ending.can_be_sent:
        offer = button(OpenChallenge(state.match), challenge_label(state.match))
        decorations = decorations.with_ending(offer)
    return decorations
