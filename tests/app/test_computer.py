"""The computer's turns."""

import pytest

from app.core.actions import VisibilityChanged
from yams.coach.play.opponent import choose
from yams.match import Match
from yams.record import Record


def against(level):
    """Ana has thrown 3 5 3 3 2, and the computer is next."""
    return Match.of(Record("yams", ("Ana", "Bot"), seed="pips", levels=(None, level))).roll()


@pytest.fixture
def tab(browser):
    tab = browser.open(match=against("perfect"))
    tab.click("cell", "threes", wait=0)
    return tab


@pytest.mark.parametrize("level", ["beginner", "perfect"])
def test_in_a_whole_game_each_of_its_decisions_is_that_of_its_level(browser, level):
    tab = browser.open(match=against(level))
    tab.finish()
    match = Match.of(browser.record)
    played = zip(match.positions, match.record.moves, strict=False)
    decisions = [(game, move) for game, move in played if game.seat and not game.turn.awaits_roll]
    assert len(decisions) > 13
    assert all(move == str(choose(game, level)) for game, move in decisions)
    assert not match.record.helped


def test_it_plays_in_the_open_and_an_undo_replays_it_on_the_same_dice(browser, tab):
    held = set()
    while tab.all('[data-action="skip"]'):
        held |= tab.held
        assert not tab.all("[data-playable], [data-die]:not([disabled])")
        tab.wait(0.5)
    assert held
    assert tab.text(".detail").startswith("Bot: ")
    first = browser.record
    tab.click("undo")
    assert (tab.faces, browser.record.helped) == ((3, 5, 3, 3, 2), True)
    tab.click("cell", "chance")
    tab.click("skip")
    assert browser.record.moves[2:] == first.moves[2:]


def test_an_undo_during_its_turn_stops_it(browser, tab):
    tab.wait(1)
    tab.click("undo")
    tab.wait(60)
    assert browser.record.moves == ("roll 3 5 3 3 2",)


@pytest.mark.parametrize(("pace", "pause"), [("slow", 1.5), ("normal", 0.85), ("fast", 0.3)])
def test_it_pauses_before_each_step(browser, pace, pause):
    tab = browser.open(match=against("casual"), settings={"pace": pace})
    tab.click("cell", "threes", wait=pause - 0.01)
    assert not tab.faces
    tab.wait(0.02)
    assert tab.faces


def test_faster_and_slower_change_the_setting(browser, tab):
    tab.click("hurry")
    assert (browser.settings["pace"], tab.text('[data-action="hurry"]')) == ("fast", "Slower")
    tab.click("hurry")
    assert (browser.settings["pace"], tab.text('[data-action="hurry"]')) == ("normal", "Faster")


def test_it_waits_behind_a_screen_and_in_a_hidden_tab(browser, tab):
    tab.click("menu")
    tab.wait(60)
    tab.click("close")
    tab.send(VisibilityChanged(hidden=True))
    tab.wait(60)
    assert len(browser.record.moves) == 2
    tab.send(VisibilityChanged(hidden=False))
    tab.wait(60)
    assert tab.text(".detail").startswith("Bot: ")


def test_skip_lasts_until_a_person_is_to_play(browser):
    record = Record("yams", ("A", "B", "Cy"), seed="pips", levels=("casual", "strong", None))
    tab = browser.open(match=Match.of(record))
    tab.click("skip")
    assert tab.text(".headline") == "Cy"
    tab.click("roll")
    tab.click("cell")
    assert (tab.text(".headline"), tab.faces) == ("A", ())


def test_at_a_level_that_does_not_exist_it_says_so_and_plays_on(browser):
    tab = browser.open(match=against("grandmaster"))
    tab.click("cell", "threes")
    tab.click("skip")
    assert "The computer plays on without the coach" in tab.text(".note")
    assert tab.text(".detail").startswith("Bot: ")


def test_a_change_of_pace_does_not_hold_it_up(tab):
    for _ in range(5):
        tab.click("hurry")
    assert tab.faces


def test_faster_then_slower_comes_back_to_a_slow_pace(browser):
    tab = browser.open(match=against("casual"), settings={"pace": "slow"})
    for control in ("cell", "hurry", "hurry"):
        tab.click(control)
    assert browser.settings["pace"] == "slow"
