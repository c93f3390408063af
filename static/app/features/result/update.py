"""The handlers that judge a finished game, and share its result."""

import asyncio
from contextlib import suppress

from app.core.actions import MatchChanged
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.core.value import Value
from app.features.result.actions import (
    BenchmarkFound,
    ConfirmCopy,
    CopyRefused,
    CopyResult,
    Ended,
    ReviewFinished,
    ShareResult,
    ShowHabit,
    ShowMoreOffers,
    StandingRead,
)
from app.features.result.evening import evening_after, is_between_people
from app.features.result.offers import Confirmation
from app.features.result.outcome import outcome, own_seats
from app.features.result.standing import Benchmark, standing_of, standing_on_table
from app.features.result.view import MoreOffers, NextLesson, TextToCopy, decorate
from app.features.result.words import shared_text
from app.shared.coaching import fetch_coach_files, prepare_coach, review_game
from app.shared.daily import picture
from app.shared.habits import look_for_habit
from app.shared.results import Reviewed, awaits_review, has_result
from app.shared.sharing import copy, share
from app.shared.stored import credited_to_owner, merged_names
from app.storage.database import RECORDS
from app.storage.notebook import past_games
from app.text.i18n import _
from yams.coach import BadTable, valuation_for
from yams.coach.course import course_for
from yams.coach.values import distribution
from yams.history.daily import daily_seed
from yams.history.results import results
from yams.history.summary import Summary
from yams.match import Match
from yams.scorecard import Scorecard

PAINT = 0.1  # Seconds left for the last move to be painted, before the stored games are read.
ENTRANCE = 0.25  # Seconds left for the result to slide in, before the coach sets to work.
CONFIRMATION = 3  # Seconds for which the button says "Copied".

feature = Feature(decorate=decorate)


class JustEnded(Value):
    """Whether the game on the table has ended there, and `Ended` has yet to be sent."""

    is_due: bool = False


@feature.on(MatchChanged)
def note_the_end(state: State, action: MatchChanged) -> State:
    if action.has_ended(state.match):
        return state.put(JustEnded(is_due=True)) if has_result(state) else _send_ended(state)
    is_stale = state.part(JustEnded).is_due and not (action.before and state.game.over)
    return state.put(JustEnded()) if is_stale else state


def _send_ended(state: State) -> State:
    return state.put(JustEnded()).send(Ended(outcome(state)))


@feature.task
def read_while_in_sight(state: State) -> Effect | None:
    """Read the standing on each return to the table: the games or the date may have changed."""
    in_sight = has_result(state) and not state.screens and not state.hidden
    return read_standing(state.match) if in_sight or state.part(JustEnded).is_due else None


@effect
async def read_standing(services: Services, match: Match) -> None:
    await asyncio.sleep(PAINT)
    stored, settings = await _every_game(services), services.settings.current
    games, today = credited_to_owner(stored, settings), services.browser.device.today()
    daily_seen = services.games.store.has_seen(daily_seed(today))
    standing = standing_of(match, games, today, daily_seen=daily_seen)
    if standing.people and is_between_people(match.record):
        with suppress(OSError):  # Without the past games, no record can be claimed.
            past = await past_games(services.browser.database)
            counted = results(stored, past, merged_names(settings), _("Player"))
            evening = evening_after(match.record.id, counted, services.browser.device.now())
            standing = standing._replace(evening=evening)
    services.send(StandingRead(standing))


async def _every_game(services: Services) -> list[Summary]:
    """The stored games, or none if one is left out, as a newer release's is: it may be the best."""
    with suppress(OSError):
        games, is_whole = await (await services.games.archive()).listing()
        stored = await services.browser.database.keys(RECORDS)
        if is_whole and {game.id for game in games} >= {*stored}:
            return games
    return []


@feature.on(StandingRead)
def keep_standing(state: State, action: StandingRead) -> State:
    state = state.put(action.standing)
    return _send_ended(state) if state.part(JustEnded).is_due else state


@feature.task
def judge_while_in_sight(state: State) -> Effect | None:
    """If the coach has failed, as without a connection, it tries on each return to the table."""
    has_failed = has_result(state) and state.part(Reviewed).has_failed(state.match)
    is_due = awaits_review(state) or has_failed
    return judge(state.match) if is_due and not state.screens else None


@effect
async def judge(services: Services, match: Match) -> None:
    """Find what to compare the score with, and then go over the moves, which takes longer."""
    await asyncio.sleep(ENTRANCE)
    browser, rules, review, totals = services.browser, match.game.rules, None, None
    if distribution.has_distribution(rules):
        await fetch_coach_files(browser, [distribution.FILE])
    with suppress(BadTable):
        totals = distribution.distribution_of(rules)
    with suppress(BadTable):
        if not totals:
            await prepare_coach(browser, match.positions[0])
        usual = totals.mean if totals else valuation_for(rules).of(Scorecard(rules))
        services.send(BenchmarkFound(Benchmark(rules, usual, totals)))
        review = await review_game(browser, match) if match.record.has_dice else None
    services.send(ReviewFinished(Reviewed(match.record, review)))


@feature.on(BenchmarkFound)
def keep_benchmark(state: State, action: BenchmarkFound) -> State:
    return state.put(action.benchmark)


@feature.on(ReviewFinished)
def keep_review(state: State, action: ReviewFinished) -> State:
    return state.put(action.reviewed)


@feature.task
def look_for_a_habit_once_reviewed(state: State) -> Effect | None:
    """For one person at this device, on each return to the table: a lesson may have been taken."""
    if not has_result(state) or state.screens or not (course := course_for(state.game.rules)):
        return None
    known, seats = state.part(Reviewed), own_seats(state)
    is_due = known.review_of(state.match) and len(seats) == 1
    return look_for_habit(course.name, known, seats[0]) if is_due else None


@feature.on(ShowHabit)
def show_habit(state: State, action: ShowHabit) -> State:
    return state.open(NextLesson(action.habit))


@feature.on(ShowMoreOffers)
def show_more_offers(state: State, action: ShowMoreOffers) -> State:
    return state.open(MoreOffers(action.offers))


@feature.on(ShareResult)
def share_result(state: State, _action: ShareResult) -> State:
    return state.then(share(*_text_and_link(state), otherwise=CopyResult()))


@feature.on(CopyResult)
def copy_result(state: State, _action: CopyResult) -> State:
    if not has_result(state):  # The table changed while the share sheet was failing.
        return state
    text = "\n".join(filter(None, _text_and_link(state)))
    return state.then(copy(text, copied=ConfirmCopy(shown=True), refused=CopyRefused(text)))


@feature.on(ConfirmCopy)
def confirm_copy(state: State, action: ConfirmCopy) -> State:
    return state.put(Confirmation(action.shown))


@feature.task
def confirm_briefly(state: State) -> Effect | None:
    return end_confirmation() if state.part(Confirmation).shown else None


@effect
async def end_confirmation(services: Services) -> None:
    await asyncio.sleep(CONFIRMATION)
    services.send(ConfirmCopy(shown=False))


@feature.on(CopyRefused)
def show_text(state: State, action: CopyRefused) -> State:
    return state.open(TextToCopy(action.text))


def _text_and_link(state: State) -> tuple[str, str]:
    link = state.device.address if state.device.is_public else ""
    return shared_text(state.match, standing_on_table(state), picture(state)), link
