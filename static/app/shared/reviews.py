"""Reviewing the finished games without being asked, for statistics, lessons and puzzles."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

from app.core.effects import Services
from app.shared.coaching import SLICE_IN_PLAY, in_slices, prepare_endgame, review_game
from app.shared.results import Reviewed
from yams.coach import BadTable
from yams.coach.course import course_for
from yams.coach.teach.puzzles import FROM_ONE_GAME, Lessons
from yams.coach.teach.review import Review
from yams.coach.teach.tallies import Tally, count, stored_tallies, with_tallies
from yams.history.statistics import RECENT, careers
from yams.history.summary import Summary
from yams.match import Match

LATEST = 100  # Older games, as from a large import, are left as they are.
BATCH = 10


def unreviewed(games: Iterable[Summary]) -> list[Summary]:
    """The latest finished games with dice that the coach has not gone over with today's courses.

    Older ones that it once reviewed are among them, if someone's statistics may show them.
    """
    with_dice = [game for game in games if game.over and any(map(any, game.faces))]
    older = [game for game in with_dice[LATEST:] if game.mistakes and not game.helped]
    shown = {it.game.id for career in careers(older) for it in career.games[-2 * RECENT :]}
    wanted = [*with_dice[:LATEST], *(game for game in older if game.id in shown)]
    return [game for game in wanted if not _is_reviewed(game)]


def _is_reviewed(game: Summary) -> bool:
    return (stored_tallies(game) if course_for(game.ruleset) else game.themes) is not None


async def review_games(
    services: Services, games: Iterable[Summary], known: Reviewed | None = None
) -> AsyncIterator[bool]:
    """Review and store the games that need it. Now and then, yield whether that is done."""
    archive, waiting = await services.games.archive(), unreviewed(games)
    for done, game in enumerate(waiting, start=1):
        with suppress(OSError, BadTable):  # It is tried again the next time.
            if match := await archive.match(game.id):
                review = known and known.review_of(match)
                review = review or await review_game(services.browser, match)
                await archive.keep_review(await _summary(match, review))
        if done in (1, len(waiting)) or done % BATCH == 0:
            yield done == len(waiting)


async def _summary(match: Match, review: Review) -> Summary:
    lessons, course = Lessons(len(review.seats)), course_for(match.game.rules)
    tallies: list[dict[str, Tally]] = [{} for _seat in review.seats]
    people = (seat for seat in review.seats if not match.record.level(seat))
    decisions = (step for seat in people for step in review.decisions(seat))
    async for step in in_slices(decisions, SLICE_IN_PLAY):
        seat = step.before.seat
        count(tallies[seat], step)
        # A theme takes the solver, and with a course only a puzzle needs one.
        if not course or (review.exact and len(lessons.puzzles[seat]) < FROM_ONE_GAME):
            await prepare_endgame(step.before)
            lessons.add(step)
    summary = Summary.of(match)._replace(mistakes=review.mistakes, puzzles=lessons.puzzles)
    if course:
        return with_tallies(summary, course, tallies)
    return summary._replace(themes=lessons.themes)
