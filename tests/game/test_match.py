import json
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import pytest

from tests.positions import played
from yams import IllegalMove
from yams.dice import new_seed, throw_dice
from yams.history.statistics import chance_of_so_uneven
from yams.match import Match
from yams.record import Record
from yams.turn import Reroll

SEEDS = sorted((Path(__file__).parents[2] / "seeds").glob("*.json"))


def new(rules="yams", players=("Ana",), **notes):
    return Match.of(Record(rules, players, seed="pips", **notes))


def test_a_die_is_the_documented_digest():
    # printf '0:1:1:0:pips' | sha256sum
    digest = 0x1D974E46C8BC13CFB9C24984DEB4B5001782D8B9495B3AD3DF46F496CADFDA7C
    assert throw_dice("pips", seat=0, turn=1, throw=1, count=1) == (digest % 6 + 1,)


def test_the_dice_show_1_to_6_evenly_and_independently():
    throws = [throw_dice(str(n), seat=0, turn=1, throw=1, count=6) for n in range(10_000)]
    faces = Counter(face for throw in throws for face in throw)
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert chance_of_so_uneven(list(faces.values())) > 0.01
    steps = Counter((throw[1] - throw[0]) % 6 for throw in throws)
    assert chance_of_so_uneven(list(steps.values())) > 0.01


def test_seat_turn_throw_and_seed_each_change_the_dice():
    plain = {"seed": "a", "seat": 0, "turn": 1, "throw": 1, "count": 6}
    changes = [{}, {"seed": "b"}, {"seat": 1}, {"turn": 2}, {"throw": 2}]
    assert len({throw_dice(**plain | change) for change in changes}) == len(changes)
    assert new_seed() != new_seed()


def test_which_of_two_equal_dice_is_held_does_not_change_what_comes():
    match = new().roll()
    assert match.game.turn.dice == (3, 5, 3, 3, 2)
    one, other = (sorted(match.hold(place).roll().game.turn.dice) for place in (0, 3))
    assert one == other


@pytest.mark.parametrize("path", SEEDS, ids=lambda path: path.stem)
def test_a_seed_deals_the_throws_of_its_game(path):
    data = json.loads(path.read_text("utf-8"))
    match = Match.of(Record.from_data(data | {"moves": []}))
    for move in data["moves"]:
        match = match.roll() if move.startswith("roll") else match.play(move)
        if move.startswith("roll"):
            assert sorted(match.game.turn.dice) == sorted(map(int, move.split()[1:]))
    assert (match.game.over, list(match.game.totals)) == (True, data["totals"])


def test_undo_takes_back_a_box_until_the_next_throw_and_gives_the_same_dice():
    thrown = new().roll()
    written = thrown.play("score chance")
    assert (thrown.can_undo, written.can_undo, written.roll().can_undo) == (False, True, False)
    assert written.undo().game == thrown.game
    assert written.undo().play("score ones").roll().game.turn.dice == written.roll().game.turn.dice
    assert not written.undo().record.helped
    with pytest.raises(IllegalMove, match="nothing to take back"):
        thrown.undo()


def test_undo_takes_back_the_last_box_a_nomination_and_a_lock():
    assert not played().undo().game.over
    asked = played("yamb", until=lambda game: game.turn.reroll is Reroll.LOCKS and game.turn.dice)
    assert asked.play("nominate kare").undo().game == asked.game == asked.lock().undo().game


def test_undo_unwinds_the_computers_turn_and_marks_the_game_as_helped():
    thrown = new(players=("Ana", "Bot"), levels=(None, "casual")).roll()
    undone = thrown.play("score chance").roll().play("score ones").undo()
    assert (undone.game, undone.record.helped) == (thrown.game, True)


def test_a_plain_roll_never_locks_a_sheet():
    asked = played("yamb", until=lambda game: game.turn.reroll is Reroll.LOCKS and game.turn.dice)
    with pytest.raises(IllegalMove, match="would lock the sheet"):
        asked.roll()


def test_the_next_player_starts_a_rematch():
    rematch = new(players=("A", "B", "C"), levels=(None, "casual", None)).record.rematch("other")
    assert (rematch.players, rematch.levels) == (("B", "C", "A"), ("casual", None, None))


@pytest.mark.parametrize("rules", ["yams", "yamb"])
def test_can_roll_says_whether_a_roll_would_be_refused(rules):
    whole, answers = played(rules), set()
    for count in range(len(whole.positions)):
        for held in (frozenset(), frozenset(range(6))):
            match = whole.rewound(count).noting(held=held)
            answers.add(match.can_roll)
            with nullcontext() if match.can_roll else pytest.raises(IllegalMove):
                match.roll()
    assert answers == {True, False}


def test_a_match_that_is_played_on_in_two_ways_gives_two_games_and_stays_as_it_was():
    start = Match.of(Record("yams", ("Ana",))).play("write ones 3")
    one, other = start.play("write twos 4"), start.play("write sixes 18")
    for match, total in [(start, 3), (one, 7), (other, 21), (one.play("write chance 9"), 16)]:
        assert (match.game.totals, match) == ((total,), Match.of(match.record))
