"""Downloads that fail or hang: the table says so, and goes on when they come."""

import pytest

from app.features.computer import update
from app.shared import coaching
from yams.coach import BadTable
from yams.coach.play.opponent import choose
from yams.match import Match
from yams.record import Record

COMPUTERS_TURN = Match.of(
    Record("yams", ("Bot", "Ana"), seed="pips", levels=("perfect", None))
).roll()


@pytest.fixture
def no_tables(monkeypatch):
    monkeypatch.setattr(coaching.data_files, "_files", {})


def assert_waits_and_recovers(browser, tab, mend):
    tab.wait(30)
    assert "download" in tab.text(".note")
    assert browser.record.moves == COMPUTERS_TURN.record.moves
    assert sum("download" in text for text in tab.display.announced) == 1
    mend()
    tab.wait(30)
    assert (tab.text(".headline"), tab.all(".note")) == ("Ana", [])
    assert browser.record.moves[1] == str(choose(COMPUTERS_TURN.game, "perfect"))


@pytest.mark.parametrize(
    ("fault", "name"), [("missing", "rest"), ("hanging", "rest"), ("hanging", "tables")]
)
def test_the_computer_waits_for_its_code_and_its_table(browser, no_tables, fault, name):
    names = getattr(browser.assets, fault)
    names.add(name)
    assert_waits_and_recovers(browser, browser.open(match=COMPUTERS_TURN), names.clear)


def test_without_its_table_the_computer_never_plays_below_its_level(browser, monkeypatch):
    def missing(_game, _level):
        raise BadTable("the coach's table {name} is missing", name="x.bin")

    monkeypatch.setattr(update, "choose", missing)
    assert_waits_and_recovers(browser, browser.open(match=COMPUTERS_TURN), monkeypatch.undo)


@pytest.mark.parametrize(("name", "control"), [("rest", "menu"), ("tables", "hint")])
def test_a_tap_that_waits_for_a_download_says_so(browser, no_tables, name, control):
    browser.assets.hanging.add(name)
    tab = browser.open()
    tab.click("roll")
    tab.click(control, wait=3)
    assert "Waiting for a part of Yams" in tab.text(".note")
    browser.assets.hanging.clear()
    tab.wait(2)
    assert tab.all("[data-hint], .entries")
    assert tab.app.state.notes == {}


def test_only_the_tables_of_the_game_in_play_are_fetched_and_not_before_it_begins(
    browser, no_tables
):
    names = ["yacht-free.bin", "generala-free.bin"]
    tab = browser.open("?rules=yacht")
    tab.wait(5)
    assert coaching.data_files.lacking(names) == names
    tab.click("roll", wait=1)
    assert coaching.data_files.lacking(names) == ["generala-free.bin"]


def test_the_licences_are_a_screen(browser):
    tab = browser.open()
    tab.from_menu("settings")
    tab.click("licences")
    assert tab.text("pre") == "MIT <licence>"
