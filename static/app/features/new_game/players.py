"""The screen behind Friends and Real dice, on which the players are named."""

from functools import partial

from app.core.modes import Computer, Person
from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.invitation.actions import AskForInvitation, InviteFriends
from app.features.new_game.actions import AddPlayer, ChooseSeat, NamePlayer, RemovePlayer, Start
from app.features.new_game.lineup import Lineup
from app.shared.house_rules import rules_title
from app.shared.levels import level_name
from app.shared.opponents import opponent_name
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.fields import name_field, select
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, icon_button
from yams.coach.play.levels import LEVELS
from yams.rules import Rules


class PlayerList(Screen):
    """A line-up being edited. Without real dice, the players may be invited instead."""

    lineup: Lineup

    def draw(self, state: State) -> Dialog:
        lineup, rules = self.lineup, self.lineup.rules
        if lineup.mode.has_real_dice:
            title = _("Real dice")
            opening: Content = h("p", _("Throw your own dice, and keep the score here."))
        else:
            title = _("Friends")
            opening = [_on_separate_phones(rules), h("h3", _("All on this phone"))]
        body = [
            opening,
            h("div.seats", (_player(lineup, at) for at in range(len(lineup.players)))),
            _add_buttons(lineup) if len(lineup.players) < rules.max_players else None,
        ]
        game = h("small", rules_title(state.settings, rules))
        footer = button(Start(), h("span.words", _("Start"), " ", game), kind="primary")
        return dialog(self, state, title, body, footer)


def _on_separate_phones(rules: Rules) -> Content:
    invite = button(InviteFriends(rules), _("Invite friends"), disabled=rules.max_players < 2)
    paste = button(AskForInvitation(), _("Paste an invitation"))
    return [h("h3", _("Each on their own phone")), h("div.row", invite, paste)]


def _player(lineup: Lineup, at: int) -> Node:
    typed, default = lineup.players[at].name, lineup.default_name(at)
    name = name_field(
        f"name {at}",
        typed,
        partial(NamePlayer, at),
        placeholder=default,
        size=max(len(typed) + 2, len(default)),  # With room for wide letters.
        aria_label=_("Name of player {number}", number=at + 1),
    )
    seat = lineup.seats[at]
    level = _level(lineup.rules, at, seat) if isinstance(seat, Computer) else None
    label = _("Remove player {number}", number=at + 1)
    remove = icon_button(RemovePlayer(at), "close", label, disabled=len(lineup.players) == 1)
    return h("div.seat", h("div", name, level), remove)


def _level(rules: Rules, at: int, seat: Computer) -> Node:
    return select(
        f"level {at}",
        {level: f"{opponent_name(level)} · {level_name(level, rules)}" for level in LEVELS},
        seat.level,
        lambda level: ChooseSeat(at, Computer(level)),
        aria_label=_("Who plays seat {number}", number=at + 1),
    )


def _add_buttons(lineup: Lineup) -> Node:
    person = button(AddPlayer(Person()), icon("plus"), _("Add a person"))
    computer = button(AddPlayer(Computer("casual")), icon("computer"), _("Add a computer"))
    return h("div.row", person, None if lineup.mode.has_real_dice else computer)
