"""The old notebook: typing past games, and importing them."""

import json

import pytest

from app.features.notebook.actions import OpenNotebook
from app.storage.database import PAST
from tests.app.fakes import File
from tests.positions import played
from yams import read_file
from yams.history.past import past_games_in

PROBLEM = '[role="alert"]'
CSV = b"Date;Ana;Bo\n4.8.2019;245;198\n4.8.2019;245;198\n5.8.2019;200;201\n"


def notebook(browser, **options):
    tab = browser.open(**options)
    tab.send(OpenNotebook())
    return tab


@pytest.fixture
def tab(browser):
    return notebook(browser)


def type_game(tab, *totals, day="", names=()):
    if day:
        tab.enter("date", day)
    for kind, texts in (("name", names), ("total", totals)):
        for row, text in enumerate(texts):
            tab.enter(f"past-{kind}-{row}", str(text))


def fields(tab):
    return [field["value"] for field in tab.all('[name="date"], .past-scores input')]


def listed(tab):
    return [int(total) for total in tab.texts(".history b")]


def import_csv(tab, data=CSV):
    tab.enter("spreadsheet", File(data))
    tab.click("import-spreadsheet")


def export(tab):
    tab.from_menu("data")
    tab.click("export-all")
    return json.loads(tab.device.downloads[f"yams-everything-{tab.device.date}.json"])


def test_the_next_game_keeps_the_date_sheet_and_names(tab):
    tab.click("add-past-game")
    assert tab.text('[name="past-sheet"] [selected]') == "Yams"
    tab.choose("past-sheet", "Yatzy")
    tab.click("add-past-player")
    type_game(tab, 245, 198, day="2019-08-04", names=["Ana", "Bo", "Cy"])
    tab.click("save-past-game")
    assert tab.text(".news") == "Saved: Ana 245, Bo 198"
    assert fields(tab) == ["2019-08-04", "Ana", "", "Bo", "", "Cy", ""]
    type_game(tab, "", 200, 201)
    tab.click("save-past-game")
    tab.click("close")
    assert (listed(tab), tab.texts(".history small")) == ([200, 201, 245, 198], ["Yatzy"] * 2)


def test_neither_a_refusal_nor_a_reload_loses_what_is_typed(browser, tab):
    tab.click("add-past-game")
    type_game(tab, 245, 198, names=["Ana", "Bo"])
    for day, reason in (("", "The date is missing."), ("2091-08-04", "cannot be dated")):
        type_game(tab, day=day)
        tab.click("save-past-game")
        assert reason in tab.text(PROBLEM)
    type_game(tab, day="2019-08-04")
    browser.database.broken = True
    tab.click("save-past-game")
    assert "storage is full" in tab.text(PROBLEM)
    browser.database.broken = False
    tab = notebook(browser)
    tab.click("add-past-game")
    assert fields(tab) == ["2019-08-04", "Ana", "245", "Bo", "198"]


def test_a_game_is_corrected_and_deleted(tab):
    import_csv(tab)
    tab.click("past-game")
    type_game(tab, 210)
    tab.click("save-past-game")
    assert listed(tab) == [210, 201, 245, 198, 245, 198]
    tab.enter("spreadsheet", File(CSV))
    assert "here already" in tab.text('[role="status"]')
    tab.click("close")
    for action in ("past-game", "ask-past-game", "delete-past-game"):
        tab.click(action)
    assert listed(tab) == [245, 198, 245, 198]


def test_a_spreadsheet_is_shown_first_and_can_be_undone(browser, tab):
    tab.enter("spreadsheet", File(b"Date,Ana,Bo,Notes\n04/08/2019,245,198,rain"))
    tab.press("8 April")
    assert "Columns left out: Notes." in tab.texts(".small-print")
    assert not browser.database.stores[PAST]
    tab.choose("imported-sheet", "Yatzy")
    tab.press("Import 1 game")
    assert "8 April 2019 Yatzy" in tab.text(".history")
    tab.click("undo-spreadsheet")
    assert not browser.database.stores[PAST]


def test_a_bad_row_stops_the_whole_import(browser, tab):
    tab.enter("spreadsheet", File(CSV + b"6.8.2019;2OO;1"))
    assert tab.text(PROBLEM) == "Row 5: '2OO' is not a total."
    assert not tab.all('[data-action="import-spreadsheet"]')


def test_a_croatian_windows_file_keeps_its_letters(browser):
    tab = notebook(browser, language="hr")
    import_csv(tab, "Datum;Čedo;Đuro\n4.8.2019.;1;2".encode("cp1250"))
    assert tab.texts(".history bdi") == ["Čedo", "Đuro"]


def test_the_ordinary_import_takes_a_csv_but_not_the_games_played_here(browser):
    match = played(players=["Ana", "Bo"]).noting(id="a", started="2019-08-06T20:00:00+02:00")
    tab = browser.open()
    tab.from_menu("data")
    tab.import_file(match.record.to_data())
    tab.import_file(CSV + "6.8.2019;{};{}".format(*match.game.totals).encode())
    tab.press("Import 3 games")
    assert len(listed(tab)) == 6


def test_past_games_travel_in_the_export_with_their_corrections(tab, new_browser):
    import_csv(tab)
    before = export(tab)
    tab.send(OpenNotebook())
    tab.click("past-game")
    type_game(tab, 210)
    tab.click("save-past-game")
    after = export(tab)
    other = new_browser().open()
    other.from_menu("data")
    other.import_file(before | {"past_games": [*before["past_games"], {"date": "soon"}]})
    assert 'Past game 4: "players" is missing.' in other.text(PROBLEM)
    for file, new in ((before, 3), (after, 1), (before, 0)):
        other.import_file(file)
        assert other.text(".news") == f"Games imported: {new}. Already here: {3 - new}."
    contents = read_file(json.dumps(export(other)).encode())
    assert [game.totals for game in past_games_in(contents)] == [(245, 198), (245, 198), (210, 201)]
    assert contents.records == []


def test_a_damaged_past_game_is_set_aside(browser, tab):
    browser.database.stores[PAST]["a"] = damaged = '["a", "2019-08-04", ["Ana"], ["x"], "", 1, 0]'
    import_csv(tab)
    assert (len(listed(tab)), export(tab)["set_aside"]) == (6, [damaged])
