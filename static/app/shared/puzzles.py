"""The puzzles that a player has, and which comes next."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Self

from app.core.ports import Browser
from app.core.value import Value
from app.shared.stored import is_owner
from app.storage.puzzles import FirstAnswer, Progress, first_progress, stored_progress
from app.storage.settings import Settings
from app.text.i18n import _
from app.text.themes import theme_name
from yams.coach.teach.puzzles import Puzzle, Theme, collection, daily_set, puzzles_for
from yams.coach.teach.rating import START, Rating
from yams.history.people import person_key
from yams.history.summary import Summary
from yams.rules import Rules

DAILY, RATED, MISTAKES = "daily", "rated", "mistakes"  # The topics that are not themes.


def topic_name(topic: str) -> str:
    names = {DAILY: _("Daily puzzles"), RATED: _("At your level"), MISTAKES: _("Your mistakes")}
    return names.get(topic) or theme_name(Theme(topic))


class Library(Value):
    """Every puzzle, and the progress in each, on one day."""

    today: date
    daily: Sequence[Puzzle]
    own: Sequence[Puzzle]  # From the player's games, the latest first.
    offered: Sequence[Puzzle]  # Those of the collection that suit the player's sheet.
    progress: Mapping[str, Progress]
    rating: int

    def next_puzzle(self, topic: str) -> Puzzle | None:
        """One that has come back, else an own mistake, else the new one nearest to the rating."""
        if topic == DAILY:
            return next((it for it in self.daily if self.result_today(it) is None), None)
        if mistake := next((it for it in self.mistakes() if topic in (MISTAKES, it.theme)), None):
            return mistake
        new = (
            puzzle
            for puzzle in self.offered
            if topic in (RATED, puzzle.theme) and puzzle.id not in self.progress
        )
        nearest = sorted(new, key=lambda puzzle: abs(puzzle.difficulty - self.rating))
        return next((puzzle for puzzle in nearest if puzzle not in self.daily), None)

    def mistakes(self) -> list[Puzzle]:
        """The puzzles that have come back, and then the player's own that are new."""
        due = {key for key, progress in self.progress.items() if progress.is_due(self.today)}
        back = {it.id: it for it in (*self.own, *collection()) if it.id in due}
        return [*back.values(), *(it for it in self.own if it.id not in self.progress)]

    def learned(self) -> dict[Theme, tuple[int, int]]:
        """For each theme that is offered, how many puzzles are learned, and how many there are."""
        answered = [puzzle for puzzle in collection() if puzzle.id in self.progress]
        themes = {puzzle.theme for puzzle in self.offered}
        ids: dict[Theme, set[str]] = {theme: set() for theme in Theme}
        for puzzle in (*self.own, *self.offered, *answered):
            ids[puzzle.theme].add(puzzle.id)
        learned = {key for key, progress in self.progress.items() if progress.is_learned}
        return {it: (len(ids[it] & learned), len(ids[it])) for it in Theme if it in themes}

    def result_today(self, puzzle: Puzzle) -> bool | None:
        """Whether a puzzle was answered rightly today, or None if it was not answered."""
        progress = self.progress.get(puzzle.id)
        return bool(progress.right) if progress and progress.day == self.today else None

    @property
    def daily_results(self) -> list[bool | None]:
        return [self.result_today(puzzle) for puzzle in self.daily]

    def daily_change(self) -> int:
        """How far the answers to today's set moved the rating, each when it was given."""
        ids = {puzzle.id for puzzle in self.daily}
        return sum(
            change
            for key, change in rating_changes(self.progress).items()
            if key in ids and self.progress[key].first.day == self.today
        )

    def after(self, puzzle: Puzzle, *, right: bool) -> Progress:
        """A puzzle's progress once it is answered today."""
        if before := self.progress.get(puzzle.id):
            return before.after(self.today, right=right)
        first = FirstAnswer(self.today, len(self.progress), right)
        return first_progress(first, was_a_mistake=puzzle in self.own)

    def with_progress(self, new: Mapping[str, Progress]) -> Self:
        progress = {**self.progress, **new}
        return self._replace(progress=progress, rating=rating_of(progress))


def rating_changes(progress: Mapping[str, Progress]) -> dict[str, int]:
    """How far the first answer to each puzzle of the collection moved the rating, by its id."""
    answered = [puzzle for puzzle in collection() if puzzle.id in progress]
    rating, changes = Rating(), {}
    for puzzle in sorted(answered, key=lambda puzzle: progress[puzzle.id].first):
        after = rating.after(puzzle.difficulty, right=progress[puzzle.id].first.right)
        rating, changes[puzzle.id] = after, after.points - rating.points
    return changes


def rating_of(progress: Mapping[str, Progress]) -> int:
    return START + sum(rating_changes(progress).values())


def read_library(browser: Browser, own: Sequence[Puzzle], rules: Rules) -> Library:
    """Today's library for a sheet. The collection's file must have been fetched."""
    today, progress = browser.device.today(), stored_progress(browser.local_storage)
    return Library(today, daily_set(today), own, puzzles_for(rules), progress, rating_of(progress))


def own_puzzles(games: Iterable[Summary], settings: Settings, player: str) -> list[Puzzle]:
    """The mistakes of this player or else of the device's owner, and of anyone who played alone."""

    def is_wanted(game: Summary, seat: int) -> bool:
        name = game.players[seat]
        if player:
            return person_key(name) == person_key(player)
        return game.levels.count(None) == 1 or is_owner(settings, name)

    found = (
        Puzzle(Theme(theme), position)
        for game in games
        for seat, puzzles in enumerate(game.puzzles or ())
        if is_wanted(game, seat)
        for theme, position in puzzles
    )
    return list({puzzle.position: puzzle for puzzle in found}.values())
