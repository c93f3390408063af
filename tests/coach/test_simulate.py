"""Bots, set against each other on the same dice."""

from random import Random

import pytest

from yams import BadSetup, Game, IllegalMove, recommend, simulate
from yams.coach.play.simulate import Mean, play_out
from yams.coach.turns.solver import Solver


def coached(game):
    return recommend(game)[0].move


def test_bots_that_play_alike_get_the_same_dice():
    result = simulate("perfect", coached, coached, games=3, seed="a")
    assert list(result.results) == ["perfect", "coached", "coached (3)"]
    assert result.lead("coached", "perfect") == (0, 0)
    assert result.wins("coached", "perfect") == (0.5, 0)
    assert result.total("coached").error > 0


def test_scores_are_each_games_total_and_solve_no_turn(monkeypatch):
    def hasty(game):
        return f"score {game.turn.best_first[0]}"

    totals = [play_out(Game.new(), hasty, f"a/{n}", solvers=None).scorecard.total for n in range(3)]
    monkeypatch.delattr(Solver, "value")
    result = simulate(hasty, games=3, seed="a")
    assert result.scores("hasty") == totals == [it.total for it in result.scorecards("hasty")]
    assert repr(result) == f"<Simulation hasty: {Mean.of(totals)}>"
    with pytest.raises(BadSetup, match="no bot here is called 'slow'; there are hasty"):
        result.scores("slow")


def test_luck_that_is_asked_for_later_is_that_of_the_moves_that_were_played():
    def aimless(game):
        return chance.choice(game.legal_moves())

    chance = Random(1)
    at_once = simulate(aimless, rules="generala", games=2, seed="a", luck=True)
    chance = Random(1)
    later = simulate(aimless, rules="generala", games=2, seed="a")
    chance = None
    assert later.without_luck("aimless") == at_once.without_luck("aimless")


@pytest.mark.parametrize("wrong", [{"games": 1}, {"games": 1e3}, {"cores": 0}, {"cores": "all"}])
def test_a_wrong_count_is_refused(wrong):
    with pytest.raises(BadSetup, match="or more, not"):
        simulate(**wrong)


def test_the_standard_error_is_that_of_the_mean():
    assert Mean.of([1, 2, 6]) == pytest.approx((3, (7 / 3) ** 0.5))


def test_an_illegal_move_names_the_bot_and_the_position():
    def stubborn(_game):
        return "score ones"

    with pytest.raises(IllegalMove, match=r"stubborn played 'score ones' in yams \d,-.* already"):
        simulate(stubborn, games=2)
