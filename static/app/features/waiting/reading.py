"""What the stored games say is waiting."""

from contextlib import suppress
from datetime import date

from app.core.action import Event
from app.core.effects import Services
from app.core.value import Value
from app.shared.coaching import fetch_coach_files
from app.shared.opponents import next_opponent
from app.shared.puzzles import own_puzzles, read_library
from app.shared.stored import credited_to_owner
from app.storage.puzzles import stored_progress
from yams.coach import BadTable
from yams.coach.teach.puzzles import DAILY_COUNT, FILE
from yams.history.daily import attempts, daily_seed, streak
from yams.history.summary import Summary
from yams.rules import Rules


class WaitingGames(Value):
    """The state of today's daily, how many puzzles wait, and the level of the next opponent."""

    attempt: Summary | None
    dice_seen: bool  # Whether any game on today's dice has been begun here.
    streak: int
    daily_puzzles: int  # How many of today's set are still to answer.
    mistakes: int  # Counted once those are done.
    opponent: str


class WaitingRead(Event):
    """The stored games have been read for what is waiting."""

    found: WaitingGames


async def read_waiting(services: Services, rules: Rules, today: date) -> WaitingGames:
    games = (await (await services.games.archive()).listing()).games
    dailies = attempts(games)
    daily_puzzles, mistakes = await _count_puzzles(services, games, rules, today)
    return WaitingGames(
        attempt=dailies.get(today),
        dice_seen=services.games.store.has_seen(daily_seed(today)),
        streak=streak(dailies, today).current,
        daily_puzzles=daily_puzzles,
        mistakes=mistakes,
        opponent=next_opponent(games, rules),
    )


async def _count_puzzles(
    services: Services, games: list[Summary], rules: Rules, today: date
) -> tuple[int, int]:
    """What is left of the daily set and of "Your mistakes". Before an answer, no file is needed."""
    browser, settings = services.browser, services.settings.current
    if any(answer.day == today for answer in stored_progress(browser.local_storage).values()):
        await fetch_coach_files(browser, [FILE])
        own = own_puzzles(credited_to_owner(games, settings), settings, "")
        with suppress(BadTable):
            library = read_library(browser, own, rules)
            return library.daily_results.count(None), len(library.mistakes())
    return DAILY_COUNT, 0
