import gzip
import random
from math import sqrt
from statistics import mean, stdev

import pytest
import yatzy_solver

from tests.cases import CASES, positions
from tests.positions import played
from tools.solve.column import ColumnSolver
from tools.solve.table_file import fingerprint
from yams import Game
from yams.coach import advise, shelf, worth_for
from yams.coach.advice import solver_for
from yams.coach.exact import LATER_YAMS, YAMB, YAMS
from yams.coach.simulate import play_out
from yams.coach.states import State
from yams.coach.table import table
from yams.rules import rules_for
from yams.sheet import Sheet

TOLERANCE = {"yams": 0.01, "yamb": 0.05}


@pytest.mark.parametrize(
    ("solved", "average"), [(YAMS, 245.8708), (LATER_YAMS, 254.5877), (YAMB, 1116.744)]
)
def test_perfect_play_averages_the_published_figure(solved, average):
    assert solved.of(Sheet(solved.rules)) == pytest.approx(average, abs=0.001)


@pytest.mark.parametrize("solved", [YAMS, LATER_YAMS, YAMB], ids=lambda solved: solved.name)
def test_each_table_was_solved_for_the_rules_as_they_are(solved):
    for column, name in [*solved.values.items(), *solved.bonuses.items()]:
        stored = table(name, solved.rules, column).fingerprint
        assert stored == fingerprint(solved.rules, column), "run `make tables`"


def test_a_change_of_scoring_changes_the_fingerprint():
    plain, other = rules_for("yamb-classic"), rules_for("yamb-classic", {"kare": "four_50"})
    assert fingerprint(plain, plain.columns[0]) != fingerprint(other, other.columns[0])


def test_the_solver_still_makes_the_stored_down_table():
    down = YAMB.rules.columns[0]
    stored = table(YAMB.values[down], YAMB.rules, down)
    for written, grid in ColumnSolver(YAMB.rules, down).solve().items():
        for row, needed in enumerate(stored.states.needs(written)):
            for place, memory in enumerate(stored.states.memories(written)):
                assert abs(stored[State(written, needed, memory)] - grid[row, place]) <= 0.0251


@pytest.mark.parametrize(("solved", "limit"), [(YAMS, 250_000), (YAMB, 1_400_000)])
def test_the_tables_are_small(solved, limit):
    assert sum(len(gzip.compress(shelf.read(name))) for name in solved.tables) <= limit


@pytest.mark.parametrize("case", [case for case in CASES if "advice" in case.values[0]])
def test_the_advice_agrees_with_the_sample_positions(case):
    games = positions(case)
    for count, expected in case["advice"].items():
        ours = {advice.move: advice.expected for advice in advise(games[int(count)])}
        within = TOLERANCE[case["rules"]]
        assert {move: ours[move] for move in expected} == pytest.approx(expected, abs=within)
        assert max(ours.values()) == pytest.approx(max(expected.values()), abs=within)


def situation(game):
    """A position in the notation of `yatzy_solver`."""
    turn, sheet = game.turn, game.turn.sheet
    written = (cell for cell in game.rules.cells.values() if cell in sheet.points)
    names = {cell.name.replace("yams", "five_of_a_kind"): sheet.points[cell] for cell in written}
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
    ("variant", "options"),
    [("american+no-bonus", {}), ("american+forced-joker", {"later_yams": "bonus"})],
)
def test_every_move_of_thousands_of_positions_is_worth_what_another_solver_says(variant, options):
    other, chance = yatzy_solver.Solver.build(yatzy_solver.Variant(variant)), random.Random(1)
    games = [game for _ in range(80) for game in wandering(Game.new(options=options), chance)]
    assert len(games) > 2000
    for game in games:
        theirs = {
            move.replace("five_of_a_kind", "yams").removesuffix(" -"): game.total(0) + value
            for move, value in other.option_values(situation(game))
        }
        ours = {advice.move: advice.expected for advice in advise(game)}
        assert ours == pytest.approx(theirs, abs=0.01), situation(game)


@pytest.mark.parametrize("style", range(4))
def test_in_badly_played_yamb_each_stored_value_is_what_one_more_turn_makes_of_it(style):
    for game in played("yamb", style=style).positions[:-1]:
        if not game.turn.dice:
            sheet = game.turn.sheet
            turn_later = solver_for(sheet).value(game.turn)
            assert worth_for(game.rules).of(sheet) == pytest.approx(turn_later, abs=0.05)


@pytest.mark.parametrize(("solved", "count"), [(YAMS, 150), (YAMB, 20)])
def test_games_played_by_the_advice_average_what_it_expects(solved, count):
    game = Game.new(solved.rules.name)
    results = [play_out(game, "perfect", f"test/{number}") for number in range(count)]
    totals, expected = [sheet.total for sheet, _ in results], solved.of(game.sheets[0])
    assert mean(totals) == pytest.approx(expected, abs=3 * stdev(totals) / sqrt(count))
    assert mean(sheet.total - luck for sheet, luck in results) == pytest.approx(expected, abs=0.1)
