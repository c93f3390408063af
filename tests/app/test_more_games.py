"""Finding a game under More games, and reading its rules from there."""

import pytest

from app.features.new_game.search import found
from app.text.every_language import GAME_TITLES
from tests.app.sheets import change, chosen_game
from yams.rules import GAMES
from yams.rules.games import ABOUT, TITLES

LISTED = {rules: TITLES[name] for name, rules in GAMES.items()}


@pytest.fixture
def tab(browser):
    tab = browser.open()
    tab.click("new-game")
    return tab


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("Yahtzee", "yams-joker"),
        ("yaht", "yams-joker"),
        (" KNIFFEL ", "yams"),
        ("Jamb", "yamb-classic"),
        ("јамб", "yamb-classic"),
        ("jamb klasicni", "yamb-classic"),
        ("grosses yamb", "yamb-long"),
        ("Yam’s", "yams"),
        ("yatzy", "yatzy"),
        ("maxiyatzy", "maxi-yatzy"),
        ("dados", "generala"),
        ("latin america", "generala"),
    ],
)
def test_the_game_that_a_name_usually_means_comes_first(query, first):
    assert found(query, LISTED)[0].name == first


def test_every_title_in_every_language_finds_its_game_first():
    for name, titles in GAME_TITLES.items():
        assert {found(title, LISTED)[0].name for title in titles} == {name}


def test_with_nothing_typed_the_games_keep_their_order():
    assert found(" ", LISTED) == [*LISTED]


def test_a_game_is_found_read_about_and_chosen(tab):
    tab.click("more-games")
    tab.enter("query", "yahtzee")
    assert tab.texts(".catalogue b") == ["Yams with jokers", "Yams", "Triple Yams"]
    tab.click("read-rules", 0)
    assert tab.text(".prose p") == ABOUT["yams-joker"]
    tab.click("close")
    tab.click("pick-game", 0)
    assert chosen_game(tab) == "Yams with jokers"


def test_a_saved_sheet_is_found_by_its_name_and_an_unknown_name_leaves_every_game(tab):
    change(tab, "Mémé")
    tab.click("save")
    tab.click("more-games")
    tab.enter("query", "meme")
    assert tab.texts(".catalogue b") == ["Mémé"]
    tab.enter("query", "chess")
    assert tab.text('[role="status"]').startswith("No game has that name.")
    assert len(tab.texts(".catalogue b")) == len(GAMES) + 1
