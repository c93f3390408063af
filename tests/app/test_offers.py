"""How a finished game looks, and what is offered after it."""

import pytest

from app.features.play.actions import PlayMove
from app.features.result import update
from app.features.result.actions import Ended
from app.shared.opponents import opponent_name
from app.storage.store import Store
from tests.app.test_result import daily, ending, scored
from tests.positions import played
from yams.coach.play.levels import LEVELS

SOLO = [played(seed=seed) for seed in "abc"]


def against_bip(*, wins):
    match = played(players=("Ana", "Bo"))
    seat = match.game.places.index(2 if wins else 1)
    return match.noting(levels=tuple("beginner" if it == seat else None for it in range(2)))


def offers(tab):
    """The main offer, and then the others."""
    buttons = [tab.one(".big"), *tab.all(".afterwards button")]
    return [it.get("data-offer", it["data-action"]) for it in buttons]


@pytest.mark.parametrize(
    ("match", "others", "expected"),
    [
        (played(), [], ["opponent", "rematch", "more-offers"]),
        (played(), SOLO, ["rematch", "daily", "more-offers"]),
        (played(), [*SOLO, daily(0)], ["daily", "rematch", "more-offers"]),
        (played(), [*SOLO, daily(-1)], ["rematch", "opponent", "more-offers"]),
        (daily(-1), [], ["share-result", "rematch", "challenge"]),
        (against_bip(wins=True), [], ["opponent", "rematch", "more-offers"]),
        (against_bip(wins=False), [], ["rematch", "daily", "more-offers"]),
        (played(players=("Ana", "Bo")), [], ["rematch", "challenge", "more-offers"]),
        (scored(20), [], ["rematch", "share-result"]),
    ],
    ids=["first", "later", "streak", "daily done", "daily", "win", "loss", "two people", "pad"],
)
def test_the_offers_are_chosen_for_the_player(browser, match, others, expected):
    assert offers(ending(browser, match, *others)) == expected


def test_yesterdays_daily_leads_to_todays(browser):
    assert offers(ending(browser, daily(0))) == ["daily", "rematch", "more-offers"]


def test_a_daily_that_can_no_longer_count_is_not_offered(browser):
    Store(browser.local, browser.database).note_seen(daily(-1).record.seed)
    tab = ending(browser, played(), *SOLO, daily(0))
    assert offers(tab) == ["rematch", "opponent", "more-offers"]


def test_after_a_win_the_next_opponent_is_one_tap_away(browser):
    tab = ending(browser, against_bip(wins=True))
    assert tab.text(".big b") == f"Play {opponent_name(LEVELS[1])}"
    tab.click("play-opponent")
    assert set(browser.record.levels) == {None, LEVELS[1]}


def test_the_other_offers_are_one_tap_further(browser):
    tab = ending(browser, played(players=("Ana", "Bo")))
    tab.click("more-offers")
    assert tab.texts(".more-offers button") == ["Compare the sheets", "Share"]
    tab.click("share-result")
    assert tab.texts(".more-offers button")[1] == "Copied"


@pytest.mark.parametrize(
    ("match", "others", "outcome"),
    [
        (played(), [], "ordinary"),
        (played(), [scored(5)], "best"),
        (played(helped=True), [scored(5)], "ordinary"),
        (scored(9, 20, players=("Ana", "Bo")), [], "win"),
        (scored(20, 20, players=("Ana", "Bo")), [], "ordinary"),
        (against_bip(wins=True), [], "win"),
        (against_bip(wins=False), [scored(5), scored(5, players=["Bo"])], "loss"),
        (played(rivals=(played(players=["Bo"]).record,)), [], "ordinary"),
    ],
)
def test_an_outcome_is_sent_as_the_game_ends_and_not_after_a_reload(
    browser, monkeypatch, match, others, outcome
):
    sent = []
    monkeypatch.setattr(update, "Ended", lambda outcome: sent.append(outcome) or Ended(outcome))
    tab = ending(browser, match.rewound(len(match.moves) - 1), *others)
    tab.do(tab.app.send, PlayMove(match.moves[-1]), wait=1)
    assert sent == [outcome]
    assert tab.reload().one(".ending")["data-outcome"] == outcome
    assert sent == [outcome]
