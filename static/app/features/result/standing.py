"""How a finished game stands: among the stored games, and beside the coach's play."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from app.core.state import State
from app.core.value import Value
from app.features.result.evening import Evening
from app.shared.opponents import next_opponent
from app.shared.results import is_same_play
from yams.coach.values.distribution import Distribution
from yams.history.daily import attempts, can_count, day_of, is_in_time, streak
from yams.history.statistics import Career, Played, careers
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record
from yams.rules import Rules

FIRST_GAMES = 3  # After so many, someone who has not played a computer is taken not to want to.


class Performance(Value):
    """One person's total, beside the best of their other games under the same rules."""

    seat: int
    name: str
    total: int
    sets_records: bool
    to_beat: int | None

    @property
    def is_new_best(self) -> bool:
        return self.sets_records and self.to_beat is not None and self.total > self.to_beat


class NextGames(NamedTuple):
    """What the player could play next."""

    opponent: str  # The level of the next computer on the ladder.
    is_newcomer: bool  # Has finished only a few solo games, and none against a computer.
    is_daily_due: bool
    streak: int


class Standing(Value):
    """What is known of the game with this record. Without the stored games, only its rivals."""

    record: Record | None = None
    rivals: tuple[int, ...] = ()  # The totals of those who challenged the player on these dice.
    people: tuple[Performance, ...] = ()  # In the order of their seats.
    next_games: NextGames | None = None
    day: date | None = None  # If the game is that day's attempt at the daily.
    streak: int = 0  # The current streak, if that day is today or yesterday.
    evening: Evening = Evening()


class Benchmark(Value):
    """What a score by these rules is compared with."""

    rules: Rules | None = None
    usual: float = 0  # The coach's mean total.
    distribution: Distribution | None = None  # Of perfect play's totals, where it is known.


def standing_of(
    match: Match, games: Sequence[Summary], today: date, *, daily_seen: bool
) -> Standing:
    record, totals = match.record, list(match.game.totals)
    standing = Standing(record, tuple(rival.replay().total(0) for rival in record.rivals))
    game = next((game for game in games if game.id == record.id), None)
    if not (game and game.over and game.totals == totals):  # Another tab has played it otherwise.
        return standing
    by_seat = {
        played.seat: _performance(played, career)
        for career in careers(games)
        for played in career.games
        if played.game is game
    }
    day, dailies = day_of(game.seed), attempts(games)
    days = streak(dailies, today).current
    is_due = can_count(dailies.get(today), dice_seen=daily_seen)
    standing = standing._replace(
        people=tuple(by_seat[seat] for seat in sorted(by_seat)),
        next_games=NextGames(next_opponent(games, game.ruleset), _is_newcomer(games), is_due, days),
    )
    if not day or dailies.get(day) is not game:
        return standing
    is_recent = (today - day).days in (0, 1) and is_in_time(day, game)
    return standing._replace(day=day, streak=days if is_recent else 0)


def standing_on_table(state: State) -> Standing:
    """The standing last read, unless the game has been played otherwise since."""
    standing, record = state.part(Standing), state.match.record
    read = standing.record
    return standing if read and read.id == record.id and is_same_play(read, record) else Standing()


def _is_newcomer(games: Sequence[Summary]) -> bool:
    finished = [game for game in games if game.over and game.seed is not None]
    solo = sum(len(game.players) == 1 for game in finished)
    return solo <= FIRST_GAMES and not any(any(game.levels) for game in finished)


def _performance(played: Played, career: Career) -> Performance:
    others = [other for other in career.games if other.game is not played.game]
    best = Career(career.player, career.rules, others).best
    name = played.game.players[played.seat]
    return Performance(
        played.seat, name, played.total, played.sets_records, best.total if best else None
    )
