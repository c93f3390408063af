"""New game."""

import pytest

from tests.app.sheets import change, chosen_game
from tests.positions import played
from yams.rules.games import ABOUT, GAMES, MAIN_GAMES, TITLES

PROBLEM = '[role="alert"]'
FEW_GAMES = 'label:has([name="rules"])'
COMPUTER = '[data-action="play-opponent"]'
AGAIN = '[data-action="same-players"]'


@pytest.fixture
def tab(browser):
    tab = browser.open("?rules=yams&seed=pips")
    tab.click("new-game")
    return tab


# The four choices


def test_it_has_four_choices_and_nothing_to_fill_in(tab):
    ways = [way["data-action"] for way in tab.all(".ways .entry")]
    assert ways == ["solo", "play-opponent", "friends", "real-dice"]
    assert tab.all(f'input:not([name="rules"]), select, {AGAIN}') == []


def test_solo_begins_the_owners_game_at_once(browser):
    tab = browser.open("?seed=pips", settings={"name": "Ana"})
    tab.click("new-game")
    tab.click("solo")
    assert (tab.screens, browser.record.players) == ([], ("Ana",))
    assert browser.record.seed not in (None, "pips")


def test_computer_shows_the_next_opponent_and_begins_that_game_at_once(browser, tab):
    assert tab.text(COMPUTER) == "Computer Bip · Beginner"
    assert tab.all(f"{COMPUTER} svg")
    tab.click("play-opponent")
    assert (tab.screens, browser.record.levels) == ([], (None, "beginner"))


def test_without_the_database_there_is_still_an_opponent_and_no_warning(browser):
    browser.database.broken = True
    tab = browser.open()
    tab.click("new-game")
    assert (tab.text(COMPUTER), tab.all(PROBLEM)) == ("Computer Bip · Beginner", [])


def test_the_ladder_is_one_tap_further_and_plays_the_game_chosen(browser, tab):
    tab.choose_game("Yatzy")
    tab.click("ladder")
    tab.click("play-opponent", "strong")
    assert (browser.record.rules.name, browser.record.levels) == ("yatzy", (None, "strong"))
    tab.click("new-game")
    assert chosen_game(tab) == "Yatzy"


@pytest.mark.parametrize(
    ("way", "label"),
    [("friends", "Again with the same players"), ("real-dice", "Again with real dice")],
)
def test_the_last_line_up_is_two_taps_away_even_after_a_solo_game(browser, tab, way, label):
    tab.click(way)
    if way == "real-dice":
        tab.click("add")
    tab.enter("name 0", "Ana")
    tab.enter("name 1", "Bo")
    tab.click("start")
    tab.start_game()
    tab = browser.open()
    tab.click("new-game")
    assert tab.text(AGAIN) == f"{label} Ana, Bo"
    tab.click("same-players")
    assert browser.record.players == ("Ana", "Bo")
    assert (browser.record.seed is None) == (way == "real-dice")


def test_the_game_under_way_waits_in_my_games(browser, tab):
    assert "will wait for you" not in tab.text()
    tab.click("close")
    tab.click("roll")
    tab.click("new-game")
    assert "will wait for you" in tab.text()
    tab.click("solo")
    assert tab.faces == ()
    tab.from_menu("games")
    tab.click("resume")
    assert (tab.screens, tab.faces) == ([], (3, 5, 3, 3, 2))


# The game


@pytest.mark.parametrize(
    ("language", "first"),
    [
        ("en", "Yams"),
        ("de", "Kniffel"),
        ("es", "Generala"),
        ("fr", "Yams français"),
        ("hr", "Klasični jamb"),
        ("sr-Latn", "Klasični jamb"),
    ],
)
def test_the_languages_own_game_comes_first(browser, language, first):
    tab = browser.open(language=language)
    tab.click("new-game")
    assert tab.texts(FEW_GAMES)[0] == chosen_game(tab) == first
    tab.click("more-games")
    assert tab.text(".catalogue b") == first


def test_until_a_game_is_begun_here_the_one_played_on_the_table_is_chosen(browser):
    tab = browser.open(match=played(moves=1), language="hr")
    tab.click("new-game")
    assert chosen_game(tab) == "Yams"


@pytest.mark.parametrize("name", [name for name in GAMES if name not in MAIN_GAMES])
def test_the_other_games_are_one_tap_further_each_with_a_line_about_it(browser, tab, name):
    assert tab.texts(FEW_GAMES) == ["Yams", "Professional Yamb", "Classic Yamb"]
    assert ABOUT["yams"] in tab.text()
    tab.click("more-games")
    tab.press(f"{TITLES[name]} {ABOUT[name]}")
    assert chosen_game(tab) == TITLES[name]
    tab.click("solo")
    assert browser.record.to_data()["rules"] == name


def test_the_game_last_played_is_kept_and_not_one_that_was_only_looked_at(tab):
    tab.choose_game("Yatzy")
    tab.click("solo")
    tab.click("new-game")
    tab.choose("rules", "Professional Yamb")
    assert tab.texts(FEW_GAMES) == ["Yams", "Professional Yamb", "Yatzy"]
    tab.from_menu("daily")
    tab.click("play")
    tab = tab.reload()
    tab.click("new-game")
    assert chosen_game(tab) == "Yatzy"


def test_a_sheet_of_ones_own_is_kept_too(tab):
    change(tab, "Ours")
    tab.click("save")
    tab.click("play-opponent")
    tab = tab.reload()
    tab.click("new-game")
    assert chosen_game(tab) == "Ours"


# The players


def test_players_are_added_named_and_removed_and_unnamed_ones_get_names(browser, tab):
    tab.click("friends")
    for _ in range(3):
        tab.click("add", "casual")
    tab.enter("name 1", " Bo ")
    tab.enter("level 2", "strong")
    assert tab.text('[name="level 2"] [selected]') == "Sigma · Strong"
    for _ in range(3):
        tab.click("add")
    assert not tab.all('[data-action="add"]')  # Eight are the most.
    for _ in range(3):
        tab.click("remove", 5)
    tab.click("start")
    assert browser.record.players == ("Player 1", "Bo", "Sigma", "Pixel 1", "Pixel 2")
    assert browser.record.levels == (None, None, "strong", "casual", "casual")
    tab.click("new-game")
    assert tab.text(f"{AGAIN} small") == "Player 1, Bo, Sigma +2"


def test_two_players_cannot_share_a_name_and_the_line_up_is_remembered(browser, tab):
    tab.click("friends")
    tab.enter("name 0", "Ana")
    tab.enter("name 1", "ana")
    tab.click("start")
    assert tab.text(PROBLEM) == "Two players have the same name."
    tab.enter("name 1", "Bo")
    assert not tab.all(PROBLEM)
    tab.click("start")

    tab = browser.open()
    tab.click("new-game")
    tab.click("friends")
    assert [field["value"] for field in tab.all(".seat input")] == ["Ana", "Bo"]
    assert "name" not in browser.settings  # Neither of two people is taken to own the device.


@pytest.mark.parametrize(("game", "top"), [("Yatzy", "Perfect"), ("Triple Yams", "Expert")])
def test_the_top_level_is_perfect_only_where_it_is(tab, game, top):
    tab.choose_game(game)
    tab.click("friends")
    tab.click("add", "casual")
    assert tab.texts("option")[-1] == f"Omega · {top}"


def test_real_dice_and_friends_share_their_people_and_keep_their_own_dice(browser, tab):
    tab.click("friends")
    tab.click("add", "casual")
    tab.enter("name 0", "Ana")
    tab.enter("name 1", "Bo")
    tab.click("start")
    for way, has_seed in (("real-dice", False), ("friends", True)):
        tab.click("new-game")
        tab.click(way)
        assert bool(tab.all('[data-action="add"][data-arg]')) == has_seed
        tab.click("start")
        record = browser.record
        assert (record.players, record.levels, bool(record.seed)) == (("Ana", "Bo"), (), has_seed)


def test_the_pad_has_a_seat_after_a_game_of_computers_alone(browser, tab):
    tab.click("friends")
    tab.click("add", "casual")
    for _ in range(2):
        tab.click("remove", 0)
    tab.click("start")
    tab.click("new-game")
    tab.click("real-dice")
    tab.click("start")
    assert (browser.record.players, browser.record.seed) == (("Player",), None)


def test_friends_has_a_seat_for_a_friend_after_a_game_against_a_computer(browser):
    lineup = {"rules": "yams", "players": ["Ana", ""], "levels": [None, "casual"], "moves": []}
    tab = browser.open(settings={"lineup": lineup | {"seed": ""}})
    tab.click("new-game")
    tab.click("friends")
    assert ([it["value"] for it in tab.all("input")], tab.all("select")) == (["Ana", ""], [])
