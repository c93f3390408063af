"""The sheet on the table: its bonus counter, several players, and their names."""

import pytest

from app.ui.widgets import player_name
from tests.positions import played
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES, Rules

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")


def classic(*entries):
    return Match.of(Record("yamb-classic", ("Ana",), tuple(f"write {it}" for it in entries), "a"))


@pytest.mark.parametrize(
    ("entries", "counter"),
    [
        ([], ["Bonus: Down", "60 points needed"]),
        (["down/ones 3", "free/sixes 18"], ["Bonus: Free", "42 points needed"]),
        (["free/sixes 30", "free/fives 25", "free/fours 8"], ["Bonus: Down", "60 points needed"]),
        (["free/sixes 6", "free/fives 0", "free/fours 0"], ["Bonus: Down", "60 points needed"]),
    ],
)
def test_classic_yamb_has_one_counter_for_the_nearest_bonus_still_to_win(browser, entries, counter):
    tab = browser.open(match=classic(*entries))
    assert tab.texts(".summary .bonus > *") == counter


def test_yambs_bonus_row_shows_only_what_is_won_or_lost(browser):
    lost = [f"down/{box} 0" for box in UPPER]
    tab = browser.open(match=classic(*lost, "free/sixes 30", "free/fives 25", "free/fours 8"))
    assert tab.texts(".upper .sum:last-child > *") == ["Bonus", "out of reach", "+30", "", ""]


@pytest.mark.parametrize(
    ("turn", "counter"),
    [(1, ["Down", "1 / 12"]), (24, ["Free", "12 / 12"]), (37, ["Nominated", "1 / 12"])],
)
def test_professional_yamb_names_the_column_in_play(browser, turn, counter):
    tab = browser.open(match=played("yamb", until=lambda game: game.turn.number == turn))
    assert tab.texts(".summary .turn > *") == counter


def with_columns(*columns):
    sheet = GAMES["yams"].to_dict() | {"name": "Own", "options": None, "columns": list(columns)}
    return played(Rules.from_dict(sheet), moves=0)


def test_a_column_has_a_sign_for_each_of_its_rules(browser):
    last = {"name": "last", "order": "down", "last": True}
    nominated = {"name": "nominated", "access": "nominated", "or_all_thrown": True}
    tab = browser.open(match=with_columns(last, nominated))
    signs = [it["class"] for it in tab.all("thead tr:first-child .signs .icon")]
    assert signs == [f"icon i-{name}" for name in ("last", "down", "nominated", "dice")]


def test_a_multiplier_is_shown_whatever_else_its_column_does(browser):
    down = GAMES["yamb"].to_dict()["columns"][0]
    tab = browser.open(match=with_columns(down | {"times": 2}, {"name": "free", "times": 3}))
    assert tab.texts("thead tr:first-child th") == ["Box", "×2Down", "×3Free"]
    assert tab.all("thead .i-down")


def test_so_is_that_of_a_sheets_only_column(browser):
    tab = browser.open(match=with_columns({"name": "free", "times": 2}))
    assert tab.text(".summary .turn dt") == "Free ×2"
    assert tab.texts("tfoot tr:first-child > *") == ["Multiplier", "×2"]


def test_one_column_sheets_stand_side_by_side_and_only_the_one_in_play_has_the_hooks(browser):
    tab = browser.open(match=played(players=["Ana", "Bo", "Cy"], moves=1))
    tab.click("cell", "threes")
    tab.click("roll")
    assert tab.texts("thead tr:first-child .player-name") == ["Ana", "Bo", "Cy"]
    assert tab.texts("tfoot td") == ["9", "0", "0"]
    assert (len(tab.all("[data-cell]")), len(tab.all("[data-playable]"))) == (13, 13)
    assert (tab.text("thead [aria-current]"), tab.written) == ("Bo", {})


@pytest.mark.parametrize("rules", ["yams", "yamb-classic"])
def test_another_players_sheet_says_whose_it_is_and_has_a_way_back(browser, rules):
    tab = browser.open(
        match=played(rules, ["Ana", "Bo"], until=lambda it: it.seat and it.turn.dice)
    )
    tab.click("look", 0)
    assert tab.text(".note") == "Sheet of Ana Back to Bo"
    assert (len(tab.written), tab.all("[data-playable]")) == (1, [])
    assert tab.all("[data-sheet][data-visiting]")
    tab.click("look", tab.one(".note button")["data-arg"])
    assert (tab.written, tab.all(".note, [data-visiting]")) == ({}, [])


def test_the_start_that_names_share_is_the_part_that_is_cut_short():
    names = ["Player 1", "Player 2", "Ana", "Ana Maria", "Alan"]
    parts = [[part.children[0] for part in player_name(name, names).children] for name in names]
    assert parts == [["Player ", "1"], ["Player ", "2"], ["Ana"], ["Ana", " Maria"], ["Alan"]]
