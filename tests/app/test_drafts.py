"""Sheets that are edited and not saved."""

import pytest

from tests.app.sheets import change, chosen_game
from yams.rules import GAMES


@pytest.fixture
def tab(browser):
    tab = browser.open()
    tab.click("new-game")
    return tab


def own_games(tab):
    """The entries of More games after the built-in ones. It stays open."""
    tab.from_menu("new-game")
    tab.click("more-games")
    return tab.texts(".catalogue b")[len(GAMES) :]


def draft(tab, name="", throws="4"):
    tab.choose_game("Yams")
    change(tab, name, throws)
    tab.click("close")


def test_every_draft_outlives_a_reload_with_its_name(tab):
    draft(tab, "Ours")
    assert chosen_game(tab) == "Ours, not saved"
    draft(tab, throws="2")
    tab = tab.reload()
    assert own_games(tab) == ["Yams, house rules", "Ours, not saved"]
    tab.press("Ours")
    tab.click("house-rules")
    assert (tab.one('[name="name"]')["value"], "Throws: 4" in tab.text()) == ("Ours", True)


def test_a_name_typed_before_any_change_is_kept(tab):
    tab.click("house-rules")
    tab.enter("name", "Ours")
    tab.click("close")
    assert chosen_game(tab) == "Yams"
    tab.click("house-rules")
    assert tab.one('[name="name"]')["value"] == "Ours"


def test_a_draft_that_passes_through_another_leaves_it(tab):
    draft(tab)
    draft(tab)
    change(tab, throws="5")
    assert len(own_games(tab)) == 2


def test_saving_one_draft_leaves_the_others_and_those_of_another_tab(browser, tab):
    other = browser.open()
    other.click("new-game")
    draft(tab, "One")
    draft(other, "Two", throws="2")
    draft(tab, "Three", throws="5")
    tab.click("house-rules")
    tab.click("save")
    assert own_games(tab) == ["Three", "Two, not saved", "One, not saved"]


def test_a_draft_is_discarded_and_undo_brings_it_back(browser, tab):
    change(tab, "Ours")
    tab.click("save")
    change(tab, "Ours", throws="2")
    tab.click("discard")
    assert ("Throws: 4" in tab.text(), browser.settings["drafts"]) == (True, [])
    tab.click("undo-edit")
    assert own_games(tab) == ["Ours", "Ours, changed"]


def test_the_single_draft_of_an_earlier_release_stays_beside_new_ones(browser):
    tab = browser.open(settings={"draft": GAMES["yamb"].to_dict() | {"throws": 2}})
    assert own_games(tab) == ["Professional Yamb, house rules"]
    tab.click("close")
    draft(tab)
    assert own_games(tab) == ["Yams, house rules", "Professional Yamb, house rules"]
    tab.press("Professional Yamb, house rules")
    tab.click("house-rules")
    tab.click("discard")
    assert own_games(tab) == ["Yams, house rules"]


def test_an_import_adds_its_drafts_once(new_browser, tab):
    draft(tab, "Ours")
    other = new_browser().open()
    other.click("new-game")
    draft(other, "Theirs", throws="2")
    other.from_menu("data")
    for _ in range(2):
        other.import_file({"games": [], "settings": tab.profile.settings})
    assert own_games(other) == ["Theirs, not saved", "Ours, not saved"]
