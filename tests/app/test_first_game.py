"""The guided first game, and its offer."""

import json
import random

import pytest

from app.features.first_game.actions import BEFORE_GUIDED, LearnToPlay
from app.features.first_game.script import GuidedMatch
from app.features.first_game.tips import tip_for
from app.storage.store import GAME
from tests.app.guided import follow_tips, tip
from tests.positions import played
from yams.coach import recommend
from yams.coach.course import COURSES
from yams.match import Match
from yams.record import Record

OFFER = '[data-action="learn-to-play"]'
FOLLOWED = {"fives": 20, "large_straight": 40, "chance": 25, "ones": 0}


@pytest.fixture
def tab(browser):
    tab = browser.open()
    tab.click("learn-to-play")
    return tab


def games(browser):
    return {key: text for key, text in browser.local.data.items() if key.startswith(GAME)}


def test_it_is_offered_until_the_first_throw(browser):
    tab = browser.open().reload()
    assert tab.all(OFFER)
    assert browser.open().all(OFFER)
    tab.click("roll")
    assert not tab.all(OFFER)
    tab.start_game()
    assert not tab.all(OFFER)
    assert not tab.reload().all(OFFER)


@pytest.mark.parametrize("record", [Record("yamb", ("Ana",), seed="a"), Record("yams", ("Ana",))])
def test_it_is_not_offered_on_another_sheet_or_the_pad(browser, record):
    assert not browser.open(match=Match.of(record)).all(OFFER)


def test_the_offer_outlasts_a_look_but_not_a_guided_throw(tab):
    tab.click("stop-practice")
    tab.click("learn-to-play")
    tab.click("roll")
    tab.click("stop-practice")
    assert not tab.all(OFFER)
    assert not tab.reload().all(OFFER)


def test_touching_what_is_marked_plays_the_coachs_moves(tab):
    assert "The first dice are chosen" in tab.text("h1")
    said = [tip(tab) for _step in follow_tips(tab)]
    assert tab.written == FOLLOWED
    assert [words for words in said if "bonus of 35" in words]
    assert tab.text(".banner span") == "This game does not count."
    match = tab.app.state.match
    for game, move in zip(match.positions, match.moves, strict=False):
        assert game.turn.awaits_roll or move == recommend(game)[0].move


def test_a_wrong_die_is_marked_for_release(tab):
    tab.click("roll")
    tab.click("hold", 1)
    assert tip(tab) == "Tap a held die again to release it."
    assert [die["data-die"] for die in tab.all("[data-release]")] == ["1"]
    tab.click("roll")
    assert tab.faces[1] == 2
    assert tip(tab).startswith("Hold the dice that you like")
    assert not tab.all("[data-marked]")


def test_no_tip_speaks_of_a_box_that_was_filled_earlier(tab):
    for box in ("fours", "ones"):
        tab.click("roll")
        tab.click("cell", box)
    for _throw in range(3):
        tab.click("roll")
        assert "four" not in tip(tab)
    assert tab.faces == (6, 4, 4, 5, 6)


def test_whatever_is_played_a_tip_marks_only_what_can_be_done():
    chance = random.Random(0)
    for _game in range(200):
        match = GuidedMatch.of(Record("yams", ("Ana",), seed="a"))
        while found := tip_for(match, unfolded=False):
            turn = match.game.turn
            assert not found.marks.cell or found.marks.cell in turn.entries
            assert not (found.marks.hold or found.marks.release) or match.can_hold
            assert "roll" not in found.pointing or match.can_roll
            if match.can_hold and chance.random() < 0.5:
                match = match.hold(chance.randrange(5))
            elif match.can_roll and (turn.awaits_roll or chance.random() < 0.8):
                match = match.roll()
            else:
                match = match.play(f"score {chance.choice(turn.cells).name}")
        assert match.game.turn.number == 5


def test_later_dice_differ_from_game_to_game_and_get_hints_but_no_grades(tab):
    thrown = set()
    for _game in range(2):
        tab.send(LearnToPlay())
        list(follow_tips(tab))
        thrown.add(tab.faces)
    assert len(thrown) == 2
    tab.click("hint", wait=5)
    tab.click("play-move", wait=5)
    assert not tab.all(".grade")


def test_it_is_never_saved_and_leads_to_a_lesson_or_a_real_game(browser, tab):
    before = games(browser)
    tab.finish()
    tab.wait(10)
    assert games(browser) == before
    assert tab.one('[data-action="lesson"]')["data-arg"] == COURSES["yams"].principles[0].name
    assert not tab.all('[data-verdict], [data-action="challenge"], [data-action="share"]')
    tab.press("Play a real game")
    tab.click("roll")
    assert len(games(browser)) == 1
    assert len(browser.record.moves) == 1


def test_a_game_under_way_comes_back_whole(browser):
    tab = browser.open(match=played("yamb", moves=9))
    before, written = games(browser), tab.written
    tab.send(LearnToPlay())
    tab = tab.reload()
    tab.finish()
    tab.press("Back to your game")
    assert (games(browser), tab.written) == (before, written)


def test_leaving_opens_the_screen_that_it_was_begun_on(browser):
    tab = browser.open()
    tab.click("menu")
    screens = tab.screens
    tab.send(LearnToPlay())
    assert tab.screens == []
    tab.click("stop-practice")
    assert tab.screens == screens


def test_a_reload_goes_on_from_the_same_dice_until_it_is_left(tab):
    tab.take_turn()
    tab.click("roll")
    tab.click("hold", 3)
    before = tab.faces, tab.held, tab.written, tip(tab)
    tab = tab.reload()
    assert (tab.faces, tab.held, tab.written, tip(tab)) == before
    tab.click("stop-practice")
    assert not tab.reload().all(".guided")


@pytest.mark.parametrize("text", ["{", "[]", json.dumps({"format": 99})])
def test_a_reload_that_cannot_be_read_shows_the_real_game(browser, text):
    game_id = browser.open(match=played(moves=1)).page.game_id
    tab = browser.open(reloaded=game_id + BEFORE_GUIDED + text)
    assert tab.faces
    assert not tab.all(".guided")
