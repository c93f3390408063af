"""What a player of Yams sees at a glance: the dice, and the boxes that are open."""

from collections.abc import Iterable

from yams.game import Game
from yams.moves import Keep
from yams.rules import FACES, Dice


class Hand:
    """The dice and the scorecard of the player to move."""

    def __init__(self, game: Game) -> None:
        turn = game.turn
        self.dice = turn.dice
        self.cells = turn.cells
        self.points = {cell.name: entry.points for cell, entry in turn.entries.items()}
        self.open_faces = [cell.box.face for cell in turn.cells if cell.box.face]
        self.upper = turn.scorecard.tallies[game.rules.columns[0]]
        self.throws_left = turn.throws - turn.throw
        self.may_hold = self.throws_left > 0 and len(set(self.dice)) > 1  # Five alike stand.

    def is_open(self, *boxes: str) -> bool:
        """Whether any of these boxes is open."""
        return any(box in self.points for box in boxes)

    def makes(self, box: str) -> bool:
        """Whether this box is open, and the dice score in it."""
        return bool(self.points.get(box))

    def most_of(self, faces: Iterable[int] = FACES) -> Dice:
        """The dice of whichever of these faces shows most often, the higher on a tie."""
        count, face = max(((self.dice.count(face), face) for face in faces), default=(0, 0))
        return (face,) * count

    @property
    def pairs(self) -> list[int]:
        """The faces that show twice or more, highest first."""
        return [face for face in reversed(FACES) if self.dice.count(face) > 1]

    def one_of_each(self, first: int, last: int) -> Dice:
        """One die of each face that shows, from `first` to `last`."""
        return tuple(face for face in range(first, last + 1) if face in self.dice)

    def hold_all(self, face: int) -> Keep:
        return Keep((face,) * self.dice.count(face))
