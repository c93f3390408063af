"""Ranking the moves of a position."""

import pytest

from tests.coach.presets import PRESETS
from tests.positions import after, fill, last_turn, played
from yams import Game
from yams.coach import advise, recommend
from yams.coach.values.exact import BUILT_IN
from yams.rules import GAMES


@pytest.mark.parametrize("rules", PRESETS)
def test_the_advice_ranks_every_legal_move(rules):
    last = len(GAMES[rules].cells)
    for game in played(rules).positions[::7]:
        ranking = advise(game)
        assert sorted(advice.move for advice in ranking) == sorted(game.legal_moves())
        expected = [round(advice.expected, 6) for advice in ranking]
        assert expected == sorted(expected, reverse=True)
        is_ending = game.turn.number >= last - 1
        assert all(advice.exact == (game.rules in BUILT_IN or is_ending) for advice in ranking)


def test_the_keep_that_locks_a_sheet_is_never_advised():
    game = fill(Game.new("yamb"), 36).play("roll 1 2 3 4 6 6")
    assert {advice.move.split()[0] for advice in advise(game)} == {"nominate", "score"}


def test_on_the_last_turn_the_coach_plays_for_the_win_but_advise_for_the_total():
    game = last_turn(28, "5 5 5 6 6")
    assert advise(game)[0].move == "score chance"
    best = recommend(game)[0]
    assert (best.move, best.win) == ("keep 5 5 6 6", pytest.approx(1 / 12))


def test_a_sure_win_is_kept_though_throwing_more_dice_would_average_more():
    game = last_turn(21, "6 6 6 3 1")
    assert advise(game)[0].move == "keep 6 6 6"
    assert (recommend(game)[0].move, recommend(game)[0].win) == ("keep 3 6 6 6", 1)


def test_equal_chances_fall_back_on_the_total():
    assert recommend(last_turn(5, "6 6 6 3 1"))[0].move == "keep 6 6 6"


def test_a_player_still_to_come_is_taken_to_maximise_their_total():
    game = after(fill(Game.new("yams", ["Ana", "Bo"]), 24), "roll 6 6 6 6 6")
    all_sixes = (1 / 6 + 4 / 6 * (1 / 6 + 3 / 6 * 1 / 6)) ** 5  # Keeping 5s, and then 4s too.
    assert recommend(game)[0].win == pytest.approx(1 - all_sixes / 2)
