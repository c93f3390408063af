"""The standings screen: its periods and sheets, what it shows, and merging names."""

from datetime import date
from unittest import mock

import pytest

from app.features.standings import report
from tests.app.family import keep, past
from tests.positions import played

GAMES = [
    past("2025-08-03", Ana=301, Bo=120),
    past("2026-01-04", Ana=200, Bo=210, Cy=190),
    past("2026-03-01", Ana=220, Bo=220),
    past("2026-03-08", Ana=180, Bo=250),
    past("2026-03-08", "yamb", Ana=900, Cy=800),
]
TONIGHT = [past("2026-03-15", Ana=230, Bo=200), past("2026-03-15", Ana=240, Bo=200)]


def opened(browser, games=GAMES, **options):
    keep(browser, games)
    tab = browser.open(**options)
    tab.from_menu("standings")
    return tab


def rows(tab, table=".league"):
    cells = (row.select("th bdi, td:not(.drawn)") for row in tab.all(f"{table} tbody tr"))
    return [" ".join(cell.get_text() for cell in row) for row in cells]


def test_with_no_game_it_leads_to_the_old_notebook_and_has_nothing_to_share(browser):
    assert opened(browser, []).texts(".screen-foot button") == ["Old notebook"]


def test_it_opens_on_the_year_and_its_most_played_sheet(browser):
    tab = opened(browser)
    assert rows(tab) == ["Bo 3 3 226.7 250", "Ana 1 3 200.0 220", "Cy 0 1 190.0 190"]
    assert tab.one(".plot")["aria-label"] == "Wins through the year. Bo 3, Ana 1, Cy 0"
    assert tab.texts(".plot text") == ["Bo", "Ana", "Cy"]
    assert tab.texts(".axis span") == ["J", "F", "M"]


@pytest.mark.parametrize(("day", "hour"), [(15, 20), (16, 1)])
def test_it_opens_on_an_evening_of_two_games_even_after_midnight(browser, day, hour):
    keep(browser, GAMES + TONIGHT)
    tab = browser.open()
    tab.device.date, tab.device.hour = date(2026, 3, day), hour
    tab.from_menu("standings")
    assert tab.text(".on-screen") == "This evening"
    assert rows(tab) == ["Ana 2 2 235.0 240", "Bo 0 2 200.0 200"]


def test_the_evening_and_the_month_are_the_latest_with_a_game(browser):
    tab = opened(browser, GAMES[:2])
    for span, title in [("Evening", "4 January 2026"), ("Month", "January 2026")]:
        tab.choose("span", span)
        assert (tab.text("h3"), tab.text(".league td")) == (title, "1 game")


def test_any_year_with_games_can_be_chosen(browser):
    tab = opened(browser)
    assert tab.texts('[name="year"] option') == ["2026", "2025"]
    tab.choose("year", "2025")
    assert rows(tab) == ["Ana 1 1 301.0 301", "Bo 0 1 120.0 120"]


def test_sheets_are_averaged_together_only_when_asked(browser):
    tab = opened(browser)
    tab.choose("sheet", tab.texts('[name="sheet"] option:not([selected])')[0])
    assert rows(tab) == ["Ana 1 1 900.0 900", "Cy 0 1 800.0 800"]
    assert tab.text('[data-record="highest"] b') == "900"
    tab.choose("sheet", "All sheets")
    assert rows(tab)[1] == "Ana 2 4 375.0 900"


def test_head_to_head_is_for_one_person_and_works_nothing_out_again(browser):
    tab = opened(browser)
    assert rows(tab, ".halves") == ["Ana 2 1 0", "Cy 1 0 0"]
    with mock.patch.object(report.Report, "of", side_effect=AssertionError):
        tab.choose("person", "Ana")
    assert rows(tab, ".halves") == ["Bo 0 1 2", "Cy 1 0 0"]


def test_records_are_of_all_time_and_a_past_one_opens(browser):
    tab = opened(browser)
    assert tab.text('[data-record="highest"]') == "301 Highest total, Ana · 3 Aug 2025"
    assert tab.text('[data-record="run"]') == "3 Most wins in a row, Bo · 8 Mar 2026"
    tab.press("301")
    assert len(tab.screens) == 2
    assert tab.all('[value="301"]')


def test_a_record_opens_its_game_and_goes_when_that_is_deleted(browser):
    match = played(players=("Ana", "Bo"))
    tab = opened(browser, match=match)
    tab.press(f"{min(match.game.totals)} Lowest")
    tab.click("ask")
    tab.click("delete")
    assert tab.text('[data-record="lowest"] b') == "120"


def test_two_spellings_are_merged_and_parted_again(browser):
    tab = opened(browser, [*GAMES, past("2026-02-01", Anna=260, Bo=100)])
    before = rows(tab)
    tab.click("merge-names")
    assert not tab.is_enabled("merge")
    tab.choose("spelling", "Anna")
    assert tab.texts('[name="name"] option') == ["Choose…", "Ana", "Cy"]  # She has played Bo.
    tab.choose("name", "Ana")
    tab.click("merge")
    assert tab.text(".aside p") == "Anna counts as Ana."
    tab = tab.reload()
    tab.from_menu("standings")
    assert rows(tab)[1] == "Ana 2 4 215.0 260"
    tab.click("merge-names")
    tab.click("unmerge")
    tab.click("close")
    assert rows(tab) == before


def test_a_name_stays_text(browser):
    names = {"<b>Ana</b>": 200, "שרה": 100, "Marie-Antoinette": 90}
    tab = opened(browser, [past(f"2026-03-0{day}", **names) for day in (1, 2)])
    assert tab.texts(".league bdi") == list(names)
    assert tab.texts(".plot text") == ["<b>Ana</b>", "\u2068שרה\u2069", "Marie-Ant…"]
    assert tab.texts(".legend bdi") == list(names)
