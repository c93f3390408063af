"""The boxes and columns that the editor offers: their names, and where a box is put."""

import pytest

from app.features.editor import edits
from app.features.editor.actions import EditSheet
from app.features.editor.catalogue import MIDDLE, OWN, UPPER, lower_boxes
from app.text import i18n
from app.text.names import box_name, column_name, short_box_name
from yams.rules import GAMES, Rules, Section


def added(rules, name):
    known = (*UPPER, *lower_boxes(rules), OWN)
    return edits.with_boxes(rules, [box for box in known if box["name"] == name] or MIDDLE)


@pytest.mark.parametrize(
    ("game", "name", "above"),
    [
        ("yamb-classic", "triling", "minimum"),
        ("yamb-classic", "two_pairs", "minimum"),
        ("yamb-classic", "chance", "yamb"),
        ("yatzy", "triling", "three_of_a_kind"),
        ("yams", "pair", "sixes"),
        ("yams", "maximum", "sixes"),
        ("yams", "own", "chance"),
        ("yams", "kenta", "large_straight"),
        ("yams-french", "chance", "yams"),
    ],
)
def test_a_new_box_goes_where_tables_put_it(game, name, above):
    names = [box.name for box in added(GAMES[game], name).boxes]
    assert names[names.index(name) - 1] == above


def test_pairs_stay_above_a_box_whose_game_has_none():
    rules = added(added(GAMES["yamb"], "two_pairs"), "triling")
    assert [box.name for box in rules.boxes[8:11]] == ["two_pairs", "triling", "kenta"]


def test_a_box_that_was_removed_from_a_game_comes_back_as_it_was():
    for rules in GAMES.values():
        for at, box in enumerate(rules.boxes):
            if box.section is not Section.MIDDLE:
                without = edits.with_value(rules, ("boxes", at), None)
                assert added(without, box.name).boxes == rules.boxes


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_two_boxes_or_columns_have_one_name(browser, language):
    def offered(sheet, catalogue):
        tab.send(EditSheet(Rules.from_dict(sheet)))
        tab.click("open", catalogue)
        names = tab.texts(".catalogue .button > b")
        tab.click("close")
        return names

    tab = browser.open(language=language)
    bare = {"dice": 6, "counted": 6, "boxes": UPPER}
    nominated = {"columns": [{"name": "call", "access": "nominated"}]}
    lists = [
        offered(bare, "BoxCatalogue"),
        offered(bare, "ColumnCatalogue"),
        offered(bare | nominated, "ColumnCatalogue"),
        [*map(box_name, GAMES["yamb"].boxes), *offered(GAMES["yamb"].to_dict(), "BoxCatalogue")],
    ]
    for rules in GAMES.values():
        lists += [[*map(name, rules.boxes)] for name in (box_name, short_box_name)]
        lists.append([*map(column_name, rules.columns)])
    for names in lists:
        assert sorted(names) == sorted(set(names)) != []
