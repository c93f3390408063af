"""Bots, set against each other on the same dice."""

import pytest

from yams import IllegalMove, recommend, simulate
from yams.coach.play.simulate import Mean


def coached(game):
    return recommend(game)[0].move


def test_bots_that_play_alike_get_the_same_dice():
    result = simulate("perfect", coached, coached, games=3, seed="a")
    assert list(result.results) == ["perfect", "coached", "coached (3)"]
    assert result.lead("coached", "perfect") == (0, 0)
    assert result.wins("coached", "perfect") == (0.5, 0)
    assert result.total("coached").error > 0


def test_the_standard_error_is_that_of_the_mean():
    assert Mean.of([1, 2, 6]) == pytest.approx((3, (7 / 3) ** 0.5))


def test_an_illegal_move_names_the_bot_and_the_position():
    def stubborn(_game):
        return "score ones"

    with pytest.raises(IllegalMove, match=r"stubborn played 'score ones' in yams \d,-.* already"):
        simulate(stubborn, games=2)
