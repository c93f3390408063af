"""What Statistics and the Daily screen count a finished game as."""

from collections.abc import Sequence
from datetime import date

from app.core.state import State
from app.core.value import Value
from yams.history.daily import attempts, day_of, is_in_time, streak
from yams.history.statistics import Career, Played, careers
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record


class Performance(Value):
    """One person's total, beside the best of their other games under the same rules."""

    name: str
    total: int
    sets_records: bool
    to_beat: int | None

    @property
    def is_new_best(self) -> bool:
        return self.sets_records and self.to_beat is not None and self.total > self.to_beat


class Standing(Value):
    """What the stored games say of the game with this record. By default, nothing."""

    record: Record | None = None
    people: tuple[Performance, ...] = ()  # In the order of their seats.
    day: date | None = None  # If the game is that day's attempt at the daily.
    streak: int = 0  # The current streak, if that day is today or yesterday.


def standing_of(match: Match, games: Sequence[Summary], today: date) -> Standing:
    record, totals = match.record, list(match.game.totals)
    game = next((game for game in games if game.id == record.id), None)
    if not (game and game.over and game.totals == totals):  # Another tab has played it otherwise.
        return Standing()
    by_seat = {
        played.seat: _performance(played, career)
        for career in careers(games)
        for played in career.games
        if played.game is game
    }
    people = tuple(by_seat[seat] for seat in sorted(by_seat))
    day, dailies = day_of(game.seed), attempts(games)
    if not day or dailies.get(day) is not game:
        return Standing(record, people)
    is_recent = (today - day).days in (0, 1) and is_in_time(day, game)
    return Standing(record, people, day, streak(dailies, today).current if is_recent else 0)


def standing_on_table(state: State) -> Standing:
    """The standing last read, unless the game has changed since."""
    standing = state.part(Standing)
    return standing if standing.record == state.match.record else Standing()


def _performance(played: Played, career: Career) -> Performance:
    others = [other for other in career.games if other.game is not played.game]
    best = Career(career.player, career.rules, others).best
    name = played.game.players[played.seat]
    return Performance(name, played.total, played.sets_records, best.total if best else None)
