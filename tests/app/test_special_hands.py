"""What the table says of a served hand, a joker and a throw of every die, and of a served win."""

import pytest

from app.core.table import Table
from app.core.view import Decorations
from app.features.play.prompt import prompt
from app.ui.markup import text_of
from tests.positions import served_win
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES, Rules

FOURS = "roll 4 4 4 4 4"
JOKER = "Joker: any lower box gives its full points."
LONG_ENOUGH = 600


def said(rules, *moves, players=("Ana",)):
    match = Match.of(Record(rules, players, moves=moves))
    return text_of(prompt(Table.of(match), Decorations()))


def with_later_yams(**later):
    return Rules.from_dict(GAMES["yams-joker"].to_dict() | {"later_yams": later})


@pytest.mark.parametrize(
    ("later", "written", "words"),
    [
        ({"joker": True}, ["yams 50"], "Another Yams: +100. Joker: only Fours takes it."),
        ({"joker": True}, ["yams 0", "fours 8"], f"of 3 {JOKER}"),
        ({"joker": "free"}, ["yams 50"], "Another Yams: +100. No joker while Fours is open."),
        ({"joker": "free"}, ["yams 50", "fours 8"], f"Another Yams: +100. {JOKER}"),
        ({"joker": False, "paid": "upper"}, ["yams 50"], "Another Yams: +100 in Fours."),
        ({"joker": True, "paid": "upper"}, ["yams 50", "fours 8"], f"of 3 {JOKER}"),
        ({"joker": True}, [], "Hold dice and reroll, or write a box."),
    ],
)
def test_a_later_yams_is_told_as_its_rules_have_it(later, written, words):
    moves = [f"write {entry}" for entry in written]
    assert said(with_later_yams(points=100, **later), *moves, FOURS).endswith(words)


def test_a_hand_is_served_only_on_the_first_throw():
    full = "roll 2 2 5 5 5"
    assert "Served! Full house gives 5 points more" in said("generala", full)
    assert "Served" not in said("generala", full, "keep", full)
    assert "Served" not in said("generala", "write full_house 30", full)


def test_a_served_generala_is_said_to_win_only_against_someone():
    assert "win the game" in said("generala", FOURS, players=("Ana", "Bo"))
    assert "win the game" not in said("generala", FOURS)


def test_a_nominated_column_may_open_after_a_throw_of_every_die():
    columns = [
        {"name": "free"},
        {"name": "nominated", "access": "nominated", "or_all_thrown": True},
    ]
    rules, roll = Rules.from_dict(GAMES["yams"].to_dict() | {"columns": columns}), "roll 1 2 2 4 6"
    assert "or reroll every die" in said(rules, roll)
    assert "so Nominated is open too" in said(rules, roll, "keep", roll)
    assert "open too" not in said(rules, roll, "keep 6", roll)
    assert "open too" not in said(rules, roll, "nominate ones", "keep", roll)


def test_a_served_win_with_the_lower_total_is_a_win_everywhere(browser):
    match = served_win(levels=("beginner", None))
    assert match.game.total(1) < match.game.total(0)
    tab = browser.open(match=match)
    tab.wait(LONG_ENOUGH)
    assert tab.text(".ending h2") == "Bo wins: Generala, served"
    assert tab.one(".ending")["data-outcome"] == "win"
    assert tab.text(".ranking li").startswith("1. Bo, served")
    assert tab.all(".player:last-child .i-trophy")
    assert tab.text("[data-verdict] b") == f"Bo ({match.game.total(1)}):"
    assert "locked" not in tab.text("[data-verdict]")
    assert not tab.text(".personal-best")
    tab.click("review", wait=LONG_ENOUGH)
    assert tab.texts(".comparison thead th")[-2:] == ["Turns not played", "Total"]
    assert tab.texts(".comparison td:last-child") == list(map(str, match.game.totals))
    tab.click("close")
    tab.take_offer("share-result")
    assert "seen before" not in str(tab.device.clipboard or tab.device.shared)
    tab.from_menu("games")
    assert "Bo won, served" in tab.text(".history")


def test_the_pad_has_a_key_for_a_served_win_and_can_correct_it(browser):
    tab = browser.open(match=Match.of(Record("generala", ("Ana", "Bo"))))
    tab.click("pick-score", "straight")
    assert tab.texts(".scores button") == ["0", "20", "25, served"]
    tab.press("25")
    tab.click("pick-score", "generala")
    tab.press("50, served: wins")
    assert tab.text(".ending h2") == "Bo wins: Generala, served"
    tab.click("correct", "1 generala")
    assert tab.text('.scores [aria-current="true"]') == "50, served: wins"
    tab.press("50")
    assert not tab.all(".ending")
