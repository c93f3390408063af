import json

import pytest

from tests.positions import last_turn, played
from yams.cli import main
from yams.coach._why import Cause, Why
from yams.coach.review import Grade, Review, judge
from yams.errors import Refusal
from yams.files import write_record
from yams.position import Position
from yams.record import Record
from yams.rules import GAMES
from yams.turn import Reroll


def assert_adds_up(review, game):
    for seat, total in enumerate(game.totals):
        luck, no_dice, mistakes, for_the_win, locked = review.terms(seat)
        summed = review.start + luck + no_dice - mistakes - for_the_win - locked
        assert summed == pytest.approx(total, abs=1e-6)


@pytest.mark.parametrize("rules", GAMES)
def test_perfect_average_plus_luck_less_mistakes_is_the_total(rules):
    match = played(rules, ["Ana", "Bo"])
    review = Review.of(match.record)
    assert_adds_up(review, match.game)
    assert review.exact == (rules in ("yams", "yamb", "yams-french", "yatzy"))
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
    assert Why.of(step).cause is Cause.WIN


def test_the_chances_of_winning_begin_even_and_end_on_the_winner():
    match = played(players=["Ana", "Bo"])
    chances = list(Review.of(match.record).chances())
    assert [sum(row) for row in chances] == pytest.approx([1] * len(match.record.moves))
    assert chances[0] == pytest.approx([0.5, 0.5], abs=0.05)
    assert chances[-1] == pytest.approx([int(place == 1) for place in match.game.places])


@pytest.mark.parametrize(
    ("position", "move", "cause", "saved"),
    [
        ("-,-,-,-,-,-,-,-,-,-,-,-,- 12345 1", "keep 2 3 4 5", Cause.THIS_TURN, None),
        ("-,-,-,-,-,-,-,-,-,-,-,-,- 12246 3", "score chance", Cause.LATER_TURNS, "chance"),
        ("-,-,-,-,-,-,-,-,-,-,-,-,- 24444 3", "score four_of_a_kind", Cause.BONUS, None),
    ],
)
def test_why_a_move_is_better_comes_from_its_figures(position, move, cause, saved):
    step = judge(Position.parse(f"yams {position}").game(), move)
    why = Why.of(step)
    assert why.cause is cause
    assert why.gain_now + why.gain_later == pytest.approx(step.cost)
    assert not saved or why.saved.name == saved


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
