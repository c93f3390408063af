"""Puzzles: positions in which a tempting move is a mistake, by theme."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Self

from yams.coach.play.advice import valuation_for
from yams.coach.teach.prospects import prospects_of
from yams.coach.teach.review import COSTS, Grade, Step
from yams.coach.values import data_files
from yams.formats.position import Position
from yams.game import Game
from yams.moves import Nominate, Score, parse_move
from yams.rules import Access, Cell, Rules, Section

LEAST_COST = 2  # The points that a mistake must cost to make a puzzle.
TOLERANCE = 0.1  # A move this near to the best is right too.
FROM_ONE_GAME = 5  # The most puzzles that a player's game gives.
ENDING = 3  # The last turns of a game.
DAILY_COUNT = 3  # The puzzles of a daily set.

FILE, FORMAT = "puzzles.bin", 2


class Theme(StrEnum):
    """What a mistake is about."""

    BONUS = "bonus"
    SACRIFICE = "sacrifice"
    STRAIGHTS = "straights"
    CHANCE = "chance"
    ENDING = "ending"
    NOMINATIONS = "nominations"
    OTHER = "other"

    def applies_to(self, rules: Rules) -> bool:
        """Whether the sheet has what this theme is about."""
        return {
            Theme.BONUS: bool(rules.bonus.points),
            Theme.STRAIGHTS: any(box.is_straight for box in rules.boxes),
            Theme.CHANCE: any(box.is_chance for box in rules.boxes),
            Theme.NOMINATIONS: bool(rules.column_with(Access.NOMINATION)),
        }.get(self, True)


@dataclass(frozen=True)
class Puzzle:
    """The line of a position, for one player, in which to find the best move.

    >>> Puzzle(Theme.BONUS, "yams -,-,-,-,-,-,-,-,-,-,-,-,- 11666 1").game.turn.dice
    (1, 1, 6, 6, 6)
    """

    theme: Theme
    position: str
    difficulty: int = field(default=0, compare=False)  # A rating, for those of the collection.

    @classmethod
    def of(cls, step: Step) -> Self | None:
        """The puzzle of a reviewed move, if it was a mistake in points, by a value table."""
        game = step.before
        if step.win or step.terms.mistakes < LEAST_COST or not valuation_for(game.rules).exact:
            return None
        alone = replace(Position.of(game), scorecards=(game.turn.scorecard,), seat=None)
        return cls(theme_of(step), str(replace(alone, dice=tuple(sorted(alone.dice)))))

    @cached_property
    def id(self) -> str:
        return sha256(self.position.encode()).hexdigest()[:12]

    @cached_property
    def game(self) -> Game:
        return Position.parse(self.position).game()

    @property
    def sheet(self) -> str:
        return self.position.partition(" ")[0]


def is_right(step: Step) -> bool:
    """Whether an answer is as good as the best move, or as near as makes no difference."""
    return step.cost <= TOLERANCE + 1e-9


class Lessons:
    """What each seat's mistakes were about, gathered from the steps of a review."""

    def __init__(self, seats: int) -> None:
        self.themes: list[dict[str, float]] = [{} for _ in range(seats)]
        self.puzzles: list[list[list[str]]] = [[] for _ in range(seats)]

    def add(self, step: Step) -> None:
        """Count one reviewed move. Add the costliest first: only the first few give puzzles."""
        if (cost := step.terms.mistakes) < COSTS[Grade.INACCURACY]:
            return
        seat, puzzle = step.before.seat, Puzzle.of(step)
        theme, costs = puzzle.theme if puzzle else theme_of(step), self.themes[seat]
        costs[theme] = round(costs.get(theme, 0) + cost, 1)
        if puzzle and len(self.puzzles[seat]) < FROM_ONE_GAME:
            self.puzzles[seat].append([theme, puzzle.position])


def theme_of(step: Step) -> Theme:
    """What a mistake was about, by what its move and the better one write or play for."""
    game, turn = step.before, step.before.turn
    moves = [parse_move(move) for move in (step.move, step.better or step.move)]
    if turn.number > len(game.rules.cells) - ENDING:
        return Theme.ENDING
    if any(isinstance(move, Nominate) for move in moves):
        return Theme.NOMINATIONS
    written = [game.rules.cells[move.cell] for move in moves if isinstance(move, Score)]
    if any(not turn.entries[cell].points for cell in written):
        return Theme.SACRIFICE
    aims = (prospects_of(game, str(move)).aim for move in moves if not isinstance(move, Score))
    cells = [*written, *(aim.cell for aim in aims if aim)]
    themes = {_theme_of_cell(game, cell) for cell in cells}
    in_order = (Theme.CHANCE, Theme.STRAIGHTS, Theme.BONUS)
    return next((theme for theme in in_order if theme in themes), Theme.OTHER)


def _theme_of_cell(game: Game, cell: Cell) -> Theme:
    box, tally = cell.box, game.turn.scorecard.tallies[cell.column]
    if box.section is Section.UPPER and tally.bonus_in_doubt:
        return Theme.BONUS
    if box.is_chance:
        return Theme.CHANCE
    return Theme.STRAIGHTS if box.is_straight else Theme.OTHER


def collection() -> Sequence[Puzzle]:
    """The puzzles that come with Yams, from seeded games of Yams and of Professional Yamb."""
    return _parse(bytes(data_files.unpack(FILE, FORMAT, "")[1]))


@lru_cache(maxsize=1)
def _parse(body: bytes) -> Sequence[Puzzle]:
    lines = (line.split(" ", 2) for line in zlib.decompress(body).decode().splitlines())
    return tuple(Puzzle(Theme(theme), position, int(rating)) for theme, rating, position in lines)


def puzzles_for(rules: Rules) -> list[Puzzle]:
    """The collection's puzzles of the themes that apply to a sheet.

    A sheet with nominations gets those of Yamb, in each theme that has some.
    """
    themes = {theme for theme in Theme if theme.applies_to(rules)}
    puzzles = [puzzle for puzzle in collection() if puzzle.theme in themes]
    sheet = "yamb" if Theme.NOMINATIONS in themes else "yams"
    covered = {puzzle.theme for puzzle in puzzles if puzzle.sheet == sheet}
    return [puzzle for puzzle in puzzles if puzzle.sheet == sheet or puzzle.theme not in covered]


def daily_set(day: date) -> list[Puzzle]:
    """A date's puzzles of plain Yams, from easy to hard. They are the same for everyone."""
    puzzles = [puzzle for puzzle in collection() if puzzle.sheet == "yams"]
    puzzles.sort(key=lambda puzzle: puzzle.difficulty)
    size = len(puzzles) // DAILY_COUNT
    bands = (puzzles[size * band : size * (band + 1)] for band in range(DAILY_COUNT))
    return [sorted(band, key=lambda puzzle: puzzle.id)[day.toordinal() % size] for band in bands]


def pack(puzzles: Sequence[Puzzle]) -> bytes:
    lines = "".join(f"{it.theme} {it.difficulty} {it.position}\n" for it in puzzles)
    return data_files.pack(FILE, FORMAT, "", {}, zlib.compress(lines.encode(), 9))
