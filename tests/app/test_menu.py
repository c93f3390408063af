"""The menu."""

import pytest


def test_the_menu_has_six_controls_and_its_cross(browser):
    tab = browser.open("?rules=yamb")
    tab.click("menu")
    assert len(tab.all("button, a, input, select")) == 6 + 1
    assert "Rules of this game Professional Yamb" in tab.texts(".entry")


@pytest.mark.parametrize(
    ("entry", "within", "title"),
    [
        ("Learn", "Course", "Course"),
        ("Learn", "Puzzles", "Puzzles"),
        ("Learn", "Analyse a position", "Set up a position"),
        ("Learn", "Guide", "Guide"),
        ("My games", "Statistics", "Statistics"),
        ("Settings", "Export and import", "Export and import"),
    ],
)
def test_what_it_does_not_list_is_one_tap_further(browser, entry, within, title):
    tab = browser.open()
    tab.click("menu")
    tab.press(entry)
    tab.press(within)
    assert tab.screens == [title]
