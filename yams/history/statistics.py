"""Statistics of finished games, for each player and sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

from yams.history.people import plain_name
from yams.history.summary import Summary
from yams.rules import FACES, Rules, is_built_in

RECENT = 10  # The trend compares this many games with as many before them.


class Played(NamedTuple):
    """A player's part in a game."""

    game: Summary
    seat: int
    total: int
    sets_records: bool  # Played out without help, on dice not seen before.


class HeadToHead(NamedTuple):
    """How many games against one opponent were won, tied and lost."""

    won: int = 0
    tied: int = 0
    lost: int = 0

    def after(self, mine: int, theirs: int) -> "HeadToHead":
        """The score with one more game, which ended with these totals."""
        won, tied, lost = self
        return HeadToHead(won + (mine > theirs), tied + (mine == theirs), lost + (mine < theirs))


@dataclass
class Career:
    """The games that one player played to the end on one sheet, oldest first. Never empty."""

    player: str
    rules: Rules
    games: list[Played] = field(default_factory=list)

    @property
    def whole_games(self) -> list[Played]:
        """The games that averages are taken of: none cut short by a served win, unless all were."""
        return [played for played in self.games if played.game.served is None] or self.games

    @property
    def totals(self) -> list[int]:
        return [played.total for played in self.whole_games]

    @property
    def best(self) -> Played | None:
        fair = (played for played in self.games if played.sets_records)
        return max(fair, key=lambda played: played.total, default=None)

    @property
    def average(self) -> float:
        return mean(self.totals)

    @property
    def trend(self) -> float | None:
        """How far the latest games' average is above that of the ones before."""
        totals = self.totals[-2 * RECENT :]
        return mean(totals[RECENT:]) - mean(totals[:RECENT]) if len(totals) == 2 * RECENT else None

    @property
    def bonus_rate(self) -> float:
        """The share of columns that earned their bonus."""
        earned = [played.game.bonuses[played.seat] for played in self.whole_games]
        return mean(earned) / len(self.rules.columns)

    @property
    def cell_averages(self) -> dict[str, float]:
        points = (played.game.points[played.seat] for played in self.whole_games)
        return dict(zip(self.rules.cells, map(mean, zip(*points, strict=True)), strict=True))

    @property
    def faces(self) -> list[int]:
        """How often each face has been thrown."""
        counts = (played.game.faces[played.seat] for played in self.games)
        return list(map(sum, zip(*counts, strict=True)))

    @property
    def against(self) -> dict[str, HeadToHead]:
        """The player's wins, ties and losses against the computer, by level."""
        scores: dict[str, HeadToHead] = {}
        for game, seat, _, _ in self.games:
            mine = (merits := game.merits)[seat]
            for level, theirs in zip(game.levels, merits, strict=True):
                if level:
                    scores[level] = scores.get(level, HeadToHead()).after(mine, theirs)
        return scores


def careers(games: Iterable[Summary]) -> list[Career]:
    """A `Career` for each person and way of playing, whatever its name, the latest played first."""
    found: dict[tuple[object, ...], Career] = {}
    seeds: set[str | None] = set()
    for game in sorted(games, key=lambda game: game.order):
        # A game from another device cannot know that its dice had been played on this one.
        fair = not (game.helped or game.seen or (game.seed is not None and game.seed in seeds))
        seeds.add(game.seed)
        fair = fair and game.served is None
        for seat, name in enumerate(game.players):
            if game.over and not game.levels[seat] and seat not in (game.left or ()):
                key = plain_name(name), (rules := game.ruleset).fingerprint
                career = found.pop(key, None) or Career(name, rules)
                if career.rules is not rules and not is_built_in(career.rules):
                    career.rules = rules
                career.games.append(Played(game, seat, game.totals[seat], fair))
                found[key] = career
    return list(reversed(found.values()))


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def running_means(values: Sequence[float], window: int = RECENT) -> list[float]:
    """The moving average: at each value, the mean of the last `window` values.

    >>> running_means([2, 4, 9], window=2)
    [2.0, 3.0, 6.5]
    """
    return [mean(values[max(0, end - window) : end]) for end in range(1, len(values) + 1)]


def chance_of_so_uneven(faces: Sequence[int]) -> float:
    """How often fair dice would stray at least this far from even: Pearson's chi-squared test.

    >>> round(chance_of_so_uneven([5, 8, 9, 8, 10, 20]), 3)
    0.02
    """
    even = sum(faces) / len(FACES)
    x = sum((count - even) ** 2 for count in faces) / even
    return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)  # 5 degrees of freedom
