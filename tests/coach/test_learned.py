"""The coach where columns compete for turns. Its averages are in docs/solvers.md."""

from functools import cache

import pytest

from tests.long import with_long
from tests.positions import fill
from tools.bench.strength import SHEETS, classic_with
from tools.estimate import measure
from yams import Game, advise, simulate
from yams.coach import valuation_for
from yams.coach.play.levels import AVERAGES
from yams.coach.solve.table_file import solve_table
from yams.coach.turns.solver import Solver
from yams.coach.values.learned import Learned
from yams.coach.values.matrix import Matrix
from yams.coach.values.valuation import Valuation
from yams.rules import GAMES, Rules
from yams.scorecard import Scorecard
from yams.turn import Turn

CLASSIC = GAMES["yamb-classic"]
LEAST = {"Classic Yamb": 1480, "Jamb 1722": 1722, "Yams in columns": 1125, "A bonus of 31": 1480}


def expected(rules):
    return valuation_for(rules).of(Scorecard(rules))


@pytest.mark.parametrize("name", with_long(LEAST, "A bonus of 31"))
def test_it_scores_at_least_so_much_and_within_a_hundredth_of_what_it_expects(name):
    played = simulate(rules=SHEETS[name], games=4, seed="test", luck=True, cores=1)
    scored = played.without_luck("perfect").mean
    assert scored >= LEAST[name]
    assert expected(SHEETS[name]) == pytest.approx(scored, rel=0.01)


@pytest.mark.parametrize("name", ["yamb-classic", "yams-columns", "yams-triple"])
def test_it_expects_of_a_new_game_what_the_page_gives_as_its_average(name):
    assert expected(GAMES[name]) == pytest.approx(AVERAGES[name]["perfect"], rel=0.01)


class TryingEveryMove(Valuation):
    def __init__(self):
        self._to_come = cache(self._solve)

    def of(self, scorecard):
        return scorecard.total + self._to_come(scorecard.rules, frozenset(scorecard.points))

    def _solve(self, rules, written):
        card = Scorecard(rules, dict.fromkeys(written, 0))
        return 0 if card.finished else Solver(card, self.after).value(Turn(card, card.due))


def test_it_keeps_99_percent_of_perfect_play_on_a_sheet_small_enough_to_solve():
    sheet = GAMES["yams-columns"].to_dict()
    columns = [{"name": "down", "order": "down"}, {"name": "free"}]
    rules = Rules.from_dict({"boxes": sheet["boxes"][8:], "columns": columns})
    exact = TryingEveryMove()
    scored = measure(rules, Learned(rules), exact, 10).scored.mean
    assert scored >= 0.99 * exact.of(Scorecard(rules))


def test_names_labels_and_the_places_of_columns_change_nothing():
    columns = reversed(CLASSIC.to_dict()["columns"])
    renamed = [column | {"name": f"c{at}", "label": "?"} for at, column in enumerate(columns)]
    assert expected(classic_with(columns=renamed)) == pytest.approx(expected(CLASSIC), abs=0.05)


def test_multiplying_every_column_multiplies_the_value():
    tripled = classic_with(columns=[it | {"times": 3} for it in CLASSIC.to_dict()["columns"]])
    assert expected(tripled) == pytest.approx(3 * expected(CLASSIC), abs=0.2)


def test_a_directed_column_is_worth_the_same_as_one_filled_from_top_to_bottom():
    directed = {"name": "directed", "access": "directed", "solo": True}
    wider = classic_with(columns=[*CLASSIC.to_dict()["columns"], directed])
    one_column = classic_with(columns=[{"name": "down", "order": "down"}])
    added = expected(wider) - expected(CLASSIC)
    assert added == pytest.approx(solve_table(one_column).average, abs=1)


@pytest.mark.parametrize("turns", [0, 17, 40])
def test_a_move_is_valued_as_the_scorecard_that_it_leaves(turns):
    turn, valuation = fill(Game.new(CLASSIC), turns).turn, valuation_for(CLASSIC)
    for cell in turn.cells[::3]:
        entries = turn.possible_entries(cell)
        left = [valuation.of(turn.scorecard.write(cell, entry)) for entry in entries]
        assert valuation.after(turn.scorecard, cell, entries) == pytest.approx(left, abs=0.5)


def test_advice_is_called_exact_only_in_the_last_two_turns():
    games = (fill(Game.new(CLASSIC), turns).play("roll 1 3 3 5 6 6") for turns in (45, 46, 47))
    assert [advise(game)[0].exact for game in games] == [False, True, True]


def test_preparing_goes_in_steps_and_resumes():
    valuation = Learned(GAMES["yams-triple"])
    first = next(valuation.prepare())
    assert not valuation.is_prepared
    shares = [first, *valuation.prepare()]
    assert (shares == sorted(set(shares)), shares[-1], valuation.is_prepared) == (True, 1, True)


@pytest.mark.parametrize("size", [1e-9, 1, 1e9])
def test_no_vector_overflows_a_matrix(size):
    rows = [[4096, -4096, 0, 1]] * 200
    exact = [200 * size * weight for weight in rows[0]]
    assert Matrix(rows, step=1).times([size] * 200) == pytest.approx(exact, rel=1e-3)
