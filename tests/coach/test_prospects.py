"""What a move plays for, and the chance of the bonus after it."""

import pytest

from tests.positions import after
from yams import Game, Position
from yams.coach.teach.prospects import prospects_of


def test_the_prospects_give_the_real_chances():
    aim, bonus = prospects_of(Game.new().play("roll 6 6 6 6 1"), "keep 6 6 6 6")
    assert (aim.cell.name, aim.chance) == ("yams", pytest.approx(11 / 36))
    assert 0.8 < bonus < 1
    won = after(Game.new(), "write sixes 30", "write fives 25", "roll 4 4 1 2 3")
    assert prospects_of(won, "score fours").bonus == 1


@pytest.mark.parametrize(
    ("position", "move", "shown"),
    [
        ("-,-,-,8,-,-,-,-,-,-,-,-,19 12366 2", "score sixes", "unlikely"),
        ("0,0,-,0,-,-,-,-,-,-,-,-,- 12366 2", "score sixes", 0),
        ("3,6,9,12,15,-,0,0,0,0,0,0,- 11112 2", "keep 1 1 1 1", "unlikely"),
        ("3,6,9,12,15,-,0,0,0,0,0,0,5 11112 2", "keep 1 1 1 1", 0),
        ("3,6,9,12,15,-,0,0,0,0,0,0,5 12666 2", "keep 6 6 6", 1),
        ("-,-,-,-,25,30,-,-,-,-,-,-,- 11223 3", "score twos", "likely"),
    ],
)
def test_the_chance_of_the_bonus_is_0_or_1_only_when_that_is_certain(position, move, shown):
    chance = prospects_of(Position.parse(f"yams {position}").game(), move).bonus
    bounds = {"unlikely": (1e-7, 0.5), "likely": (0.995, 1 - 1e-7)}.get(shown, (shown, shown))
    assert bounds[0] <= chance <= bounds[1]
