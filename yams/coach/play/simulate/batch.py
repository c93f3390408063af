"""Many games at once in NumPy, on a sheet with value tables: perfect play, and any game's luck.

They get the same dice as when played one at a time, and break ties in the same way.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from hashlib import sha256

import numpy as np

from yams.coach.play.advice import TIE_DIGITS
from yams.coach.play.simulate.games import Played
from yams.coach.solve.options import Nominations, Options, Turns, keeps_of
from yams.coach.solve.steps import Steps, steps_of
from yams.coach.solve.turns import Array
from yams.dice import encoded, prefixes
from yams.moves import Keep, Move, Nominate, Score, parse_move
from yams.rules import Access, Column, Rules

SIZE = 500  # More games share more states, but outgrow the processor's cache.

_BYTE_WEIGHTS = np.array([pow(256, power, 6) for power in reversed(range(32))])


def can_play(rules: Rules) -> bool:
    """Whether a solved sheet is played alone, in columns of the kinds that are known here."""

    def is_known(column: Column) -> bool:
        is_plain_nomination = not column.or_all_thrown and not rules.yams_box
        is_nominated = column.access is Access.NOMINATION and is_plain_nomination
        return (is_nominated or column.access is Access.ANY_THROW) and not column.only_best

    return rules.min_players == 1 and all(map(is_known, rules.columns))


def play_perfectly(rules: Rules, seeds: Sequence[str]) -> list[Played]:
    batch = _Perfect(rules, seeds)
    batch.play()
    games = zip(seeds, batch.moves, batch.totals.tolist(), strict=True)
    return [Played(rules, seed, tuple(moves), total) for seed, moves, total in games]


def luck_of(games: Sequence[Played]) -> list[float]:
    """The luck of games on one sheet, none of which was locked."""
    batch = _Replay(games)
    batch.play()
    return list(batch.luck.tolist())


class _Batch(ABC):
    """Games that go through their turns together. A subclass makes their decisions."""

    def __init__(self, rules: Rules, seeds: Sequence[str]) -> None:
        self.totals = np.zeros(len(seeds), int)
        self._rules, self._keeps = rules, keeps_of(rules.dice)
        self._seeds = np.array(list(map(encoded, seeds)), object)

    def play(self) -> None:
        rules = self._rules
        for done, (column,) in enumerate(rules.stages):
            steps, cells = steps_of(rules, column), rules.grid[column]
            self._begin_column(
                [
                    *(Score(cells[box].name) for box in steps.boxes),
                    *(Nominate(box.name) for box in steps.boxes),
                    *map(Keep, self._keeps.dice),
                ]
            )
            states = np.zeros((3, len(self.totals)), int)
            for turn in range(done * len(cells) + 1, (done + 1) * len(cells) + 1):
                states, earned = steps.after(states, self._play_turn(steps, states, turn))
                self.totals += earned

    def _play_turn(self, steps: Steps, states: Array, turn: int) -> Array:
        """The ending of each game's turn."""
        rules, boxes = self._rules, len(steps.boxes)
        throws = rules.last_turn_throws if turn == len(rules.cells) else rules.throws
        nominates = steps.column.access is Access.NOMINATION
        turns = (Nominations if nominates else Turns).of(steps, states, throws)
        self._begin_turn(turns)
        games = np.arange(len(self.totals))
        kept, endings = np.zeros_like(games), np.zeros_like(games)
        for throw in range(1, throws + 1):
            rolls = self._throw(games, kept, turn, throw)
            moves = self._decide(games, turns.options(games, rolls, throw))
            if isinstance(turns, Nominations):
                turns, on = turns.in_boxes(moves % boxes), moves >= boxes
                moves[on] = self._decide(games[on], turns.options(games[on], rolls[on], throw))
            ends = moves < boxes
            written = turns.endings(games[ends], rolls[ends], throw)
            endings[games[ends]] = written[moves[ends], np.arange(ends.sum())]
            games, kept = games[~ends], moves[~ends] - 2 * boxes
        return endings

    def _throw(self, games: Array, kept: Array, turn: int, throw: int) -> Array:
        """The rolls that these games get, from the keeps with these numbers."""
        dice, first_roll = kept.copy(), len(self._keeps.dice)
        for prefix in prefixes(0, turn, throw, self._rules.dice):
            short = np.flatnonzero(dice < first_roll)
            digests = [
                sha256(prefix + seed).digest() for seed in self._seeds[games[short]].tolist()
            ]
            faces = np.frombuffer(b"".join(digests), np.uint8).reshape(-1, 32) @ _BYTE_WEIGHTS % 6
            dice[short] = self._keeps.larger[dice[short], faces]
        return dice - first_roll

    @abstractmethod
    def _begin_column(self, moves: list[Move]) -> None:
        """Take note of a column's moves, in the order of their numbers."""

    @abstractmethod
    def _begin_turn(self, turns: Turns) -> None: ...

    @abstractmethod
    def _decide(self, games: Array, options: Options) -> Array:
        """The number of the move that each of these games makes."""


class _Perfect(_Batch):
    """Games that each make the first of their best moves."""

    def __init__(self, rules: Rules, seeds: Sequence[str]) -> None:
        super().__init__(rules, seeds)
        self.moves: list[list[str]] = [[] for _ in seeds]

    def _begin_column(self, moves: list[Move]) -> None:
        self._texts = list(map(str, moves))

    def _begin_turn(self, turns: Turns) -> None:
        pass

    def _decide(self, games: Array, options: Options) -> Array:
        are_best = np.round(options.values - options.values.max(axis=0), TIE_DIGITS) == 0
        moves: Array = options.moves[are_best.argmax(axis=0), np.arange(len(games))]
        for game, move in zip(games.tolist(), moves.tolist(), strict=True):
            self.moves[game].append(self._texts[move])
        return moves


class _Replay(_Batch):
    """Games that repeat their moves, and add up how each throw changes the total to expect."""

    def __init__(self, games: Sequence[Played]) -> None:
        super().__init__(games[0].rules, [game.seed for game in games])
        self.luck = np.zeros(len(games))
        self._moves = [map(parse_move, game.moves) for game in games]

    def _begin_column(self, moves: list[Move]) -> None:
        self._numbers = {move: number for number, move in enumerate(moves)}

    def _begin_turn(self, turns: Turns) -> None:
        self._expected = turns.at_start()

    def _decide(self, games: Array, options: Options) -> Array:
        moves = np.array([self._numbers[next(self._moves[game])] for game in games.tolist()], int)
        self.luck[games] += options.values.max(axis=0) - self._expected[games]
        chosen = (options.moves == moves).argmax(axis=0)
        self._expected[games] = options.values[chosen, np.arange(len(games))]
        return moves
