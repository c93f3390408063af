"""The coach on a sheet that has no table and no network. Its figures are in docs/solvers.md."""

import pytest
from hypothesis import given, settings

from tests.long import with_long
from tests.positions import SLOW_FINISH, fill
from tests.rules.sheets import sheets
from tools.bench.preparing import largest
from tools.estimate import measure
from yams import Game
from yams.coach import advise, valuation_for
from yams.coach.play.simulate import play_out
from yams.coach.solve.table_file import solve_table
from yams.coach.turns.solver import Solver
from yams.coach.values.estimate import Estimate
from yams.coach.values.parts import PARTS_WORK
from yams.coach.values.saving_bonus import saving_estimate
from yams.rules import GAMES, Rules
from yams.scorecard import Scorecard

SHORT = Rules.from_dict(GAMES["yams"].to_dict() | {"boxes": GAMES["yams"].to_dict()["boxes"][4:9]})


@pytest.mark.usefixtures("all_trials")
@pytest.mark.parametrize("name", with_long(["generala", "yams-joker"], "yams-joker"))
def test_on_a_sheet_it_was_not_fitted_on_it_keeps_99_percent_and_expects_what_it_scores(name):
    rules, exact = GAMES[name], valuation_for(GAMES[name])
    expected, scored, widest_gap = measure(rules, Estimate(rules), exact, 20)
    assert scored.mean >= 0.99 * exact.of(Scorecard(rules))
    assert expected == pytest.approx(scored.mean, rel=0.01)
    assert abs(widest_gap) <= 0.01


@pytest.mark.parametrize("columns", [{"passes": True}, {"columns": None}], ids=["twelve", "one"])
@pytest.mark.parametrize("saves", [False, True])
def test_the_largest_sheets_are_split_into_parts_that_take_no_more_work(saves, columns):
    estimate = (saving_estimate if saves else Estimate)(largest(saved_throws=saves, **columns))
    assert sum(part.work for part in estimate._parts) <= PARTS_WORK


@pytest.mark.parametrize("name", ["yatzy", "yams-french"])
@pytest.mark.parametrize("left", [1, 2])
def test_the_last_two_turns_are_exact(name, left):
    rules = GAMES[name]
    turn = fill(Game.new(name), len(rules.boxes) - left).play("roll 1 3 3 5 6").turn
    estimated, exact = (
        Solver(turn.scorecard, it.after) for it in (Estimate(rules), valuation_for(rules))
    )
    assert estimated.options(turn) == pytest.approx(exact.options(turn), abs=0.01)


def test_advice_is_called_exact_only_in_those_turns():
    games = (fill(Game.new(SHORT), turns).play("roll 1 3 3 5 6") for turns in range(5))
    assert [advise(game)[0].exact for game in games] == [False, False, False, True, True]


def test_it_counts_the_further_throws_of_the_last_turn():
    rules = Rules.from_dict(SLOW_FINISH)
    assert Estimate(rules).of(Scorecard(rules)) == pytest.approx(
        solve_table(rules).average, rel=0.01
    )


def test_preparing_goes_in_steps_and_can_be_kept_for_another_day():
    first, later, empty = Estimate(SHORT), Estimate(SHORT), Scorecard(SHORT)
    shares = list(first.prepare())
    assert shares == sorted(shares)
    assert (first.is_prepared, later.is_prepared, shares[0], shares[-1] > 0.9) == (1, 0, 0, 1)
    later.restore(first.numbers[1:])
    assert not later.is_prepared
    later.restore(first.numbers)
    assert (later.is_prepared, list(later.prepare()), later.of(empty)) == (1, [], first.of(empty))


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(data=sheets(boxes=4, columns=3))
@pytest.mark.parametrize("saves", [False, pytest.param(True, marks=pytest.mark.long)])
def test_the_computer_finishes_any_sheet(saves, data):
    rules = Rules.from_dict(data | {"saved_throws": saves and data["saved_throws"]})
    scorecard, _luck = play_out(Game.new(rules, ["Ana"] * rules.min_players), "perfect", "test")
    assert len(scorecard.points) == len(rules.cells)


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(sheets(boxes=2, columns=1))
def test_on_any_two_boxes_the_exact_solver_agrees_with_trying_every_move(data):
    rules = Rules.from_dict(data | {"saved_throws": False})
    assert solve_table(rules).average == pytest.approx(
        Estimate(rules).of(Scorecard(rules)), abs=0.01
    )
