"""The record of a game: the only thing that is stored about it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from yams.errors import IllegalMove
from yams.game import Game
from yams.rules.ruleset import Choice


@dataclass(frozen=True)
class Record:
    """Who played what, on which dice. Saves, undo, history and review all derive from it."""

    rules: str
    players: tuple[str, ...]
    moves: tuple[str, ...] = ()
    options: Mapping[str, Choice] = field(default_factory=dict)
    seed: str | None = None  # None on the score pad, where the dice are real.
    levels: tuple[str | None, ...] = ()  # The computer's level at each seat; None for a person.
    held: frozenset[int] = frozenset()  # The places, in the last roll, of the dice held.
    helped: bool = False
    id: str = ""
    started: str = ""  # ISO 8601, with the offset from UTC.

    def level(self, seat: int) -> str | None:
        return self.levels[seat] if self.levels else None

    def positions(self) -> Iterator[Game]:
        """The game before the first move, and after each."""
        game = Game.new(self.rules, self.players, self.options)
        yield game
        for number, move in enumerate(self.moves, start=1):
            try:
                game = game.play(move)
            except IllegalMove as why:
                raise IllegalMove("move {number}: {why}", number=number, why=why) from None
            yield game
