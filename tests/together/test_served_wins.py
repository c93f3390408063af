"""Served wins and saved throws, on separate phones."""

import pytest

from tests.together.phones import agreed, is_to_play, shared_record, started
from yams.match import ThrowDice
from yams.moves import Score
from yams.rules import Rules
from yams.together import lobby, stored

BOXES = [{"name": name, "ways": [{"plus": 7}], "served_wins": True} for name in "abcd"]
RULES = Rules.from_dict({"boxes": BOXES, "saved_throws": True})


def turns(room, *throws):
    """The room after a turn of each of these numbers of throws. One throw is a served win."""
    for count in throws:
        for _ in range(count):
            room = room.playing(ThrowDice())
        room = room.playing(Score(room.match.game.turn.cells[0].name))
    return room


def outcomes(rooms):
    games = [shared_record(room).replay() for room in agreed(rooms)]
    return {(game.totals, game.places) for game in games}


def test_in_turns_it_ends_the_game_on_every_phone():
    ana, bo, cy = started(RULES, seats=3)
    ana, bo, cy = agreed([turns(ana, 2), bo, cy])
    assert outcomes([ana, turns(bo, 1), cy]) == {((7, 7, 0), (2, 1, 3))}


def test_all_at_once_the_turns_before_it_are_still_played_and_later_ones_are_dropped():
    ana, bo, cy = started(RULES, seats=3, in_turns=False)
    ana, bo, cy = agreed([turns(ana, 2), turns(bo, 2, 1), turns(cy, 2, 2, 2)])
    assert (ana.over, list(map(is_to_play, (ana, bo, cy)))) == (False, [True, False, False])
    assert stored.from_data(stored.to_data(cy)).replay.served == 1
    assert outcomes([turns(ana, 2), bo, cy]) == {((14, 14, 7), (2, 1, 3))}


@pytest.mark.parametrize(("bos", "places"), [([1], (2, 1)), ([2, 1], (1, 2))])
def test_all_at_once_the_first_in_the_order_of_turns_wins(bos, places):
    ana, bo = started(RULES, in_turns=False)
    [(_totals, found)] = outcomes([turns(ana, 2, 1), turns(bo, *bos)])
    assert found == places


def test_the_winner_can_go_on_without_someone_who_has_turns_to_catch_up():
    ana, bo = started(RULES, in_turns=False)
    ana = lobby.going_on_without(turns(ana, 2, 1), bo.me)
    assert outcomes([ana, bo]) == {((14, 0), (1, 2))}


def test_a_turn_may_have_more_than_five_throws():
    ana, bo = started(RULES, in_turns=False)
    _ana, bo = agreed([turns(ana, 2, 2, 2, 6), bo])
    assert (bo.replay.scorecards[0].finished, bo.replay.scorecards[0].saved_throws) == (True, 0)
