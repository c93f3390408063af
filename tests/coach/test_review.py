import json

import pytest

from tests.positions import last_turn, played
from yams.cli import main
from yams.coach.review import Grade, Review, judge
from yams.errors import Refusal
from yams.files import write_record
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
    costs = [step.cost for step in review.decisions(0) if step.better]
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
