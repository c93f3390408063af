"""The owner of a game: what holds it, takes its steps and saves them."""

from typing import Protocol

from yams.match import Match, Step


class Owner(Protocol):
    """Holds one game. The table only shows what its owner has."""

    @property
    def match(self) -> Match: ...

    def catch_up(self) -> bool:
        """Take in what other tabs have stored, and say whether one of them has played on."""

    def play(self, *steps: Step) -> None:
        """Take these steps, and save the game. A `Refusal` means that none was taken."""


class PracticeGame:
    """The owner of a game that is never saved."""

    def __init__(self, match: Match) -> None:
        self.match = match

    def catch_up(self) -> bool:
        return False

    def play(self, *steps: Step) -> None:
        self.match = self.match.take(*steps)
