"""Summaries of games, which spare the history and the statistics from replaying them."""

import json
from collections.abc import Mapping
from functools import lru_cache
from sys import maxsize
from typing import Any, NamedTuple

from yams.match import Match
from yams.record import NamedRules
from yams.rules import FACES, Rules, rules_for
from yams.rules.ruleset import Choice

VERSION = 1  # A summary of any other version is made again from its record.


class Summary(NamedTuple):
    """One game in brief, stored as a list of these fields. Its lists have an entry per seat."""

    id: str
    started: str
    rules: str  # The name of a built-in game, or empty beside a `sheet`.
    options: Mapping[str, Choice]
    seed: str | None
    over: bool
    helped: bool
    seen: bool
    turn: int
    rival: tuple[str, int] | None  # A challenger's name and total.
    players: list[str]
    levels: list[str | None]
    totals: list[int]
    bonuses: list[int]  # How many columns earned their bonus.
    points: list[list[int]]  # In the order of the rules' cells; 0 where nothing is written.
    faces: list[list[int]]  # How often each face was thrown.
    mistakes: list[float] | None = None  # The points lost to mistakes, once reviewed.
    more_rivals: list[tuple[str, int]] | None = None
    finished: str = ""
    sheet: str = ""  # The record's own sheet, as JSON.
    themes: list[dict[str, float]] | None = None  # What the mistakes on each theme cost.
    puzzles: list[list[list[str]]] | None = None  # The theme and position of the costliest ones.
    principles: list[dict[str, Any]] | None = None  # How often each was kept and missed,
    edition: str = ""  # and the digest of the course that they were counted by.
    left: list[int] | None = None  # Who left early, by seat. None if solo, or not yet looked into.
    served: int | None = None  # The seat that ended the game with a served win.

    @classmethod
    def of(cls, match: Match) -> "Summary":
        record, game = match.record, match.game
        cells, named = game.rules.cells.values(), NamedRules.of(game.rules)
        rivals = [(rival.players[0], rival.replay().total(0)) for rival in record.rivals]
        steps = zip(match.positions, record.moves, strict=False)
        left = game.absent.union(before.seat for before, move in steps if move == "leave")
        return cls(
            id=record.id,
            started=record.started,
            rules=named.game,
            options=named.options,
            seed=record.seed,
            over=game.over,
            helped=record.helped,
            seen=record.seen,
            turn=game.turn.number,
            rival=rivals[0] if rivals else None,
            players=list(record.players),
            levels=[record.level(seat) for seat in range(len(record.players))],
            totals=list(game.totals),
            bonuses=[card.bonuses_won for card in game.scorecards],
            points=[[card.points.get(cell, 0) for cell in cells] for card in game.scorecards],
            faces=faces_thrown(match),
            more_rivals=rivals[1:] or None,
            finished=record.finished,
            sheet="" if named.game else json.dumps(game.rules.to_dict(), separators=(",", ":")),
            left=sorted(left) if len(record.players) > 1 else None,
            served=game.served,
        )

    @property
    def ruleset(self) -> Rules:
        return _rules(self.sheet or self.rules, *self.options.items())

    @property
    def rivals(self) -> list[tuple[str, int]]:
        return [self.rival, *(self.more_rivals or ())] if self.rival else []

    @property
    def merits(self) -> list[int]:
        """What decides who beat whom: the totals, with a served win above any."""
        return [maxsize if seat == self.served else it for seat, it in enumerate(self.totals)]

    @property
    def order(self) -> tuple[str, bool]:
        """The key that sorts games as they were begun. A copy comes after its original."""
        return self.started, self.seen

    def is_same_play(self, other: "Summary") -> bool:
        """Whether two games were played alike, so that a review of one holds for the other."""
        return (self.points, self.faces) == (other.points, other.faces)

    def with_review_of(self, other: "Summary") -> "Summary":
        findings = "mistakes", "themes", "puzzles", "principles", "edition"
        return self._replace(**{name: getattr(other, name) for name in findings})

    def to_text(self) -> str:
        return json.dumps([VERSION, *self], separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Summary | None":
        """Parse a stored summary. None if it is damaged, or of another version."""
        try:
            data: Any = json.loads(text)
            summary = cls(*data[1:])
            return summary if data[0] == VERSION and summary.ruleset else None
        except (ValueError, TypeError, LookupError, AttributeError):
            return None


@lru_cache(maxsize=64)
def _rules(name_or_sheet: str, *options: tuple[str, Choice]) -> Rules:
    if name_or_sheet.startswith("{"):
        return Rules.from_dict(json.loads(name_or_sheet))
    return rules_for(name_or_sheet, dict(options))


def faces_thrown(match: Match) -> list[list[int]]:
    """For each seat, how often each face came. A die that was kept is not counted again."""
    counts = [[0 for _ in FACES] for _ in match.record.players]
    for before, after in zip(match.positions, match.positions[1:], strict=False):
        if before.turn.awaits_roll and after.turn.dice:
            kept = before.turn.kept or ()
            for index, face in enumerate(FACES):
                counts[before.seat][index] += after.turn.dice.count(face) - kept.count(face)
    return counts
