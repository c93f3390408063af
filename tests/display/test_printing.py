"""Games as they are printed, in a terminal or a notebook."""

import pytest

from yams import Game, Rules
from yams.display.terminal import printable, width

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def test_the_boxes_stand_in_the_sheets_order_with_each_sum_after_its_last_box():
    boxes = [
        {"name": "chance", "ways": [{"counts": "all"}]},
        {"name": "ones", "face": 1},
        {"name": "pair", "ways": [{"alike": [2]}]},
        {"name": "twos", "face": 2},
    ]
    rules = Rules.from_dict({"boxes": boxes, "bonus": {"points": 5, "target": 9}})
    rows = str(Game.new(rules)).split("\n\n")[1].splitlines()[1:]
    labels = " ".join(row.split()[0] for row in rows)
    assert labels == "chance ones pair lower twos upper bonus total"


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("Zoë\u00a0B", 5),
        ("Zoe\u0308", 3),
        ("李\u3000明", 6),
        ("علی\u200cرضا", 6),
        ("👩\u200d🔬", 2),
        ("👍🏽❤\ufe0f", 4),
        (SCOTLAND, 2),
    ],
)
def test_a_name_is_printed_as_it_is_in_the_columns_that_it_takes(name, columns):
    assert (printable(name), width(name)) == (name, columns)


def test_an_emoji_that_is_newer_than_python_is_printed():
    assert printable("\U0001faff") == "\U0001faff"


@pytest.mark.parametrize("char", "\0\t\n\x1b\x7f\x9b\u200f\u2028\u202e\u2066\ud800", ids=ascii)
def test_controls_and_changes_of_direction_are_escaped(char):
    assert str(Game.new("yams", [f"A{char}"])).endswith(f"A{ascii(char)[1:-1]} is on turn 1.")


def test_a_notebook_draws_the_sheet_with_names_as_text():
    html = Game.new("yams", ["<b>Ana</b>"]).play("write sixes 18")._repr_html_()
    assert "<tr><th>sixes</th><td>18</td></tr>" in html
    assert ("&lt;b&gt;Ana" in html, "<b>Ana" in html) == (True, False)
