import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.naive import naive_total
from tests.rules.sheets import sheets
from yams import Game, IllegalMove
from yams.moves import Roll
from yams.rules import GAMES, OPTIONS, Rules, rules_for
from yams.turn import Reroll

SLOW = "yams-joker", "yacht", "maxi-yatzy", "yamb-long"  # Random sheets have their keys too.
NAMES = [pytest.param(name, marks=[pytest.mark.long] * (name in SLOW)) for name in GAMES]


@st.composite
def new_games(draw, name):
    options = {option.name: draw(st.sampled_from(option.choices)) for option in OPTIONS[name]}
    count = draw(st.integers(rules_for(name, options).min_players, 8 if name == "yams" else 3))
    return Game.new(name, list("ABCDEFGH"[:count]), options)


def step(game, chance):
    turn = game.turn
    if turn.awaits_roll:
        kept = turn.kept or ()
        return Roll((*kept, *chance.choices(range(1, 7), k=game.rules.dice - len(kept))))
    if turn.reroll is Reroll.LOCKS and chance.random() < 0.05:
        return "keep"
    return chance.choice(game.legal_moves())


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(data=st.data(), seed=st.integers())
def test_any_game_under_any_house_rules_ends_with_every_box_written_or_a_lock(name, data, seed):
    play_to_the_end(data.draw(new_games(name)), random.Random(seed))


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(data=sheets(), seed=st.integers())
def test_so_does_a_game_on_any_sheet(data, seed):
    rules = Rules.from_dict(data)
    assert Rules.from_dict(rules.to_dict()) == rules
    play_to_the_end(Game.new(rules, ["Ana", "Bo"][: rules.min_players]), random.Random(seed))


def play_to_the_end(game, chance):
    rules, thrown = game.rules, [0 for _ in game.players]
    while not game.over:
        before, game = game, game.play(move := step(game, chance))
        thrown[before.seat] += isinstance(move, Roll)
        assert before.turn.scorecard.points.items() <= game.scorecards[before.seat].points.items()
    given = rules.throws * (len(rules.cells) - 1) + rules.last_turn_throws
    for sheet, throws in zip(game.scorecards, thrown, strict=True):
        if sheet.points.keys() == set(rules.cells.values()):
            assert sheet.saved_throws == (given - throws if rules.saved_throws else 0)
        else:
            assert sheet.locked or game.served is not None
        assert game.rules.missed_nomination_locks or not sheet.locked
        assert sheet.total == naive_total(sheet)
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play("keep")


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(data=st.data(), seed=st.integers(), length=st.integers(1, 300))
def test_the_moves_listed_are_just_those_accepted_and_none_changes_the_game(
    name, data, seed, length
):
    game, chance = data.draw(new_games(name)), random.Random(seed)
    for _ in range(length):
        if (following := game.play(step(game, chance))).over:
            break
        game = following
    moves = [f"score {cell}" for cell in game.rules.cells]
    moves += [f"nominate {box.name}" for box in game.rules.boxes]
    moves += [] if game.turn.reroll is Reroll.LOCKS else ["keep", "keep 1", "keep 5 6", "keep 6 6"]
    picture = repr(game)
    for move in moves:
        if move in game.legal_moves():
            assert game.play(move) != game
        else:
            with pytest.raises(IllegalMove):
                game.play(move)
    assert repr(game) == picture
