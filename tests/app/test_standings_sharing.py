"""Taking the standings out of the page: as a picture, text or CSV, and on paper."""

from unittest import mock

import pytest

from app.core.picture import Label
from tests.app.family import keep, past

TEXT = """2026 · Yams · 2 games
1. =Bo – 2 wins in 2, average 235.5, best 250
2. Ana – 0 wins in 2, average 200.0, best 220

All-time records
Highest total – 250 · =Bo · 8 Mar 2026
Lowest total – 180 · Ana · 8 Mar 2026
Most wins in a row – 2 · =Bo · 8 Mar 2026"""


@pytest.fixture
def tab(browser):
    keep(browser, [past("2026-03-01", Ana=220, **{"=Bo": 221})])
    keep(browser, [past("2026-03-08", Ana=180, **{"=Bo": 250})])
    tab = browser.open(can_share=True)
    tab.from_menu("standings")
    tab.click("share-standings")
    return tab


def test_the_text_is_shared_or_else_copied_or_else_shown(tab):
    tab.click("share-text")
    assert tab.device.shared == [(TEXT, "")]
    tab.device.refuses = {"share"}
    tab.click("share-text")
    assert (tab.device.clipboard, tab.text(".news")) == (TEXT, "Copied")
    tab.device.refuses = {"share", "copy"}
    tab.click("share-text")
    assert tab.one("pre").get_text() == TEXT


def test_the_picture_is_shared_or_else_downloaded(tab):
    tab.click("share-picture")
    [(name, picture)] = tab.device.shared
    labels = [shape for shape in picture.shapes if isinstance(shape, Label)]
    assert "1 =Bo 2 2 235.5 250 2 Ana 0 2 200.0 220" in " ".join(it.text for it in labels)
    assert max(it.y + it.size for it in labels) < picture.height
    tab.device.refuses = {"share"}
    tab.click("share-picture")
    assert tab.device.downloads == {"yams-standings-2026.png": picture} == {name: picture}
    assert tab.text(".news") == "Look in your downloads."


def test_a_picture_that_cannot_be_made_is_explained(tab):
    with mock.patch.object(tab.device, "share_picture", side_effect=OSError):
        tab.click("share-picture")
    assert tab.text(".problem") == "The browser would not make the picture."


def test_the_csv_files_hold_what_is_shown_and_no_formula(tab):
    tab.click("csv", "standings")
    tab.click("csv", "games")
    files = {name: text.splitlines() for name, text in tab.device.downloads.items()}
    assert files["yams-standings-2026.csv"][:2] == [
        "\ufeffname,games,wins,best,average",
        "'=Bo,2,2,250,235.5",
    ]
    assert files["yams-games-2026.csv"][-1] == "2026-03-08,2,yams,'=Bo,250,1"


def test_printing_uncovers_the_standings(tab):
    tab.click("print-standings")
    assert (tab.screens, tab.device.prints) == (["Standings"], 1)
