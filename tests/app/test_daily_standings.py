"""What the computers score on the daily's dice, and the picture to share."""

import pytest

from app.shared.opponents import opponent_name
from tests.positions import played
from yams import advise
from yams.coach.play.levels import LEVELS
from yams.coach.play.self_play import play_alone
from yams.history.daily import squares
from yams.match import places_of
from yams.moves import Keep, parse_move

SEED = "daily-2026-03-15"  # The fake device's date.


@pytest.fixture(scope="module")
def match():
    """The day's game, played as well as the coach would."""
    match = played(players=["Player"], seed=SEED, moves=0)
    while not match.game.over:
        if match.game.turn.awaits_roll:
            match = match.roll()
        elif isinstance(move := parse_move(advise(match.game)[0].move), Keep):
            match = match.hold_only(places_of(move.dice, match.game.turn.dice)).roll()
        else:
            match = match.play(move)
    return match


def test_the_player_is_placed_among_the_computers_and_shares_only_that(browser, match):
    own = match.game.total(0)
    totals = {level: [*play_alone(match.game.rules, level, SEED)][-1].total(0) for level in LEVELS}
    tab = browser.open(match=match)
    tab.wait(60)
    shown = tab.texts(".same-dice li")
    assert set(shown) == {f"You {own}", *(f"{opponent_name(it)} {totals[it]}" for it in LEVELS)}
    assert shown == sorted(shown, key=lambda place: -int(place.split()[1]))
    tab.click("share-result")
    beaten = sum(own > total for total in totals.values())
    assert tab.device.clipboard.splitlines()[1:3] == [
        squares(own, totals.values()),
        f"Same dice: ahead of {beaten} of the {len(LEVELS)} computers",
    ]
    tab.start_game()
    tab.from_menu("daily")
    assert tab.texts(".same-dice li") == shown


def test_nothing_is_shown_before_the_attempt_is_over(browser, match):
    tab = browser.open(match=match.undo())
    assert not tab.all(".same-dice")
    tab.from_menu("daily")
    assert not tab.all(".same-dice")
