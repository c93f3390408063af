"""Actions and observations, on any sheet."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.sheets import sheets, sheets_with_later_yams
from yams import BadSetup, Game, IllegalMove, Rules
from yams.gym.encoding import Encoding
from yams.moves import Roll
from yams.rules import GAMES

ONES, TWOS = {"name": "ones", "face": 1}, {"name": "twos", "face": 2}
MIDDLE = [{"name": "high", "middle": "high"}, {"name": "low", "middle": "low"}]
FIVE = {"name": "five", "ways": [{"alike": [5], "plus": 50}]}
CHANCE = {"name": "chance", "ways": [{"counts": "all"}]}
NOMINATED = {"name": "called", "access": "nominated"}

# On each, something that the dice and the open cells do not show decides later points.
HIDDEN = {
    "bonus": {"boxes": [ONES, TWOS], "throws": 1, "bonus": {"points": 9, "target": 7}},
    "middle": {"boxes": [ONES, *MIDDLE], "throws": 1},
    "joker": {"boxes": [ONES, FIVE, CHANCE], "throws": 1, "later_yams": {"points": 100}},
    "saved throws": {"boxes": [ONES, TWOS], "throws": 2, "saved_throws": True},
    "points by throw": {
        "boxes": [ONES, {"name": "late", "ways": [{"plus": [10, 10, 10, 30]}]}],
        "saved_throws": True,
    },
    "all thrown": {"boxes": [ONES], "columns": [{"name": "hand", "access": "all_thrown"}]},
    "nomination": {"boxes": [ONES], "columns": [NOMINATED]},
    "nominated box": {"boxes": [TWOS, {"name": "sixes", "face": 6}], "columns": [NOMINATED]},
    "direction": {
        "boxes": [ONES, TWOS],
        "throws": 1,
        "columns": [NOMINATED, {"name": "told", "access": "directed", "solo": True}],
    },
}


def thrown(game, faces):
    """The game at its next decision, where any dice to be thrown show the first of `faces`."""
    if game.over or not game.turn.awaits_roll:
        return game
    return game.play(Roll((*(game.turn.kept or ()), *faces)[: game.rules.dice]))


@settings(max_examples=15, derandomize=True, database=None)
@given(data=sheets(boxes=5, columns=3) | sheets_with_later_yams(boxes=5), seed=st.integers())
def test_on_any_sheet_the_mask_is_the_legal_moves_and_observations_are_in_bounds(data, seed):
    for column in data["columns"]:
        column["solo"] = column.get("access") == "directed"
    rules, chance = Rules.from_dict(data), random.Random(seed)
    encoding, game = Encoding(rules), Game.new(rules)
    while True:
        game = thrown(game, chance.choices(chance.choice([[6], range(1, 7)]), k=6))
        observation, legal = encoding.observe(game), encoding.mask(game).nonzero()[0]
        assert observation.shape == (encoding.size,)
        assert 0 <= observation.min() <= observation.max() <= 1
        assert sorted(encoding.moves[it] for it in legal) == sorted(game.legal_moves())
        if game.over:
            break
        game = game.play(encoding.moves[chance.choice(legal)])


@pytest.mark.parametrize("name", HIDDEN)
def test_positions_that_look_alike_have_the_same_moves_rewards_and_next_observations(name):
    """Every position that two sets of dice lead to is visited."""
    rules, rolls = Rules.from_dict(HIDDEN[name]), [(1, 1, 1, 1, 1), (1, 1, 1, 1, 2)]
    encoding, futures, seen = Encoding(rules), {}, set()
    waiting = [thrown(Game.new(rules), roll) for roll in rolls]
    while waiting:
        if (game := waiting.pop()) in seen or game.over:
            continue
        seen.add(game)
        future = {}
        for move in game.legal_moves():
            for roll in rolls:
                waiting.append(after := thrown(game.play(move), roll))
                looks = None if after.over else encoding.observe(after).tobytes()
                future[move, roll] = after.total(0) - game.total(0), looks
        assert futures.setdefault(encoding.observe(game).tobytes(), future) == future


def test_an_observation_shows_the_turn_and_the_scorecard():
    game = Game.new("yams").play("write sixes 18").play("roll 1 2 2 3 4").play("keep 2 2")
    encoding = Encoding(game.rules)
    observation = encoding.observe(game.play("roll 2 2 2 5 5"))
    parts = {name: observation[part].tolist() for name, part in encoding.parts.items()}
    assert [sum(parts["dice"][at : at + 5]) for at in range(0, 30, 5)] == [0, 3, 0, 0, 2, 0]
    assert parts["offered"][:6] == pytest.approx([0, 6 / 10, 0, 0, 10 / 25, 0])
    assert (parts["throw"], parts["throws_left"]) == ([1, 1], [1, 0])
    assert parts["written"].index(1) == parts["playable"].index(0) == 5
    assert parts["bonus"] == pytest.approx([18 / 63])
    assert (parts["points"], len(observation)) == ([], 74)


def test_a_move_has_one_action_however_it_is_spelled():
    encoding = Encoding(GAMES["yamb"])
    assert list(map(encoding.action, encoding.moves)) == list(range(len(encoding.moves)))
    assert encoding.moves[encoding.action("KEEP 6,1")] == "keep 1 6"
    with pytest.raises(IllegalMove, match="'score chance' is not an action on this sheet"):
        encoding.action("score chance")


def test_a_game_on_another_sheet_is_refused_but_not_one_that_is_only_renamed():
    encoding = Encoding(GAMES["yams-joker"])
    assert encoding.observe(Game.new("yams", options={"later_yams": "bonus"})).any()
    for encode in encoding.observe, encoding.mask:
        with pytest.raises(BadSetup, match="another sheet"):
            encode(Game.new("yams"))
