from itertools import product

import pytest

from tests.rules.naive import naive_score
from yams import Game
from yams.rules import rules_for

RULE_SETS = [
    ("yams", {}, {}),
    ("yamb", {}, {}),
    ("yamb-classic", {"triling": True}, {"kare": "four_40"}),
    ("yamb-classic", {"dice": 5, "kare": "five_40"}, {}),
    ("yamb-classic", {"kare": "four_50", "kenta": "35_45"}, {"kare": "four_50", "kenta": "35_45"}),
]


@pytest.mark.parametrize(("name", "options", "reading"), RULE_SETS)
def test_every_roll_in_every_box_scores_as_the_naive_scorer_says(name, options, reading):
    rules = rules_for(name, options)
    rolls = {tuple(sorted(roll)) for roll in product(range(1, 7), repeat=rules.dice)}
    assert len(rolls) == {5: 252, 6: 462}[rules.dice]
    for roll, box, throw in product(rolls, rules.boxes, (1, 2, 3, 5)):
        expected = naive_score(box.name, roll, throw, **reading)
        assert box.score(roll, throw) == box.score(roll[::-1], throw) == expected, (roll, box)


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("1 2 3 3 4", "small_straight", 30),
        ("3 4 4 6 6", "small_straight", 0),
        ("1 3 4 5 6", "small_straight", 30),
        ("1 3 4 5 6", "large_straight", 0),
        ("5 5 5 2 1", "three_of_a_kind", 18),
        ("4 4 4 4 4", "full_house", 0),
        ("4 4 4 4 4", "four_of_a_kind", 20),
    ],
)
def test_the_yams_scores_that_other_games_get_wrong(dice, box, points):
    assert Game.new("yams").play(f"roll {dice}").play(f"score {box}").total(0) == points


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("6 6 6 6 6 6", "sixes", 30),
        ("2 2 2 5 5 5", "full", 49),
        ("3 3 3 3 3 3", "full", 0),
        ("3 3 3 3 1 1", "full", 41),
        ("1 1 1 1 1 6", "kare", 50),
        ("1 2 3 4 5 6", "minimum", 15),
    ],
)
def test_yamb_takes_the_five_dice_that_suit_the_box(dice, box, points):
    cell = rules_for("yamb").cells[f"free/{box}"]
    assert cell.box.score(tuple(map(int, dice.split()))) == points
