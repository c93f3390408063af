"""Bad arguments to the library are refused, by name."""

import pytest

from yams import Game
from yams.errors import Refusal
from yams.formats.files import read_file
from yams.formats.links import read_link
from yams.moves import Keep, Roll, Score, Write

THROWN = Game.new().play("roll 1 1 6 6 6")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Game.new().play(Roll((9,) * 5)), "a die shows 1 to 6, not 9"),
        (lambda: Game.new().play(Roll((1.0,) * 5)), "not 1.0"),
        (lambda: Game.new().play(Roll("11666")), "not '1'"),
        (lambda: Game.new().play(Roll(6)), "the dice must be a list of faces, not 6"),
        (lambda: THROWN.play(Keep(None)), "not None"),
        (lambda: THROWN.play(Score(["sixes"])), r"no cell \['sixes'\]"),
        (lambda: Game.new().play(Write("sixes", "6")), "sixes cannot hold"),
        (lambda: THROWN.play(7), "7 is not a move"),
        (lambda: Game.new(options=["later_yams"]), r"the options .* not \['later_yams'\]"),
        (lambda: Game.new(players=None), "the players .* not None"),
        (lambda: Game.new(["yams"]), r"no game called \['yams'\]"),
        (lambda: read_file("{}"), "from its bytes"),
        (lambda: read_link(None, "Ana"), "a link is text"),
    ],
)
def test_a_bad_argument(call, message):
    with pytest.raises(Refusal, match=message):
        call()


def test_dice_may_be_a_list():
    assert Game.new().play(Roll([1, 1, 6, 6, 6])) == THROWN
