"""The turn solver on random sheets, against trying every move that the rules allow."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.sheets import sheets
from yams.coach.turns.keeps import keep_graph
from yams.coach.turns.solver import HORIZON, Solver, outcomes
from yams.moves import Keep, Nominate, Score
from yams.rules import GAMES, Rules
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

SERVED = 500
FIVE = {"name": "five", "ways": [{"alike": [5], "plus": 50}]}
TWOS = {"name": "twos", "face": 2}
HOUSE = {"name": "house", "ways": [{"alike": [3, 2], "plus": [35, 30]}], "served_wins": True}
CALLED = {"name": "called", "access": "nominated", "or_all_thrown": True}
SAVING = {"saved_throws": True, "throws": 2}


@cache
def throws(count):
    sorted_throws = Counter(tuple(sorted(it)) for it in product(range(1, 7), repeat=count))
    return [(dice, times / 6**count) for dice, times in sorted_throws.items()]


@cache
def worth(scorecard):
    """A value with no pattern, but that points and saved throws are good."""
    facts = sorted((cell.name, points) for cell, points in scorecard.points.items())
    noise = crc32(f"{facts} {scorecard.saved_throws}".encode()) % 1000 / 200
    return scorecard.total + 2 * scorecard.saved_throws + noise


def payoff(scorecard, cell, entries):
    return [worth(scorecard.write(cell, entry)) for entry in entries]


def by_trying_every_move(turn):
    def options(turn):
        values = {
            Score(cell.name): SERVED
            if cell.box.served_wins and entry.points and turn.throw == 1
            else worth(turn.score(cell))
            for cell, entry in turn.entries.items()
        }
        values |= {Nominate(it.box.name): best(turn.nominate(it)) for it in turn.nominations}
        return values | {
            Keep(kept): keeping(turn.nominated, turn.throw, kept) for kept in turn.keeps
        }

    @cache
    def keeping(nominated, throw, kept):
        cells = (nominated,) if nominated else turn.cells
        before = replace(turn, cells=cells, nominated=nominated, throw=throw, kept=kept)
        rolls = throws(turn.scorecard.rules.dice - len(kept))
        return sum(chance * best(before.roll(tuple(sorted(kept + it)))) for it, chance in rolls)

    best = cache(lambda turn: max(options(turn).values()))
    return options(turn)


def check(scorecard, dice):
    turn = Turn(scorecard, scorecard.due).roll(dice[: scorecard.rules.dice])
    solver = Solver(scorecard, payoff, SERVED)
    assert solver.options(turn) == pytest.approx(by_trying_every_move(turn))
    for start in turn, Turn(scorecard, scorecard.due):
        finishes = solver.finishes(start).items()
        assert sum(chance for _, chance in finishes) == pytest.approx(1)
        mean = sum(chance * solver.value_of(finish, start) for finish, chance in finishes)
        assert mean == pytest.approx(solver.value(start))


@pytest.mark.parametrize(
    "sheet",
    [
        {"later_yams": {"points": 100, "joker": "free"}},
        {"later_yams": {"points": 50, "paid": "upper"}},
        {"boxes": [FIVE, HOUSE], "columns": [{"name": "down", "order": "down"}, CALLED]},
    ],
)
def test_the_keys_in_combination(sheet):
    rules = Rules.from_dict({"boxes": [FIVE, TWOS, HOUSE]} | SAVING | sheet)
    first, *_ = rules.cells.values()
    check(Scorecard(rules).write(first, Entry(50), 1), (2, 2, 2, 5, 5))


@pytest.mark.long
@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(sheets(boxes=3, columns=2), st.tuples(*[st.integers(1, 6)] * 6), st.data())
def test_random_sheets(sheet, dice, data):
    rules = Rules.from_dict(sheet | {"throws": min(sheet["throws"], 3)})
    scorecard = Scorecard(rules)
    for _ in range(data.draw(st.integers(len(rules.cells) // 3, len(rules.cells) - 1))):
        turn = Turn(scorecard, scorecard.due)
        cell = data.draw(st.sampled_from(turn.cells))
        entry = data.draw(st.sampled_from(turn.possible_entries(cell)))
        scorecard = scorecard.write(cell, entry, int(rules.saved_throws))
    check(scorecard, dice)


def test_a_hoard_of_throws_is_planned_only_so_far():
    rules = replace(GAMES["yams"], saved_throws=True)
    scorecard = Scorecard(rules, saved_throws=20 * HORIZON)
    solver = Solver(scorecard, lambda _, __, entries: [entry.points for entry in entries])
    assert solver.value(Turn(scorecard, (rules.cells["yams"],))) == pytest.approx(50, abs=0.1)


@pytest.mark.parametrize("box", GAMES["yamb"].boxes, ids=lambda box: box.name)
def test_with_a_spare_die_each_roll_has_the_outcome_that_its_box_scores(box):
    entries, places = outcomes(box, 6, 2)
    assert [entries[at].points for at in places] == [box.score(it, 2) for it in keep_graph(6).rolls]
