"""Sheets that many tables play, each made in the editor from the nearest game."""

from operator import methodcaller as step

import pytest

from tests.cases import CASES
from yams.rules import GAMES, Rules
from yams.rules.games import TITLES

SHEETS = {
    sheet["name"]: sheet for case in CASES if "name" in (sheet := case.values[0].get("sheet", {}))
}
DONE = step("press", "Done")


def box(name, *steps):
    return [step("click", "open-box", name), *steps, DONE]


def page(title, *steps):
    return [step("press", title), *steps, DONE]


def made(browser, game, steps):
    """The rules that these steps in the editor leave to be played."""
    tab = browser.open()
    tab.click("new-game")
    tab.choose_game(TITLES[game])
    tab.click("house-rules")
    for each in [*steps, DONE]:
        each(tab)
    [draft] = browser.settings["drafts"]
    return Rules.from_dict(draft["sheet"])


RECIPES = {
    "the Yahtzee box": (
        "yams",
        page("Bonus", step("switch", "later_yams?")),
        GAMES["yams-joker"].to_dict(),
    ),
    "the free joker": (
        "yams-joker",
        page("Bonus", step("switch", "free joker?")),
        SHEETS["Free joker"],
    ),
    "the Kniffel leaflet": (
        "yams-joker",
        page("Bonus", step("enter", "later_yams points", "50"), step("switch", "later_yams paid?")),
        SHEETS["Fifty or joker"],
    ),
    "Finnish Maxi Yatzy": (
        "maxi-yatzy",
        [
            *page("Dice", step("switch", "saved_throws?")),
            *page(
                "Bonus", step("enter", "bonus points", "50"), step("enter", "bonus target", "75")
            ),
        ],
        GAMES["maxi-yatzy"].to_dict()
        | {"bonus": {"points": 50, "target": 75}, "saved_throws": False},
    ),
    "Yatzy with saved throws": (
        "yatzy",
        page("Dice", step("switch", "saved_throws?")),
        GAMES["yatzy"].to_dict() | {"saved_throws": True},
    ),
    "Jamb 1722": (
        "yamb-classic",
        [
            *page("Dice", step("choose", "last_turn_throws", "5")),
            *page("Nominated", step("switch", "columns 3 or_all_thrown?")),
            *box("minimum", step("switch", "negative_middle?")),
            *page("Add a box", step("press", "Triling")),
            *box(
                "kenta",
                step("choose", "boxes 9 ways 0", "The faces 1-2-3-4-5"),
                step("switch", "boxes 9 ways 0 plus?"),
                step("enter", "boxes 9 ways 0 plus", "45"),
                step("press", "Add another way"),
                step("enter", "boxes 9 ways 1 plus", "50"),
            ),
            *box(
                "full",
                step("choose", "boxes 10 ways 0 counts", "Just those"),
                step("enter", "boxes 10 ways 0 plus", "40"),
            ),
            *box("kare", step("enter", "boxes 11 ways 0 plus", "50")),
            *box(
                "yamb",
                step("choose", "boxes 12 ways 0 counts", "Just those"),
                step("enter", "boxes 12 ways 0 plus", "60"),
            ),
        ],
        SHEETS["Jamb 1722"],
    ),
}


@pytest.mark.parametrize(("game", "steps", "sheet"), RECIPES.values(), ids=RECIPES)
def test_the_editor_makes(browser, game, steps, sheet):
    assert made(browser, game, steps).fingerprint == Rules.from_dict(sheet).fingerprint


def test_any_lower_box_can_win_when_served(browser):
    rules = made(browser, "yams", box("yams", step("switch", "boxes 11 served_wins?")))
    assert [box.name for box in rules.boxes if box.served_wins] == ["yams"]


def test_a_column_that_is_no_longer_nominated_drops_what_only_that_can_have(browser):
    steps = (
        step("switch", "columns 3 or_all_thrown?"),
        step("choose", "columns 3 access", "After any throw"),
    )
    rules = made(browser, "yamb-classic", page("Nominated", *steps))
    assert rules.to_dict()["columns"][3] == {"name": "free_2"}
