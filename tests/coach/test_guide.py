from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement, pairwise, product

import pytest

from app.features.guide import evidence
from yams import Game
from yams.coach import advise, valuation_for
from yams.coach.solve.table_file import solve_table
from yams.rules import GAMES, Bonus
from yams.rules.ways import Way
from yams.scorecard import Entry, Scorecard

EXAMPLES = {name: it for name, it in vars(evidence).items() if isinstance(it, evidence.Example)}
YAMS, YAMB = valuation_for(GAMES["yams"]), valuation_for(GAMES["yamb"])
EMPTY = Scorecard(GAMES["yams"])


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_shows_the_best_move_and_the_true_cost_of_the_other(name):
    shown = EXAMPLES[name]
    worth = {advice.move: advice.expected for advice in advise(shown.game)}
    assert next(iter(worth)) == shown.best
    assert round(worth[shown.best] - worth[shown.tempting], 1) == shown.cost


def test_the_advice_on_keeping_holds_for_every_first_throw():
    for roll in combinations_with_replacement(range(1, 7), 5):
        best = advise(Game.new().play(f"roll {' '.join(map(str, roll))}"))[0].move
        (face, count), (_, other) = [*Counter(roll[::-1]).most_common(2), (0, 0)][:2]
        assert best != "keep 1 1"
        if count == 3:
            low_house = (face, other) == (1, 2)
            assert best == ("score full_house" if low_house else f"keep {face} {face} {face}")
        elif count == 2 and (face >= 5 or other == 2) and roll != (2, 3, 4, 5, 5):
            assert best == f"keep {face} {face}"


def test_what_a_first_zero_costs():
    costs = {
        name: round(YAMS.of(EMPTY) - YAMS.of(EMPTY.write(cell, Entry(0))), 1)
        for name, cell in GAMES["yams"].cells.items()
    }
    assert evidence.ZEROS.items() <= costs.items()
    assert sorted(costs, key=costs.get)[:3] == ["ones", "four_of_a_kind", "yams"]


@pytest.mark.parametrize(
    ("held", "chance"),
    [((1, 2, 3), evidence.STRAIGHT_FROM_END), ((2, 3, 4), evidence.STRAIGHT_FROM_MIDDLE)],
)
def test_the_chance_of_a_small_straight(held, chance):
    straight = GAMES["yams"].cells["small_straight"].box
    misses = sum(not straight.is_made_by(held + two) for two in product(range(1, 7), repeat=2))
    assert round(1 - (misses / 36) ** 2, 2) == chance


def test_the_chance_of_the_bonus_after_a_turn_of_fours():
    fours = GAMES["yams"].cells["fours"]
    chances = [YAMS.bonus_chance(EMPTY.write(fours, Entry(4 * n)), fours.column) for n in (2, 3, 4)]
    assert chances == pytest.approx(evidence.BONUS_AFTER_FOURS)


def test_what_the_bonus_and_the_yams_box_are_worth():
    rules = GAMES["yams"]
    yams = rules.cells["yams"].box
    worthless = replace(yams, ways=(Way(yams.shape),))
    boxes = tuple(worthless if box is yams else box for box in rules.boxes)
    for without, worth in [
        (replace(rules, bonus=Bonus(0, target=1)), evidence.BONUS_WORTH),
        (replace(rules, boxes=boxes), evidence.YAMS_WORTH),
    ]:
        average = solve_table(without).average
        assert round(YAMS.of(EMPTY) - average, 1) == worth


def test_what_a_one_is_worth_in_yamb():
    first = Scorecard(GAMES["yamb"]), GAMES["yamb"].cells["down/ones"]
    worth = YAMB.after(*first, [Entry(ones) for ones in range(6)])
    assert {round(more - less) for less, more in pairwise(worth)} == {evidence.EACH_ONE}
