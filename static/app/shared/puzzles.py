"""The puzzles that a player has, and which comes next."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from app.core.ports import Browser
from app.core.value import Value
from app.shared.solo import is_own_name
from app.storage.puzzles import Progress, first_answer, stored_progress
from app.storage.settings import Settings
from yams.coach.teach.puzzles import Puzzle, Theme, collection, daily_puzzle
from yams.history.statistics import person_key
from yams.history.summary import Summary

DAILY, MISTAKES = "daily", "mistakes"  # The topics that are not themes.


class Library(Value):
    """Every puzzle, and the progress in each, on one day."""

    today: date
    daily: Puzzle
    own: Sequence[Puzzle]  # From the player's games, the latest first.
    collection: Sequence[Puzzle]
    progress: Mapping[str, Progress]

    def waiting(self, topic: str) -> list[Puzzle]:
        """The topic's puzzles in order: those that have come back, own mistakes, then new ones."""
        if topic == DAILY:
            return [self.daily]
        everything = dict.fromkeys([*self.own, *self.collection])
        due = [
            puzzle
            for puzzle in everything
            if puzzle.id in self.progress and self.progress[puzzle.id].is_due(self.today)
        ]
        new = [
            puzzle
            for puzzle in (self.own if topic == MISTAKES else everything)
            if puzzle.id not in self.progress
        ]
        return [puzzle for puzzle in (*due, *new) if topic in (MISTAKES, puzzle.theme)]

    def learned(self, theme: Theme) -> tuple[int, int]:
        """How many of the theme's puzzles are learned, and how many there are."""
        ids = {puzzle.id for puzzle in (*self.own, *self.collection) if puzzle.theme is theme}
        return sum(
            self.progress[puzzle_id].is_learned for puzzle_id in ids & self.progress.keys()
        ), len(ids)

    @property
    def daily_answer(self) -> Progress | None:
        answer = self.progress.get(self.daily.id)
        return answer if answer and answer.day == self.today else None

    def after(self, puzzle: Puzzle, *, right: bool) -> Progress:
        """A puzzle's progress once it is answered today."""
        if not (before := self.progress.get(puzzle.id)):
            return first_answer(self.today, right=right, was_a_mistake=puzzle in self.own)
        after = before.after(self.today, right=right)
        return after._replace(day=self.today) if after.is_learned else after


def read_library(browser: Browser, own: Sequence[Puzzle]) -> Library:
    """Today's library. The collection's file must have been fetched."""
    today, progress = browser.device.today(), stored_progress(browser.local_storage)
    return Library(today, daily_puzzle(today), own, collection(), progress)


def own_puzzles(games: Iterable[Summary], settings: Settings, player: str) -> list[Puzzle]:
    """The mistakes of this player or else of the device's owner, and of anyone who played alone."""

    def is_wanted(game: Summary, seat: int) -> bool:
        name = game.players[seat]
        if player:
            return person_key(name) == person_key(player)
        return game.levels.count(None) == 1 or is_own_name(settings, name)

    found = (
        Puzzle(Theme(theme), position)
        for game in games
        for seat, puzzles in enumerate(game.puzzles or ())
        if is_wanted(game, seat)
        for theme, position in puzzles
    )
    return list({puzzle.position: puzzle for puzzle in found}.values())
