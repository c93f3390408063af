"""The table, the pad, the guide and the coach on sheets that are no built-in game."""

import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings

from app.storage.estimates import KEY
from app.text import i18n
from tests.positions import played
from tests.rules.sheets import sheets
from yams.coach import valuation_for
from yams.coach.play import advice
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES, Rules

WIDE = Rules.from_dict(
    {
        "name": "Wide",
        "boxes": [{"name": "threes", "face": 3}, {"name": "chance", "ways": [{"counts": "all"}]}],
        "columns": [{"name": f"free_{at}"} for at in range(1, 11)],
    }
)
SHORT = Rules.from_dict(GAMES["yams"].to_dict() | {"boxes": GAMES["yams"].to_dict()["boxes"][2:5]})
REPEATABLE = settings(
    deadline=None, derandomize=True, database=None, suppress_health_check=[*HealthCheck]
)


def new(rules, players=("Ana",), seed="pips", **notes):
    return Match.of(Record(rules, players, seed=seed, **notes))


def forget_estimates():
    advice.valuation_for.cache_clear()
    advice.solver_for.cache_clear()


@settings(REPEATABLE, max_examples=12)
@given(sheets(boxes=5, columns=3))
def test_a_random_sheet_is_played_to_the_end(new_browser, sheet):
    browser = new_browser()
    tab = browser.open(match=new(Rules.from_dict(sheet), ("Ana", "Bo")))
    tab.finish()
    game = Match.of(browser.record).game
    assert game.over
    assert tab.total == max(it.total for it in game.scorecards)
    tab.from_menu("games")
    assert len(tab.all(".history .entry")) == 1


@settings(REPEATABLE, max_examples=15)
@given(sheets())
def test_a_random_sheet_is_drawn_explained_and_opened_in_the_editor(new_browser, sheet):
    rules = Rules.from_dict(sheet)
    tab = new_browser().open(match=new(rules, ("Ana", "Bo"), seed=None))
    assert len(tab.all("tbody tr:not(.sum)")) == len(rules.boxes)
    tab.from_menu("rules")
    assert f"Throw {rules.dice} dice" in tab.text()
    tab.from_menu("new-game")
    tab.click("more-games")
    tab.click("pick-game", len(GAMES))
    tab.click("house-rules")
    for box in rules.boxes:
        tab.click("open-box", box.name)
        assert tab.text(".preview").endswith(".")
        tab.click("close")
    for at in range(len(rules.columns)):
        tab.click("open-column", at)
        assert tab.text(".preview").endswith(".")
        tab.click("close")


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_each_game_has_a_guide_in_each_language(browser, name, language):
    tab = browser.open(match=new(GAMES[name], seed=None), language=language)
    tab.from_menu("rules")
    assert len(tab.all(".terms dd")) >= len(GAMES[name].boxes)
    assert ("Throw" in tab.text()) == (language == "en")


def test_beside_many_columns_a_box_is_chosen_first_and_then_its_column(browser):
    tab = browser.open(match=new(WIDE))
    assert not tab.all(".offer-tile")
    tab.click("roll")
    assert [it["aria-label"] for it in tab.all(".offer-tile")] == ["Chance, 16", "Threes, 9"]
    tab.click("offer", "threes")
    tab.press("Free 10 9")
    assert (tab.screens, tab.written) == ([], {"free_10/threes": 9})
    tab.click("roll")
    tab.click("offer", "threes")
    assert len(tab.all(".column-choices button")) == 9


def test_the_coach_studies_a_sheet_once_and_shows_how_far_it_is(browser, monkeypatch):
    monkeypatch.setattr("app.shared.coaching.SLICE_IN_PLAY", -1)  # It rests after every step.
    forget_estimates()
    tab = browser.open(match=new(SHORT))
    tab.click("roll", wait=0)
    tab.click("hint", wait=0.01)
    assert (len(tab.faces), len(tab.all(".note progress")), tab.all("[data-hint]")) == (5, 1, [])
    tab.wait(5)
    hint = tab.text("[data-hint]")
    assert ("(estimate)" in hint, tab.all("progress")) == (True, [])

    forget_estimates()
    tab = tab.reload()
    assert valuation_for(SHORT).is_prepared
    tab.click("hint", wait=0)
    assert tab.text("[data-hint]") == hint


@pytest.mark.parametrize("damage", ["{", "[1]", "short"])
def test_a_damaged_study_is_done_again(browser, damage):
    forget_estimates()
    browser.open(match=new(SHORT)).wait(5)
    whole = browser.local[KEY]
    short = json.dumps({key: numbers[1:] for key, numbers in json.loads(whole).items()})
    browser.local[KEY] = short if damage == "short" else damage
    forget_estimates()
    browser.open().wait(5)
    assert browser.local[KEY] == whole


def test_the_computer_plays_and_the_game_is_reviewed_and_counted(browser):
    tab = browser.open(match=new(SHORT, ("Ana", "Bot"), levels=(None, "perfect")))
    tab.finish()
    tab.click("review", wait=5)
    assert "Ana" in tab.text()
    assert not tab.all("progress")
    tab.from_menu("statistics")
    assert "Threes" in tab.text()


def test_a_renamed_yams_has_the_exact_coach_of_yams(browser):
    tab = browser.open(match=played(replace(GAMES["yams"], name="Ours"), moves=1))
    tab.click("hint")
    assert "(estimate)" not in tab.text('[data-hint="keep 3 3 3"]')
