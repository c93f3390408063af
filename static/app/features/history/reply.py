"""The result in a challenge's reply, in a browser that has none of its games."""

from dataclasses import replace

from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.history.actions import PlayReplyDice, ShowReplyScorecards
from app.features.history.scorecards import conditions, side_by_side
from app.shared.house_rules import rules_title
from app.text.i18n import _
from app.text.narration import describe_result
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.widgets import button, ranking
from yams.record import Record
from yams.together.seating import distinct_names


class Reply(Screen):
    """A reply's ranking. The scorecards wait for a tap, as they give the dice away."""

    offer: Record
    shows_scorecards: bool = False

    def draw(self, state: State) -> Dialog:
        rules, rivals = self.offer.rules, self.offer.rivals
        names = distinct_names([rival.players[0] for rival in rivals], _("Player"))
        games = [rival.replay() for rival in rivals]
        scorecards = tuple(game.scorecards[0] for game in games)
        game = replace(games[0], players=names, scorecards=scorecards)
        warning = _("The sheets give the dice away: a game after that counts as played with help.")
        offer = [
            button(ShowReplyScorecards(), _("Compare the sheets")),
            h("p.small-print", warning),
        ]
        body = [
            h("h3", describe_result(game)),
            ranking(names, game.totals),
            conditions(rivals, names),
            side_by_side(scorecards, names) if self.shows_scorecards else offer,
        ]
        play = button(PlayReplyDice(), _("Play the same dice"))
        return dialog(self, state, rules_title(state.settings, rules), body, play, size="page")
