"""Whose game it is, and whether it counts."""

import json

import pytest

from app.core.actions import CheckOtherTabs
from app.storage.store import GAME, Store
from tests.positions import played
from yams.match import Match

SOLO = played()


def with_games(browser, *matches, **settings):
    tab = browser.open(settings=settings)
    tab.from_menu("data")
    tab.import_file({"games": [match.record.to_data() for match in matches]})
    return tab


def best(tab):
    tab.from_menu("statistics")
    return tab.texts(".totals b")[:2]


def test_the_owner_is_a_setting_and_not_whoever_sat_first(browser):
    tab = browser.open()
    tab.from_menu("settings")
    tab.enter("name", "Ana")
    assert browser.record.players == ("Ana",)
    tab.click("close")
    tab.start_game("Bo")
    tab.start_game("Bo", "Ana")
    tab.from_menu("daily")
    tab.click("play")
    assert browser.record.players == ("Ana",)


def test_games_played_alone_before_the_owner_had_a_name_are_the_owners(browser):
    tab = with_games(browser, SOLO, played(players=["Player"], seed="b"), name="Ana")
    assert best(tab)[0] == "2"


def test_statistics_open_on_the_owner_with_the_wins_between_people(browser):
    tables = [played(players=["Ana", "Zed"], seed=seed, started="2026-03-01") for seed in "abc"]
    tab = with_games(browser, *tables, played(started="2026-03-02"), name="zed")
    tab.from_menu("statistics")
    assert tab.text("option[selected]") == "Zed · Yams"
    won = sum(it.game.places == (2, 1) for it in tables)
    row = next(it for it in tab.all(".figures tr") if "against" in it.get_text())
    assert row.select("th")[0].get_text() == "Zed against Ana"
    assert [it.get_text() for it in row.select("td")[1:]] == [str(won), "0", str(3 - won)]


def test_players_are_renamed_and_an_older_backup_changes_nothing(browser):
    match = played(players=["Ana", "Bo"], id="a")
    tab = with_games(browser, match)
    tab.from_menu("games")
    tab.click("look-up")
    tab.click("rename")
    for name, problem in ((" ", "needs a name"), ("ana", "the same name")):
        tab.enter("name 1", name)
        tab.click("keep-names")
        assert problem in tab.text(".problem")
    tab.enter("name 1", "Bob")
    tab.click("keep-names")
    assert tab.texts("thead tr:first-child bdi") == ["Ana", "Bob"]
    tab = with_games(browser, match)
    tab.from_menu("games")
    assert tab.texts(".standing bdi") == ["Ana", "Bob"]


@pytest.mark.parametrize("where", ["here", "in another tab", "once it is archived"])
def test_a_review_ends_undo(browser, where):
    tab = reviewer = browser.open(match=SOLO)
    assert tab.is_enabled("undo")
    if where != "here":
        reviewer = browser.open("?seed=other" if "archived" in where else "")
    reviewer.from_menu("games")
    reviewer.click("look-up")
    reviewer.click("review", wait=60)
    while tab.screens:
        tab.click("close")
    tab.send(CheckOtherTabs())
    assert (tab.is_enabled("undo"), tab.all(".note")) == (False, [])
    assert not tab.reload().is_enabled("undo")


def test_throwing_the_same_dice_in_another_game_marks_the_one_under_way(browser):
    tab = browser.open("?seed=pips")
    tab.click("roll")
    browser.open("?rules=yamb&seed=pips").click("roll")
    tab.from_menu("games")
    marks = sorted(text.rpartition(" · ")[2] for text in tab.texts(".history small"))
    assert marks == ["dice seen before", "with help"]


def test_a_game_rewritten_after_another_tab_archived_it_is_still_one_game_and_the_best(browser):
    tab = browser.open(match=SOLO)
    browser.open("?seed=other").from_menu("games")
    assert GAME + "prepared" not in browser.local
    tab.click("undo")
    tab.finish()
    assert best(tab) == ["1", str(SOLO.game.total(0))]


def test_a_copy_that_an_earlier_release_made_does_not_cost_the_original_its_best(browser):
    original = SOLO.noting(id="b", started="2026-03-14T18:30:00+01:00")
    tab = with_games(browser, original, original.noting(id="a", seen=True))
    assert best(tab)[1] == str(SOLO.game.total(0))


def test_a_rematch_after_a_practice_keeps_its_computer(browser):
    tab = browser.open(match=played("yams", ["Ana", "Bot"], levels=(None, "casual")))
    tab.click("review", wait=60)
    tab.choose("seat", "Bot")
    tab.click("retry")
    tab.finish()
    tab.click("rematch")
    assert (browser.record.players, browser.record.levels) == (("Bot", "Ana"), ("casual", None))


def test_games_under_way_are_listed_without_a_replay(browser, monkeypatch):
    match = played("yamb", moves=60)
    store = Store(browser.local, browser.database)
    for number in range(200):
        store.write_save(match.noting(id=f"g{number}").record, match.game, None)
    tab, replayed, replay = browser.open(), [], Match.of
    monkeypatch.setattr(Match, "of", lambda it: replayed.extend(it.moves) or replay(it))
    tab.from_menu("games")
    assert tab.texts(".standing b") == [str(match.game.total(0))] * 30
    assert (tab.text(".history small"), replayed) == (f"turn {match.game.turn.number}", [])


def test_the_first_releases_saves_are_all_listed_and_get_their_totals_ten_at_a_time(browser):
    match = played(moves=9)
    for number in range(15):
        browser.local[f"{GAME}g{number}"] = json.dumps(match.record.to_data())
    tab = browser.open()
    for count in (10, 15):
        tab.from_menu("games")
        assert len(tab.all(".history li")) == 15
        assert tab.texts(".standing b").count(str(match.game.total(0))) == count
