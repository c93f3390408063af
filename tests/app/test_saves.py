"""Storage that fails, and tabs that share it. `e2e/test_saves.py` has the real faults."""

import json

from app.core.actions import CheckOtherTabs
from app.features.practice.actions import Practise
from tests.positions import played

PIPS = "?rules=yams&seed=pips"


def test_a_whole_game_is_played_with_both_stores_failing_and_can_be_exported(browser):
    browser.local.full = browser.database.broken = True
    tab = browser.open(PIPS)
    tab.finish()
    assert "not being saved" in tab.text(".note")
    total = tab.total
    tab.from_menu("games")
    assert tab.text(".standing") == f", Player {total}"
    tab.from_menu("data")
    tab.click("export-all")
    [text] = tab.device.downloads.values()
    assert [len(game["moves"]) for game in json.loads(text)["games"]] == [26]
    assert not browser.local


def test_what_full_storage_refused_is_written_with_the_first_move_that_finds_room(browser):
    tab = browser.open(PIPS)
    browser.local.full = True
    tab.play(["roll 3 5 3 3 2", "score threes"])
    assert "not being saved" in tab.text(".note")
    browser.local.full = False
    tab.click("roll")
    assert (tab.all(".note"), tab.reload().total) == ([], 9)


def test_with_the_database_failing_a_finished_game_stays_in_the_journal(browser):
    browser.database.broken = True
    tab = browser.open(PIPS)
    tab.finish()
    tab.click("rematch")
    tab = tab.reload()
    tab.from_menu("games")
    assert (tab.texts("h3"), len(tab.all(".history li"))) == (["Finished"], 1)


def test_a_finished_game_moves_to_the_database_once_another_is_begun(browser):
    tab = browser.open(match=played().undo())
    tab.finish()
    assert "prepared" in browser.database.stores["records"]
    tab.click("rematch")
    assert "yams:game:prepared" not in browser.local


def test_moves_that_reached_only_the_database_are_put_back(browser):
    tab = browser.open(PIPS)
    on_disk = dict(browser.local)
    tab.play(["roll 3 5 3 3 2", "keep 5"])
    browser.local.data = on_disk
    tab = browser.open()
    assert (tab.faces, tab.held) == ((3, 5, 3, 3, 2), {1})


def test_a_damaged_save_is_set_aside_and_counted(browser):
    browser.local.update({"yams:game:x": '{"rules": "ya', "yams:last": "x"})
    tab = browser.open()
    assert tab.text(".note") == "1 saved game was damaged, and has been set aside."
    tab.from_menu("data")
    assert "1 damaged save is kept" in tab.text()


def test_a_tab_follows_another(browser):
    tab, other = browser.open(match=played(moves=1)), browser.open()
    other.click("cell", "threes")
    tab.send(CheckOtherTabs())
    assert (tab.total, tab.text(".note")) == (9, "This game has moved on in another tab.")


def test_a_move_that_another_tab_has_overtaken_is_neither_stored_nor_announced(browser):
    tab, other = browser.open(match=played(moves=1)), browser.open()
    other.click("cell", "threes")
    tab.click("cell", "chance")
    assert (tab.written, browser.record.moves[-1]) == ({"threes": 9}, "score threes")
    assert (tab.display.announced, tab.device.cues) == ([tab.text(".note")], [])


def test_a_practice_goes_on_while_another_tab_plays_the_game_under_it(browser):
    tab, other = browser.open(match=played(moves=1)), browser.open()
    tab.send(Practise(played(moves=1).noting(id="")))
    other.click("cell", "threes")
    tab.send(CheckOtherTabs())
    tab.click("cell", "chance")
    assert (tab.written, browser.record.moves[-1]) == ({"chance": 16}, "score threes")
    tab.click("stop-practice")
    assert tab.written == {"threes": 9}


def test_a_reload_comes_back_to_the_tabs_own_game(browser):
    tab = browser.open(PIPS)
    tab.click("roll")
    browser.open("?rules=yamb").click("roll")
    assert (len(browser.open().faces), tab.reload().faces) == (6, (3, 5, 3, 3, 2))


def test_a_practice_leads_back_to_a_game_saved_under_another_id_and_does_not_copy_it(browser):
    tab = browser.open(PIPS)
    browser.open("?rules=yamb")  # That drops the first tab's save, as nothing was played in it.
    tab.finish()
    tab.send(Practise(played(moves=1).noting(id="")))
    tab.click("stop-practice")
    tab.from_menu("games")
    assert (tab.texts("h3"), len(tab.all(".history li"))) == (["Finished"], 1)
