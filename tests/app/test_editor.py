"""The sheet editor: the changes that real tables make, and the ones that it refuses."""

import pytest

from yams.rules import GAMES

PROBLEM = '[role="alert"]'


@pytest.fixture
def edit(browser):
    """Opens the editor on the game with this title."""

    def edit(title):
        tab = browser.open()
        tab.click("new-game")
        tab.click("more-games")
        tab.press(title)
        tab.click("house-rules")
        return tab

    return edit


def started(tab):
    """The sheet of the game that begins when the editor is left, as data."""
    while tab.screens[1:]:
        tab.click("close")
    tab.click("friends")
    tab.click("start")
    tab.click("roll")
    return tab.profile.record.rules.to_dict()


def names(parts):
    return [part["name"] for part in parts]


def ways(sheet, name):
    return next(box["ways"] for box in sheet["boxes"] if box["name"] == name)


def row(tab, box):
    """What the example throw scores in a box, column by column."""
    return tab.texts(f'tr:has([data-arg="{box}"]) td')


def add_column(tab, name):
    tab.press("Add a column")
    tab.press(name)


def test_four_of_a_kind_a_flat_40(edit):
    tab = edit("French Yams")
    tab.click("next-example")
    assert row(tab, "four_of_a_kind") == ["56"]
    tab.click("open-box", "four_of_a_kind")
    tab.choose("boxes 10 ways 0 counts", "None")
    assert tab.text(".preview").endswith("4 alike: 40.")
    tab.press("Done")
    assert row(tab, "four_of_a_kind") == ["40"]
    assert ways(started(tab), "four_of_a_kind") == [{"alike": [4], "plus": 40}]


def test_only_the_matching_dice_other_points_and_no_chance(edit):
    tab = edit("Yams")
    tab.click("open-box", "three_of_a_kind")
    tab.choose("boxes 6 ways 0 counts", "Just those")
    tab.press("Done")
    tab.click("open-box", "full_house")
    tab.enter("boxes 8 ways 0 plus", "30")
    tab.press("Done")
    tab.click("open-box", "chance")
    tab.press("Remove")
    assert (row(tab, "three_of_a_kind"), row(tab, "full_house")) == (["15"], ["30"])
    assert names(started(tab)["boxes"])[-2:] == ["large_straight", "yams"]


def test_a_bonus_of_30_at_60(edit):
    tab = edit("Yams")
    tab.press("Bonus: 35 at 63")
    for field, texts in (("bonus points", ["3", "", "3", "30"]), ("bonus target", ["6", "60"])):
        for text in texts:
            tab.enter(field, text)
            assert tab.one(f'[name="{field}"]')["value"] == text
    assert started(tab)["bonus"] == {"points": 30, "target": 60}


@pytest.mark.parametrize(
    ("texts", "points"), [(["3", ""], 35), (["3", "", "0"], 35), (["3", "3o"], 35), (["", "4"], 4)]
)
def test_a_number_that_is_emptied_or_spoilt_leaves_no_digit_behind(edit, texts, points):
    tab = edit("Yams")
    tab.press("Bonus: 35 at 63")
    tab.enter("bonus target", "60")
    for text in texts:
        tab.enter("bonus points", text)
    field = tab.one('[name="bonus points"]')
    assert (field["value"], field["placeholder"]) == (texts[-1], str(points))
    assert started(tab)["bonus"] == {"points": points, "target": 60}


def test_emptied_points_are_none_where_a_box_can_have_none(edit):
    tab = edit("French Yams")
    tab.click("open-box", "four_of_a_kind")
    for text in ("4", ""):
        tab.enter("boxes 10 ways 0 plus", text)
    assert ways(started(tab), "four_of_a_kind") == [{"alike": [4], "counts": "matched"}]


@pytest.mark.parametrize("joker", [False, True])
def test_a_later_five_alike_earns_50(edit, joker):
    tab = edit("Yams")
    tab.press("Bonus")
    tab.switch("later_yams?")
    tab.enter("later_yams points", "50")
    tab.enter("later_yams joker?", "on" * joker)
    started(tab)
    rules = tab.profile.record.rules
    assert (rules.later_yams_bonus, rules.joker.value) == (50, joker)


def test_ordered_plus_and_moins_in_three_columns(edit):
    tab = edit("Yams in columns")
    for _ in range(2):
        tab.click("open-column", 3)
        tab.press("Remove")
    tab.click("open-box", "minimum")
    tab.choose("middle", "Max + Min")
    sheet = started(tab)
    assert (sheet["middle"], names(sheet["columns"])) == ("ordered", ["down", "free", "up"])


def test_triling_before_kenta_full_plus_40_and_two_pairs(edit):
    tab = edit("Classic Yamb")
    tab.press("Add a box")
    tab.press("Triling")
    tab.enter("boxes 8 ways 0 plus", "10")
    tab.press("Done")
    tab.click("open-box", "full")
    tab.enter("boxes 10 ways 0 plus", "40")
    tab.press("Add another way")
    tab.press("Done")
    tab.press("Add a box")
    tab.press("Two pairs")
    tab.choose("place", "After Yamb")
    sheet = started(tab)
    assert names(sheet["boxes"])[8:] == ["triling", "kenta", "full", "kare", "yamb", "two_pairs"]
    assert ways(sheet, "triling") == [{"alike": [3], "counts": "matched", "plus": 10}]
    assert [(it["alike"], it["plus"]) for it in ways(sheet, "full")] == [([3, 2], 40), ([5], 40)]


def test_ten_columns_in_the_tables_own_order(edit):
    tab = edit("Classic Yamb")
    for name in ("Hand It scores only if", "Directed", "Outward", "Inward", "Last", "Best"):
        add_column(tab, name)
    tab.click("open-column", 1)
    tab.choose("place", "First")
    tab.enter("columns 0 label", "Slobodna")
    columns = started(tab)["columns"]
    assert names(columns)[:2] == ["free", "down"]
    assert columns[4] == {"name": "hand", "access": "all_thrown"}
    assert (columns[8]["last"], columns[9]["only_best"]) == (True, True)
    assert tab.texts("thead tr:first-child th")[1] == "Slobodna"


def test_forced_order(edit):
    tab = edit("Yatzy")
    tab.press("Free")
    tab.choose("columns 0 order", "Top to bottom")
    assert started(tab)["columns"] == [{"name": "down", "order": "down"}]
    assert [it["data-cell"] for it in tab.all("[data-playable]")] == ["ones"]


def test_six_counted_dice_with_three_pairs_and_six_alike(edit):
    tab = edit("Yatzy")
    tab.press("Dice: 5")
    tab.choose("dice", "6")
    tab.choose("counted", "6")
    for name in ("Three pairs", "Six alike"):
        tab.press("Done")
        tab.press("Add a box")
        tab.press(name)
    tab.press("Done")
    for _ in range(3):
        tab.click("next-example")
    assert (row(tab, "six_alike"), row(tab, "chance")) == (["100"], ["36"])
    assert (started(tab)["counted"], len(tab.faces)) == (6, 6)


def test_a_die_of_the_example_turns_at_a_tap(edit):
    tab = edit("Yams")
    assert (row(tab, "full_house"), row(tab, "fours")) == (["25"], ["0"])
    tab.click("turn-die", 4)
    assert (row(tab, "full_house"), row(tab, "fours")) == (["0"], ["4"])


def test_undo_takes_back_a_whole_number_or_a_removal_and_ends_at_the_plain_game(edit):
    tab = edit("French Yams")
    tab.click("open-box", "yams")
    for text in ("5", "", "9", "90"):
        tab.enter("boxes 11 ways 0 plus", text)
    tab.press("Done")
    tab.click("open-box", "maximum")
    tab.press("Remove")
    assert not row(tab, "minimum")  # The middle boxes go together.
    tab.click("undo-edit")
    tab.click("undo-edit")
    assert not tab.is_enabled("undo-edit")
    started(tab)
    assert tab.profile.record.rules is GAMES["yams-french"]


def test_a_change_that_would_spoil_the_sheet_is_refused_with_the_reason(edit):
    tab = edit("Classic Yamb")
    tab.click("open-column", 0)
    tab.choose("columns 0 access", "When nominated")
    assert "nominated" in tab.text(PROBLEM)
    tab.press("Done")
    tab.click("open-box", "full")
    tab.enter("boxes 9 ways 0 plus", "3o")
    assert tab.text(PROBLEM) == "Type a whole number."
    assert started(tab) == GAMES["yamb-classic"].to_dict()


def test_a_name_stays_text(edit):
    tab = edit("Yams")
    tab.click("open-box", "chance")
    tab.enter("boxes 12 label", "<i>{0}</i> [[x]]")
    started(tab)
    assert "<i>{0}</i> [[x]]" in tab.text("table")
    tab.from_menu("rules")
    assert ("<i>{0}</i> [[x]]" in tab.text(), tab.all("table i, dl i")) == (True, [])
