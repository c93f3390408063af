"""A sheet's moves as numbered actions, and its positions as arrays for a network."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, chain, combinations_with_replacement, pairwise

import numpy as np
from numpy.typing import NDArray

from yams.errors import BadSetup, IllegalMove, quoted
from yams.game import Game
from yams.moves import Keep, Move, Nominate, Score, parse_move
from yams.rules import FACES, Access, Box, Rules
from yams.rules.ways import Counts
from yams.turn import Turn

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


class Encoding:
    """The actions and observations of one sheet, for a player alone.

    An action is the same move in every position, and is its index in `moves`. An observation is
    all that later points depend on, from 0 to 1, and `parts` names its slices.

    >>> game = Game.new("yams").play("roll 1 1 6 6 6")
    >>> encoding = Encoding(game.rules)
    >>> encoding.moves[5], encoding.action("score sixes"), int(encoding.mask(game)[5])
    ('score sixes', 5, 1)
    >>> encoding.observe(game)[encoding.parts["throws_left"]].tolist()
    [1.0, 1.0]
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.moves = tuple(map(str, _decisions(rules)))
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._scales = {cell: _points_bound(cell.box) for cell in rules.cells.values()}
        remembered = {*rules.middle_boxes, rules.yams_box}
        self._remembered = [cell for cell in self._scales if cell.box in remembered]
        self._throws_told_apart = max(2, *(box.settled_throw for box in rules.boxes))
        parts = self._parts(Game.new(rules).turn)
        edges = list(accumulate(map(len, parts.values()), initial=0))
        self.parts = {name: slice(*ends) for name, ends in zip(parts, pairwise(edges), strict=True)}
        self.size = edges[-1]

    def action(self, move: str | Move) -> int:
        """The action for a move, however it is spelled."""
        text = str(move if isinstance(move, Move) else parse_move(move))
        if text not in self._actions:
            raise IllegalMove("{move} is not an action on this sheet", move=quoted(text))
        return self._actions[text]

    def mask(self, game: Game) -> Mask:
        """A 1 for each of the game's legal moves, and a 0 for every other action."""
        self._check(game)
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions[move] for move in game.legal_moves()]] = 1
        return mask

    def observe(self, game: Game) -> Observation:
        """What the player to move sees of their own turn and scorecard."""
        self._check(game)
        return np.fromiter(chain(*self._parts(game.turn).values()), np.float32)

    def _check(self, game: Game) -> None:
        if game.rules is not self.rules and game.rules.fingerprint != self.rules.fingerprint:
            raise BadSetup("this game is on another sheet than the environment's")

    def _parts(self, turn: Turn) -> dict[str, Sequence[float]]:
        rules, scales, entries = self.rules, self._scales, turn.entries
        points, playable = turn.scorecard.points, set(turn.cells)
        tallies = turn.scorecard.tallies.values() if rules.bonus.points else ()
        return {
            "dice": [it for face in FACES for it in _unary(turn.dice.count(face), rules.dice)],
            "offered": [entries[it].points / scales[it] if it in entries else 0 for it in scales],
            "throw": _unary(turn.throw, self._throws_told_apart),
            "throws_left": _unary(turn.throws - turn.throw, rules.most_throws - 1),
            "all_thrown": [turn.all_thrown] if rules.all_thrown_matters else [],
            "nominated": [bool(turn.nominated)] if rules.column_with(Access.NOMINATION) else [],
            "playable": [cell in playable for cell in scales],
            "written": [cell in points for cell in scales],
            "points": [points.get(cell, 0) / scales[cell] for cell in self._remembered],
            "bonus": [1 - tally.needed / rules.bonus.target for tally in tallies],
        }


def _decisions(rules: Rules) -> list[Move]:
    """Every decision on a sheet: the cells, any nominations, and the keeps from the fewest dice."""
    nominated = rules.boxes if rules.column_with(Access.NOMINATION) else ()
    keeps = (combinations_with_replacement(FACES, size) for size in range(rules.dice))
    return [
        *map(Score, rules.cells),
        *(Nominate(box.name) for box in nominated),
        *map(Keep, chain(*keeps)),
    ]


def _points_bound(box: Box) -> int:
    """A positive number that a box's points never exceed, even for a joker."""
    dice = (box.face or FACES[-1]) * box.counted
    return max(1, *(max(way.plus) + dice * (way.counts is not Counts.NONE) for way in box.ways))


@cache
def _unary(count: int, size: int) -> tuple[float, ...]:
    """`size` numbers, of which the first `count` are 1 and the others 0."""
    return tuple(float(at < count) for at in range(size))
