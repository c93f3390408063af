"""New game."""

import pytest

from yams.rules.games import ABOUT, GAMES, MAIN_GAMES, TITLES

PROBLEM = '[role="alert"]'


@pytest.fixture
def tab(browser):
    tab = browser.open("?rules=yams&seed=pips")
    tab.click("new-game")
    return tab


def chosen_game(tab):
    return tab.text('label:has([name="rules"][checked])')


def test_players_are_added_named_and_removed_and_unnamed_ones_get_names(browser, tab):
    for level in (None, "casual", "casual", "casual"):
        tab.click("add", level)
    tab.enter("name 1", " Bo ")
    tab.choose("level 2", "Strong (avg. 235)")
    for _ in range(3):
        tab.click("add")
    assert not tab.all('[data-action="add"]')  # Eight are the most.
    for _ in range(3):
        tab.click("remove", 5)
    tab.click("start")
    assert browser.record.players == ("Player 1", "Bo", "Strong", "Casual 1", "Casual 2")
    assert browser.record.levels == (None, None, "strong", "casual", "casual")


def test_the_computer_does_not_play_on_the_pad(browser, tab):
    tab.click("add", "casual")
    tab.switch("real_dice")
    assert not tab.all("select")
    tab.click("start")
    assert (browser.record.seed, browser.record.levels) == (None, ())


def test_two_players_cannot_share_a_name_and_the_line_up_is_remembered(browser, tab):
    tab.click("add")
    tab.enter("name 0", "Ana")
    tab.enter("name 1", "ana")
    tab.click("start")
    assert tab.text(PROBLEM) == "Two players have the same name."
    tab.enter("name 1", "Bo")
    assert not tab.all(PROBLEM)
    tab.click("start")

    tab = browser.open()
    tab.click("new-game")
    assert [field["value"] for field in tab.all(".seat input")] == ["Ana", "Bo"]
    assert "name" not in browser.settings  # Neither of two people is taken to own the device.


def test_the_game_under_way_waits_in_my_games(browser, tab):
    assert "will wait for you" not in tab.text()
    tab.click("close")
    tab.click("roll")
    tab.click("new-game")
    assert "will wait for you" in tab.text()
    tab.click("start")
    assert tab.faces == ()
    tab.from_menu("games")
    tab.click("resume")
    assert (tab.screens, tab.faces) == ([], (3, 5, 3, 3, 2))


@pytest.mark.parametrize("name", [name for name in GAMES if name not in MAIN_GAMES])
def test_the_other_games_are_one_tap_further_each_with_a_line_about_it(browser, tab, name):
    assert tab.texts('label:has([name="rules"])') == ["Yams", "Professional Yamb", "Classic Yamb"]
    assert "Yahtzee and Kniffel" in tab.text()
    tab.click("more-games")
    tab.press(f"{TITLES[name]} {ABOUT[name]}")
    assert chosen_game(tab) == TITLES[name]
    tab.click("start")
    assert browser.record.to_data()["rules"] == name


@pytest.mark.parametrize(("game", "top"), [("Yatzy", "Perfect"), ("Triple Yams", "Expert")])
def test_the_top_level_is_perfect_only_where_it_is(tab, game, top):
    tab.click("more-games")
    tab.press(game)
    assert tab.texts("option")[-1].startswith(f"{top} (avg. ")


def test_the_menu_opens_the_pad_for_the_last_people_and_new_game_does_not(browser, tab):
    tab.click("add")
    tab.enter("name 0", "Ana")
    tab.enter("name 1", "Bo")
    tab.click("start")
    tab.click("new-game")
    tab.switch("real_dice")
    tab.click("start")
    assert (browser.record.players, browser.record.seed) == (("Ana", "Bo"), None)
    tab.click("new-game")
    tab.click("start")
    assert browser.record.players == ("Ana", "Bo")
    assert browser.record.seed


def test_the_pad_has_a_seat_after_a_game_of_computers_alone(browser, tab):
    tab.choose("level 0", "Strong (avg. 235)")
    tab.click("start")
    tab.click("new-game")
    tab.switch("real_dice")
    tab.click("start")
    assert (browser.record.players, browser.record.seed) == (("Player",), None)
