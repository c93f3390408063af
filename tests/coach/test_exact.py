import gzip
import random
from math import sqrt
from statistics import mean, stdev

import pytest
import yatzy_solver

from tests.cases import CASES, positions
from tests.positions import played
from tools.estimate import SHEETS
from yams import Game, simulate
from yams.coach import BadTable, advise, use_table, valuation_for
from yams.coach.play.advice import solver_for
from yams.coach.solve.column import ColumnSolver
from yams.coach.solve.table_file import solve_table
from yams.coach.values import data_files
from yams.coach.values.exact import BUILT_IN
from yams.coach.values.states import State, states_of
from yams.coach.values.value_table import ValueTable
from yams.rules import GAMES, Rules, rules_for
from yams.scorecard import Scorecard

AVERAGES = {
    GAMES["yams"]: 245.8708,
    GAMES["yams-joker"]: 254.5877,
    GAMES["yamb"]: 1116.744,
    GAMES["yams-french"]: 236.2661,
    GAMES["yatzy"]: 248.44,
    GAMES["yacht"]: 191.7744,
    GAMES["generala"]: 151.899,
}


@pytest.mark.parametrize("rules", BUILT_IN, ids=repr)
def test_perfect_play_averages_the_published_figure_under_any_name(rules):
    renamed = Rules.from_dict(rules.to_dict() | {"name": "Ours", "options": None})
    for it in (rules, renamed):
        assert valuation_for(it).exact
        assert valuation_for(it).of(Scorecard(it)) == pytest.approx(AVERAGES[rules], abs=0.001)


@pytest.mark.parametrize("rules", BUILT_IN, ids=repr)
def test_each_table_was_solved_for_the_rules_as_they_are(rules):
    for name in valuation_for(rules).files:
        made_for = data_files.header_of(data_files.read(name))["fingerprint"]
        assert made_for == data_files.fingerprint(rules), "run `make tables`"


def test_a_sheet_that_differs_by_a_point_gets_no_table():
    other = Rules.from_dict(GAMES["yams"].to_dict() | {"bonus": {"points": 36, "target": 63}})
    assert (valuation_for(other).exact, valuation_for(other).files) == (False, ())
    with pytest.raises(BadTable, match="solved for another sheet"):
        use_table(data_files.read("yams-free.bin"), other)


def test_yams_with_later_yams_shares_the_tables_of_the_joker():
    later = valuation_for(rules_for("yams", {"later_yams": "bonus"}))
    assert later.files == valuation_for(GAMES["yams-joker"]).files != ()


def test_the_solver_still_makes_the_stored_down_table():
    rules = GAMES["yamb"]
    solver = ColumnSolver(rules, down := rules.columns[0])
    stored = ValueTable("yamb-down.bin", states_of(rules, down))
    list(solver.solve())
    for written in (2**count - 1 for count in range(len(rules.boxes) + 1)):
        grid = solver.grids[written]
        for row, needed in enumerate(stored.states.needs(written)):
            for memory in range(stored.states.memories(written)):
                assert abs(stored[State(written, needed, memory)] - grid[row, memory]) <= 0.0251


def test_the_solver_finds_the_published_figure_for_yatzy_in_forced_order():
    assert solve_table(SHEETS[1]).average == pytest.approx(122.5585, abs=0.001)


@pytest.mark.parametrize(("name", "limit"), [("yams", 250_000), ("yamb", 1_400_000)])
def test_the_tables_are_small(name, limit):
    assert (
        sum(len(gzip.compress(data_files.read(it))) for it in valuation_for(GAMES[name]).files)
        <= limit
    )


@pytest.mark.parametrize("case", [case for case in CASES if "advice" in case.values[0]])
def test_the_advice_agrees_with_the_sample_positions(case):
    games = positions(case)
    for count, expected in case["advice"].items():
        ours = {advice.move: advice.expected for advice in advise(games[int(count)])}
        within = 0.05 if case.get("rules") == "yamb" else 0.01
        assert {move: ours[move] for move in expected} == pytest.approx(expected, abs=within)
        assert max(ours.values()) == pytest.approx(max(expected.values()), abs=within)


THEIR_NAMES = {"yams": "five_of_a_kind", "pair": "one_pair"}


def situation(game):
    """A position in the notation of `yatzy_solver`."""
    turn, sheet = game.turn, game.turn.scorecard
    written = (cell for cell in game.rules.cells.values() if cell in sheet.points)
    names = {THEIR_NAMES.get(cell.name, cell.name): sheet.points[cell] for cell in written}
    parts = [
        f"dice {' '.join(map(str, sorted(turn.dice)))}",
        f"rolls {3 - turn.throw}",
        f"upper {min(sheet.tallies[game.rules.columns[0]].upper, 63)}",
        f"filled {','.join(names) or '-'}",
    ]
    if game.rules.later_yams_bonus and "five_of_a_kind" in names:
        parts.append(f"five_of_a_kind {names['five_of_a_kind']}")
    return " | ".join(parts)


def wandering(game, chance):
    """The positions of a game played badly, on dice that like to come alike."""
    while not game.over:
        kept = game.turn.kept or ()
        faces = chance.sample(range(1, 7), chance.choice([1, 2, 6, 6, 6]))
        dice = (*kept, *chance.choices(faces, k=5 - len(kept)))
        yield (game := game.play(f"roll {' '.join(map(str, dice))}"))
        game = game.play(chance.choice(game.legal_moves()))


@pytest.mark.parametrize(
    ("variant", "rules"),
    [
        ("american+no-bonus", GAMES["yams"]),
        pytest.param(
            "american+forced-joker",
            rules_for("yams", {"later_yams": "bonus"}),
            marks=pytest.mark.long,
        ),
        pytest.param("yatzy-scandinavian", GAMES["yatzy"], marks=pytest.mark.long),
    ],
)
def test_every_move_of_thousands_of_positions_is_worth_what_another_solver_says(variant, rules):
    other, chance = yatzy_solver.Solver.build(yatzy_solver.Variant(variant)), random.Random(1)
    games = [game for _ in range(80) for game in wandering(Game.new(rules), chance)]
    assert len(games) > 2000
    for game in games:
        theirs = {
            move.replace("five_of_a_kind", "yams").replace("one_", "").removesuffix(" -"): value
            for move, value in other.option_values(situation(game))
        }
        ours = {advice.move: advice.expected - game.total(0) for advice in advise(game)}
        assert ours == pytest.approx(theirs, abs=0.01), situation(game)


@pytest.mark.parametrize("style", range(4))
def test_in_badly_played_yamb_each_stored_value_is_what_one_more_turn_makes_of_it(style):
    for game in played("yamb", style=style).positions[:-1]:
        if not game.turn.dice:
            sheet = game.turn.scorecard
            turn_later = solver_for(sheet).value(game.turn)
            assert valuation_for(game.rules).of(sheet) == pytest.approx(turn_later, abs=0.05)


@pytest.mark.parametrize(("name", "count"), [("yams", 150), ("yams-french", 40), ("yamb", 20)])
def test_games_played_by_the_advice_average_what_it_expects(name, count):
    results = simulate(rules=name, games=count, seed="test")
    totals, expected = results.scores("perfect"), AVERAGES[GAMES[name]]
    assert mean(totals) == pytest.approx(expected, abs=3 * stdev(totals) / sqrt(count))
    assert results.without_luck("perfect").mean == pytest.approx(expected, abs=0.1)
