"""Throws that are left unused, and kept for later turns."""

import pytest

from tests.positions import after, seeded
from yams import BadPosition, Game, IllegalMove, Position
from yams.formats.links import challenge_link, read_link
from yams.match import Match
from yams.moves import Write
from yams.pad import Conflict, correct, lines, swap
from yams.record import Record
from yams.rules import Rules

ROLL = "roll 1 2 3 4 5 6"
LATE = {"name": "late", "ways": [{"plus": [1, 1, 1, 9]}]}
SMALL = {"saved_throws": True, "boxes": [{"name": "ones", "face": 1}, LATE]}


def saved(game):
    return [scorecard.saved_throws for scorecard in game.scorecards]


def pad(*moves):
    return Match.of(Record("maxi-yatzy", ("Ana",), moves))


def test_each_player_saves_and_spends_their_own():
    game = after(Game.new("maxi-yatzy", ["Ana", "Bo"]), ROLL, "score ones", "write ones 2")
    assert (saved(game), game.turn.throws) == ([2, 0], 5)
    game = after(game, *[ROLL, "keep"] * 4, ROLL)
    with pytest.raises(IllegalMove, match="no throw is left"):
        game.play("keep")
    assert saved(game.play("score twos")) == [0, 0]


def test_they_are_added_to_the_last_turns_own():
    game = Game.new(Rules.from_dict(SMALL | {"last_turn_throws": 5})).play("write ones 1 in 1")
    assert game.turn.throws == 7


def test_a_column_for_the_best_counts_on_them():
    rules = Rules.from_dict(SMALL | {"columns": [{"name": "best", "only_best": True}]})
    game = Game.new(rules).play("write ones 0 in 1")
    assert [entry.points for entry in game.turn.possible_entries(rules.cells["late"])] == [0, 9]


@pytest.mark.parametrize(
    ("move", "left"),
    [("write late 1", 2), ("write late 1 in 1", 4), ("write late 9", 1), ("write late 9 in 5", 0)],
)
def test_a_pad_that_is_not_told_the_throws_takes_the_usual_number_or_the_nearest(move, left):
    assert saved(after(Game.new(Rules.from_dict(SMALL)), "write ones 1 in 1", move)) == [left]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("write ones 1 in 4", "no throw 4"),
        ("write ones 1 in 0", "no throw 0"),
        ("write ones 1 in all", "'all' is not a number of throws"),
        ("write late 9", "late cannot hold 9"),
    ],
)
def test_a_pad_refuses_throws_that_the_turn_has_not(move, why):
    with pytest.raises(IllegalMove, match=why):
        Game.new(Rules.from_dict(SMALL)).play(move)


def test_a_correction_cannot_take_away_throws_that_were_spent_since():
    match = pad("write ones 3 in 1", "write twos 6 in 5")
    with pytest.raises(Conflict, match="Ana's twos in turn 2 illegal: this turn has no throw 5"):
        correct(match, {lines(match)[0].moves: Write("ones", 3, throws=2)})


def test_a_swap_leaves_each_turn_its_throws():
    match = pad(ROLL, "score ones", "write threes 0 in 5", "write twos 2")
    assert [line.throws for line in lines(match)] == [1, 5, None]
    match = pad("roll 1 1 3 4 5 6", "score ones", "write twos 4 in 5")
    assert swap(match, *lines(match)).record.moves == ("write ones 4 in 1", "write twos 2 in 5")


def test_a_position_has_them_and_any_throw():
    writes = (f"write {box} 0 in 1" for box in ("ones", "twos", "threes", "fours"))
    game = after(Game.new("maxi-yatzy", ["Player 1"]), *writes, *[ROLL, "keep"] * 10, ROLL)
    line = f"maxi-yatzy 0,0,0,0{',-' * 16}*8 123456 11"
    assert (str(Position.of(game)), Position.parse(line.replace("*", " * ")).game()) == (line, game)
    assert "Player 1: 0 (saved throws: 8)" in str(game)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (f"maxi-yatzy 0{',-' * 19}*3 - 0", "cannot be 3"),
        (f"maxi-yatzy 0{',-' * 19}*1 123456 5", "no throw 5"),
        (f"yams 0{',-' * 12}*1 - 0", "cannot be 1"),
    ],
)
def test_a_position_cannot_have_more_than_its_turns_could_leave(line, why):
    with pytest.raises(BadPosition, match=why):
        Position.parse(line).game()


def test_a_challenge_carries_a_turn_of_more_than_five_throws():
    match = Match.of(seeded("maxi-yatzy")[0])
    assert max(game.turn.throw for game in match.positions) > 5
    [rival] = read_link(challenge_link("", match, "Ana"), "Bo").rivals
    assert rival.replay() == match.game
