"""My games and statistics."""

import pytest

from app.storage.archive import Archive
from tests.positions import played
from yams.match import Match
from yams.record import Record

DAYS = {"a": "2026-03-14T18:30:00+01:00", "b": "2026-03-15T09:00:00+01:00"}
GAMES = [
    played("yams", ["Ana", "Bot"], seed, levels=(None, "casual"), helped=seed == "b", started=day)
    for seed, day in DAYS.items()
]
TOTALS = [match.game.total(0) for match in GAMES]


def with_games(browser, games):
    tab = browser.open()
    tab.from_menu("data")
    tab.import_file({"format": 1, "games": [match.record.to_data() for match in games]})
    return tab


@pytest.fixture
def tab(browser):
    return with_games(browser, GAMES)


def test_a_finished_game_opens_its_sheets_and_its_review(tab):
    tab.from_menu("games")
    assert tab.texts(".history small") == ["15 Mar 2026 · with help", "14 Mar 2026"]
    tab.click("look-up")
    assert tab.texts("tfoot td") == list(map(str, GAMES[1].game.totals))
    tab.click("review", wait=60)
    assert tab.texts(".account dd")[-1] == str(TOTALS[1])


def test_a_game_is_deleted_only_after_a_question(tab):
    tab.from_menu("games")
    tab.click("look-up")
    assert not tab.all('[data-action="delete"]')
    tab.click("ask")
    tab.click("delete")
    assert tab.texts(".history small") == ["14 Mar 2026"]


def test_deleting_the_game_on_the_table_deals_a_new_one(browser):
    tab = browser.open(match=played(moves=1))
    tab.from_menu("games")
    for control in ("look-up", "ask", "delete"):
        tab.click(control)
    assert (tab.screens, tab.all(".history li")) == (["My games"], [])
    tab.click("close")
    assert tab.faces == browser.record.moves == ()


@pytest.mark.parametrize("control", ["look-up", "resume"])
def test_a_game_that_has_gone_from_the_list_says_so(browser, control):
    tab = with_games(browser, [played(moves=1)])
    tab.from_menu("games")
    for store in browser.database.stores.values():
        store.clear()
    tab.click(control)
    assert tab.text('[role="alert"]') == "That game can no longer be opened."
    assert not tab.all(".history li")


def test_games_are_listed_thirty_at_a_time(browser):
    tab = with_games(browser, [played(seed=str(seed), moves=1) for seed in range(31)])
    tab.from_menu("games")
    assert len(tab.all(".history li")) == 30
    tab.click("more")
    assert (len(tab.all(".history li")), tab.all('[data-action="more"]')) == (31, [])


def test_statistics_add_the_games_up(tab):
    tab.from_menu("statistics")
    assert tab.texts(".totals b") == ["2", str(TOTALS[0]), f"{sum(TOTALS) / 2:.1f}", "0%"]
    assert "Pixel · Casual" in tab.texts(".figures th")
    assert tab.text("summary + p:not(.legend)").startswith("Nothing unusual")


def test_statistics_own_up_to_unusual_dice(browser):
    turns = [("roll 6 6 6 6 6", f"score {cell}") for cell in GAMES[0].game.rules.cells]
    tab = with_games(browser, [Match.of(Record("yams", ("Ana",), sum(turns, ())))])
    tab.from_menu("statistics")
    assert tab.text("summary + p:not(.legend)").endswith(
        "uneven. Fair dice do that to <1% of players."
    )


def test_statistics_are_of_one_player_at_a_time(browser):
    tab = browser.open()
    tab.from_menu("statistics")
    assert tab.text("p") == "Finish a game, and your statistics begin here."
    match = played(players=["Ana", "Bo"])
    tab = with_games(browser, [match])
    tab.from_menu("statistics")
    for seat, name in enumerate(match.game.players):
        tab.choose("career", f"{name} · Yams")
        assert tab.texts(".totals b")[1] == str(match.game.total(seat))


def test_after_a_bug_in_a_review_the_statistics_come_back(tab, monkeypatch):
    monkeypatch.setattr(Archive, "keep_review", lambda *_: 1 / 0)
    tab.from_menu("statistics")
    tab.wait(60)
    assert "ZeroDivisionError" in tab.page.errors.pop()
    tab.click("close")
    assert tab.text(".totals b") == "2"
