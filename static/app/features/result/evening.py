"""What a game of several people means to them: the records that fell, and the evening's tally."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from app.core.view import Node
from app.features.standings.actions import OpenStandings
from app.text.i18n import _
from app.ui.markup import h
from app.ui.widgets import button, icon, screen_reader_text
from yams.history.periods import Period, evening_of
from yams.history.records import Best, Kind, broken_by
from yams.history.results import Result
from yams.history.standings import standings
from yams.record import Record


class Evening(NamedTuple):
    """The records that a game set, and this evening's wins from its second game on."""

    records: Mapping[Kind, Best] = {}
    wins: Mapping[str, int] = {}  # Of those who have any, the most first.


def is_between_people(record: Record) -> bool:
    return sum(not record.level(seat) for seat in range(len(record.players))) > 1


def evening_after(game_id: str, games: Sequence[Result], now: datetime) -> Evening:
    if not (game := next((game for game in games if game.id == game_id), None)):
        return Evening()
    tonight = Period.evening(now).select(evening_of(game, games))
    return Evening(
        {kind: broken.new for kind, broken in broken_by(game, games).items()},
        {line.name: line.wins for line in standings(tonight) if line.wins} if tonight[1:] else {},
    )


def standings_button(evening: Evening) -> Node:
    """The way to the standings, which shows the tally once there is one."""
    wins = (h("span", " ", h("bdi", name), " ", h("b", it)) for name, it in evening.wins.items())
    tally = screen_reader_text(_("Standings") + ". "), h("small", _("Wins this evening")), wins
    label = h("span.tally", tally if evening.wins else _("Standings"))
    return button(OpenStandings(), label, icon("next"), kind="quiet")
