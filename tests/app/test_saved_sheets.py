"""Sheets from the editor: saving them under a name, and giving them to a friend."""

import json
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from tests.app.sheets import change, chosen_game
from tools.build.work import ROOT
from yams.formats.links import sheet_link
from yams.rules import GAMES, rules_for

PROBLEM = '[role="alert"]'


@pytest.fixture
def tab(browser):
    tab = browser.open()
    tab.click("new-game")
    return tab


def test_a_sheet_is_saved_by_name_and_read_during_the_game(browser, tab):
    tab.choose_game("Classic Yamb")
    change(tab, "Baka's <rules>")
    tab.press("Add a column")
    tab.press("Directed")
    tab.press("Directed")
    tab.switch("columns 4 solo?")
    tab.press("Done")
    tab.click("save")
    tab.click("solo")
    assert "for 2 to 8 players, not 1" in tab.text(PROBLEM)
    tab.click("friends")
    tab.click("start")
    tab.from_menu("rules")
    assert "up to 3 times" in tab.text()
    assert "Directed" in tab.text()

    tab = tab.reload()
    tab.click("new-game")
    assert chosen_game(tab) == "Baka's <rules>"
    tab.choose_game("Classic Yamb")
    tab.click("solo")
    assert browser.record.to_data()["rules"] == "yamb-classic"


def test_only_changed_and_named_rules_are_saved_and_they_can_be_forgotten(browser, tab):
    change(tab, throws="3")
    tab.click("save")
    assert tab.text(PROBLEM) == "These are the plain rules: change one first."
    tab.click("close")
    change(tab)
    tab.click("save")
    assert tab.text(PROBLEM) == "Give these rules a name."
    tab.enter("name", "Ours")
    tab.click("save")
    assert chosen_game(tab) == "Ours"
    tab.click("house-rules")
    tab.click("forget")
    tab.click("close")
    assert browser.settings["house_rules"] == {}
    tab.click("solo")
    assert browser.record.rules.throws == 4


def test_an_unsaved_sheet_outlives_a_reload(tab):
    change(tab)
    tab = tab.reload()
    tab.click("new-game")
    tab.click("more-games")
    tab.press("Yams, house rules")
    tab.click("solo")
    assert tab.profile.record.rules.throws == 4


def test_sheets_saved_in_another_tab_are_kept(browser, tab):
    other = browser.open()
    other.click("new-game")
    for each, name in ((other, "Theirs"), (tab, "Ours")):
        change(each, name)
        each.click("save")
    assert list(browser.settings["house_rules"]) == ["Theirs", "Ours"]


def test_a_named_sheet_is_kept_on_done_and_replaced_only_on_request(browser, tab):
    for throws in "42":
        change(tab, "Ours", throws)
        tab.click("done")
    assert "Other rules are saved as Ours" in tab.text(PROBLEM)
    assert browser.settings["house_rules"]["Ours"]["sheet"]["throws"] == 4
    tab.click("replace")
    tab.click("solo")
    tab.finish()
    tab.from_menu("games")
    assert tab.text(".history .entry").startswith("Ours")
    tab.from_menu("statistics")
    assert "Ours" in tab.text()


def test_house_rules_saved_by_the_first_release_are_played_and_open_in_the_editor(browser):
    saved = {"rules": "yamb-classic", "options": {"dice": 5, "triling": True}}
    tab = browser.open(settings={"house_rules": {"Baka": saved}})
    tab.click("new-game")
    tab.choose_game("Baka")
    tab.click("house-rules")
    assert ("Dice: 5" in tab.text(), "Triling" in tab.text()) == (True, True)
    assert tab.one('[name="name"]')["value"] == "Baka"
    tab.click("done")
    tab.click("solo")
    assert browser.record.rules is rules_for(saved["rules"], saved["options"])
    assert browser.settings["house_rules"] == {"Baka": saved}
    tab.finish()
    tab.from_menu("games")
    assert tab.text(".history .entry").startswith("Classic Yamb, Baka")


def test_a_link_gives_a_friend_the_sheet_and_a_game_on_it(new_browser, tab):
    change(tab, "Ours")
    tab.press("Share this sheet")
    tab.press("Copy")
    link = urlsplit(tab.device.clipboard)
    friend = new_browser()
    for _ in range(2):
        theirs = friend.open(f"?{link.query}#{link.fragment}")
    assert (friend.record.rules.throws, list(friend.settings["house_rules"])) == (4, ["Ours"])
    theirs.click("new-game")
    theirs.choose_game("Ours")


def test_a_file_gives_a_friend_the_sheet_beside_their_own_of_that_name(new_browser, tab):
    change(tab, "Ours")
    tab.press("Share this sheet")
    tab.press("Download")
    theirs = new_browser().open()
    theirs.click("new-game")
    change(theirs, "Ours", throws="2")
    theirs.click("save")
    theirs.from_menu("data")
    theirs.import_file(tab.device.downloads["ours-sheet.json"].encode())
    saved = theirs.profile.settings["house_rules"].values()
    assert [entry["sheet"]["throws"] for entry in saved] == [2, 4]


def test_a_bad_sheet_in_a_file_is_refused_with_its_place(browser):
    tab = browser.open()
    tab.from_menu("data")
    tab.import_file({"name": "Ours", "boxes": [{"name": "seven", "ways": [{"alike": [4, 3]}]}]})
    assert "seven" in tab.text(PROBLEM)
    assert "yams:settings" not in browser.local


def test_a_link_to_a_sheet_for_two_seats_the_computer(browser):
    rules = replace(rules_for("yamb-classic", {"directed": True}), name="Ours", options={})
    browser.open(sheet_link("", rules))
    assert (browser.record.rules, browser.record.levels) == (rules, (None, "casual"))
    assert list(browser.settings["house_rules"]) == ["Ours"]


def test_a_sheet_in_settings_1_is_played(browser):
    settings = json.loads((ROOT / "tests/formats/settings-1-sheet.json").read_bytes())
    tab = browser.open(settings=settings)
    tab.click("new-game")
    tab.choose_game("Chez Mémé")
    tab.click("solo")
    assert "Deux paires" in tab.text(".grid")


def sheet(name, throws):
    return replace(rules_for("yams"), name=name, throws=throws)


@pytest.mark.parametrize("action", ["save", "done"])
@pytest.mark.parametrize("name", ["Yams", " yams ", "KNIFFEL", "Klasični  jamb", "yamb-classic"])
def test_no_sheet_is_saved_under_a_built_in_games_name(browser, tab, name, action):
    change(tab, name)
    tab.click(action)
    assert tab.text(PROBLEM) == "A built-in game has that name: choose another."
    assert "house_rules" not in browser.settings


def test_a_sheet_that_has_such_a_name_already_is_told_from_the_game(browser):
    saved = {"Yams": {"sheet": sheet("Yams", 4).to_dict()}}
    tab = browser.open(sheet_link("", sheet("Yams", 2)), settings={"house_rules": saved})
    tab.click("new-game")
    tab.click("more-games")
    assert tab.texts(".catalogue b")[len(GAMES) :] == ["Yams, house rules", "Yams (2)"]


@pytest.mark.parametrize("name", ["Generala", "yacht"])
def test_a_sheet_whose_name_a_game_has_since_taken_is_played_as_it_was_saved(browser, name):
    tab = browser.open(settings={"house_rules": {name: {"sheet": sheet(name, 4).to_dict()}}})
    tab.click("new-game")
    tab.choose_game(f"{name}, house rules")
    tab.click("solo")
    assert tab.app.state.game.rules is sheet(name, 4)


@pytest.mark.parametrize("name", ["Ours", "x" * 30])
def test_a_sheet_that_comes_again_under_its_number_is_not_saved_again(browser, name):
    stem = name[:25]
    numbered = f"{stem} (2)"
    for rules in (sheet(name, 4), sheet(name, 2), sheet(numbered, 2), sheet(numbered, 5)):
        browser.open(sheet_link("", rules))
    assert list(browser.settings["house_rules"]) == [name, numbered, f"{stem} (3)"]


def test_a_numbered_sheets_games_are_listed_under_its_number(browser):
    for throws in (4, 2):
        tab = browser.open(sheet_link("", sheet("Ours", throws)))
        tab.finish()
    tab.from_menu("statistics")
    assert sorted(tab.texts("option")) == ["Player · Ours", "Player · Ours (2)"]
