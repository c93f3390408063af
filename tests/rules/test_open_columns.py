"""A nominated column that a throw of every die opens, and a directed one for a player alone."""

import pytest

from tests.positions import after, played
from yams import Game, IllegalMove, Position
from yams.formats.links import can_challenge, challenge_link, read_link
from yams.match import Match
from yams.pad import join
from yams.record import Record
from yams.rules import Rules

ROLL = "roll 6 6 6 1 2"
BOXES = [{"name": "ones", "face": 1}, {"name": "sixes", "face": 6}]
CALLED = {"name": "called", "access": "nominated", "or_all_thrown": True}
TOLD = {"name": "told", "access": "directed", "solo": True}
RULES = Rules.from_dict({"boxes": BOXES, "columns": [{"name": "free"}, CALLED, TOLD]})


def test_a_reroll_of_every_die_opens_the_nominated_column_and_one_of_some_closes_it():
    some = after(Game.new(RULES), ROLL, "keep 6", ROLL)
    assert after(some, "keep", ROLL, "score called/sixes").totals == (18,)
    for game in some, Position.parse(str(Position.of(some))).game():
        with pytest.raises(IllegalMove, match="needs a nomination, or a throw of every die"):
            game.play("score called/sixes")


def test_with_no_other_column_open_even_that_reroll_needs_a_nomination():
    with pytest.raises(IllegalMove, match="nominate a box first"):
        after(Game.new(RULES), "write free/ones 1", "write free/sixes 6", ROLL, "keep")


def test_alone_a_nomination_directs_the_players_own_next_turn():
    with pytest.raises(IllegalMove, match="opens only when"):
        Game.new(RULES).play("write told/ones 1")
    game = Game.new(RULES).play("write called/sixes 18")
    assert [cell.name for cell in game.turn.cells] == ["told/sixes"]
    assert Position.parse(str(Position.of(game))).game().turn == game.turn


def test_once_someone_has_joined_it_directs_them():
    alone = Match.of(Record(RULES, ("Ana",), ("write called/ones 1", "write told/ones 2")))
    match = join(alone, "Bo", catches_up=False).play("write called/sixes 6")
    assert (match.game.seat, match.game.turn.directed.name) == (1, "told/sixes")


def test_only_a_game_that_nobody_else_directed_is_a_challenge():
    alone = played(RULES)
    assert read_link(challenge_link("", alone, "Ana"), "Bo").rivals[0].replay() == alone.game
    assert (can_challenge(alone), can_challenge(played(RULES, ["Ana", "Bo"]))) == (True, False)
