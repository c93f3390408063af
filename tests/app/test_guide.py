"""The guide's screens."""

import pytest

from app.features.guide.rules import rules_of
from app.ui.markup import h, to_html
from yams.rules import GAMES, Rules


def test_the_guide_opens_on_the_game_in_play_and_has_three_chapters(browser):
    tab = browser.open("?rules=yamb")
    tab.from_menu("guide")
    assert "Throw 6 dice." in tab.text(".prose")
    tab.choose("game", "Yams")
    assert "Throw 5 dice." in tab.text(".prose")
    headings = []
    for chapter in ("Controls", "Questions"):
        tab.choose("chapter", chapter)
        headings.append(tab.text(".prose h3"))
    assert headings == ["Touch and mouse", "Are Yams and Yahtzee the same game?"]


def test_a_box_explains_itself_and_leads_to_the_rules(browser):
    tab = browser.open()
    tab.click("explain", "full_house")
    assert tab.text("p") == "Three of one face and two of another: 25."
    tab.click("rules")
    assert tab.screens == ["Full house", "Yams"]
    tab.click("close")
    assert tab.screens == ["Full house"]


@pytest.mark.parametrize(
    ("game", "changes", "words"),
    [
        ("maxi-yatzy", {}, "Throws that you leave unused are saved"),
        ("generala", {}, "first throw wins at once"),
        ("yamb-long", {}, "Alone, you follow your own nominations"),
        ("yams", {"later_yams": {"points": 100, "joker": "free"}}, "may go to any open box"),
        ("yams", {"later_yams": {"points": 50, "paid": "upper"}}, "50 more if you write them in"),
        (
            "yams",
            {"columns": [{"name": "call", "access": "nominated", "or_all_thrown": True}]},
            "without naming a box",
        ),
    ],
)
def test_a_rule_is_told_on_the_sheets_that_have_it(game, changes, words):
    assert words in to_html(h("div", rules_of(Rules.from_dict(GAMES[game].to_dict() | changes))))
    assert words not in to_html(h("div", rules_of(GAMES["yamb"])))
