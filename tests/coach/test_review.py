import json
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import example, given, settings

from tests.coach.presets import PRESETS
from tests.positions import SLOW_FINISH, fill, last_turn, played
from tests.rules.sheets import sheets
from yams import Game
from yams.cli import main
from yams.coach.play.winning import estimate_chances
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.review import Grade, Review, judge
from yams.coach.values.exact import BUILT_IN
from yams.errors import Refusal
from yams.formats.files import write_record
from yams.moves import Roll
from yams.record import Record
from yams.rules import FACES, Rules
from yams.turn import Reroll


def assert_adds_up(review, game):
    for seat, total in enumerate(game.totals):
        luck, no_dice, correction, mistakes, for_the_win, locked = review.terms(seat)
        summed = review.start + luck + no_dice + correction - mistakes - for_the_win - locked
        assert summed == pytest.approx(total, abs=1e-6)


@pytest.mark.parametrize("rules", PRESETS)
def test_perfect_average_plus_luck_less_mistakes_is_the_total(rules):
    match = played(rules, ["Ana", "Bo"])
    review = Review.of(match.record)
    assert_adds_up(review, match.game)
    assert review.exact == (match.game.rules in BUILT_IN)
    assert (review.terms(0).correction == 0) == review.exact
    costs = [step.severity for step in review.decisions(0) if step.better]
    assert costs == sorted(costs, reverse=True)
    assert costs[0] > 10


def test_a_lock_is_a_term_of_its_own():
    asked = played("yamb", until=lambda game: game.turn.reroll is Reroll.LOCKS and game.turn.dice)
    review = Review.of(asked.lock().record)
    assert_adds_up(review, asked.lock().game)
    assert review.decisions(0)[0].grade is Grade.LOCKED
    assert review.terms(0).locked > 250


def test_a_move_played_for_the_win_is_no_mistake():
    step = judge(last_turn(28, "5 5 5 6 6"), "keep 5 5 6 6")
    assert (step.grade, step.cost, step.better) == (Grade.FOR_THE_WIN, 0, None)
    assert step.terms.for_the_win == pytest.approx(5 - 3.5)


def test_a_move_that_loses_games_is_graded_by_that_though_it_scores_most():
    step = judge(last_turn(28, "5 5 5 6 6"), "score chance")
    assert (step.grade, step.cost, step.better) == (Grade.MISTAKE, 0, "keep 5 5 6 6")
    assert step.chance_lost == pytest.approx(1 / 12)
    assert (step.is_graded_by_win, Explanation.of(step).cause) == (True, None)


def test_the_chances_of_winning_begin_even_and_end_on_the_winner():
    match = played(players=["Ana", "Bo"])
    chances = list(Review.of(match.record).chances())
    assert [sum(row) for row in chances] == pytest.approx([1] * len(match.record.moves))
    assert chances[0] == pytest.approx([0.5, 0.5], abs=0.05)
    assert chances[-1] == pytest.approx([int(place == 1) for place in match.game.places])


def test_the_estimated_chance_of_winning_is_never_certain_while_a_game_goes_on():
    sheets = fill(Game.new("yams", ["Ana", "Bo"]), 10).scorecards
    assert [1e-9 < it < 1 - 1e-9 for it in estimate_chances(sheets, [900, 100])] == [True, True]


def mean_luck(record):
    """Over every roll that can come next."""
    rules = record.rules
    thrown = Counter(tuple(sorted(it)) for it in product(FACES, repeat=rules.dice))
    rolls = {str(Roll(dice)): ways / thrown.total() for dice, ways in thrown.items()}
    records = {roll: replace(record, moves=(*record.moves, roll)) for roll in rolls}
    return sum(Review.of(records[roll]).steps[-1].terms.luck * rolls[roll] for roll in rolls)


@settings(max_examples=6, deadline=None, derandomize=True, database=None)
@given(sheets(boxes=3, columns=2).map(lambda sheet: sheet | {"saved_throws": False}))
@example(SLOW_FINISH)
@example(SLOW_FINISH | {"throws": 2, "saved_throws": True})
def test_on_any_sheet_the_luck_of_a_fair_throw_averages_zero(data):
    rules = Rules.from_dict(data)
    assert mean_luck(Record(rules, ("Ana",) * rules.min_players)) == pytest.approx(0, abs=1e-6)


def test_the_estimates_error_is_a_term_of_its_own_and_json_counts_it_in_the_average(
    tmp_path, capsys
):
    path, match = tmp_path / "game.json", played(Rules.from_dict(SLOW_FINISH))
    assert abs(Review.of(match.record).terms(0).correction) > 0.1
    path.write_text(write_record(match.record))
    [it] = run(capsys, "review", path)["players"]
    summed = it["perfect"] + it["luck"] + it["no_dice"] - it["mistakes"] - it["for_the_win"]
    assert summed - it["locked"] == pytest.approx(match.game.total(0))


def test_a_game_without_dice_has_no_review():
    with pytest.raises(Refusal, match="without dice"):
        Review.of(Record("yams", ("Ana",), ("write sixes 18",)))


def run(capsys, *argv):
    assert main([*map(str, argv), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_commands_advise_review_and_simulate(tmp_path, capsys):
    path, match = tmp_path / "game.json", played()
    path.write_text(write_record(match.record))
    assert run(capsys, "advise", path, "--after", 1)["advice"][0]["move"] == "keep 3 3 3"
    assert run(capsys, "review", path)["players"][0]["total"] == match.game.total(0)
    simulated = run(capsys, "simulate", "--games", 5, "--seed", "a")
    assert simulated["without_luck"]["mean"] == pytest.approx(245.87, abs=0.05)
    assert simulated["error"] > 0
    assert main(["advise", str(path)]) == 1
    assert "the game is over" in capsys.readouterr().err
