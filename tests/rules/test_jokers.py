"""The free joker, and a later Yams that is paid only in its upper box."""

import pytest

from tests.positions import after
from yams import Game
from yams.rules import GAMES, Rules


def entries(later_yams, *written):
    """What five fours would write after these entries, by box."""
    rules = Rules.from_dict(GAMES["yams"].to_dict() | {"later_yams": later_yams})
    game = after(Game.new(rules), *(f"write {entry}" for entry in written), "roll 4 4 4 4 4")
    return {cell.name: entry for cell, entry in game.turn.entries.items()}


@pytest.mark.parametrize(("written", "straight"), [([], 0), (["fours 8"], 40)])
def test_the_free_joker_goes_anywhere_and_makes_a_box_once_its_own_is_written(written, straight):
    found = entries({"points": 100, "joker": "free"}, "yams 50", *written)
    assert [found[box] for box in ("ones", "chance", "large_straight")] == [
        (0, 100),
        (20, 100),
        (straight, 100),
    ]


def test_paid_in_its_upper_box_it_earns_nothing_extra_as_a_joker():
    rule = {"points": 50, "paid": "upper"}
    assert entries(rule, "yams 50") == {"fours": (20, 50)}
    assert entries(rule, "yams 50", "fours 8")["large_straight"] == (40, 0)
    assert entries(rule, "yams 0") == {"fours": (20, 0)}
