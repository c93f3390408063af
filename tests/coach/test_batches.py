"""Games played many at a time in NumPy are those that are played one by one."""

import sys
from random import Random

import pytest

from tests.coach.short_sheets import solved
from yams import simulate
from yams.coach.play import simulate as package
from yams.coach.play.simulate import batch
from yams.coach.play.simulate.games import play
from yams.rules import GAMES

JOKER, YAMB = GAMES["yams-joker"], GAMES["yamb"]
SHORT = {
    "forced jokers": (JOKER, "fives sixes full_house yams", {"throws": 5}),
    "free jokers": (
        JOKER,
        "fives sixes large_straight yams",
        {"throws": 5, "later_yams": {"points": 50, "joker": "free", "paid": "upper"}},
    ),
    "nominations": (
        YAMB,
        "ones maximum minimum kenta",
        {"dice": 5, "columns": YAMB.to_dict()["columns"][3:]},
    ),
    "an ordered middle, inward": (
        GAMES["yams-french"],
        "sixes maximum minimum straight",
        {"middle": "ordered", "columns": [{"name": "in", "order": "inward", "times": 2}]},
    ),
    "one throw, and then four": (
        GAMES["generala"],
        "ones straight generala",
        {"throws": 1, "last_turn_throws": 4},
    ),
}
BUILT_IN = ["yams", "yams-joker", "yatzy", "yams-french", "yacht", "generala", "yamb"]


def short(name):
    game, boxes, changes = SHORT[name]
    return solved(game, boxes, **changes)


def assert_played_alike(rules, count):
    """Compare the first games of a batch, and its highest, which have the rarest dice."""
    together = batch.play_perfectly(rules, [f"dïce/{number}" for number in range(100 + count)])
    together[count // 2 :] = sorted(together[count // 2 :], key=lambda game: -game.total)
    alone = [play(rules, "perfect", game.seed, luck=True) for game in together[:count]]
    assert together[:count] == [game._replace(luck=None) for game in alone]
    assert batch.luck_of(alone) == pytest.approx([game.luck for game in alone], abs=1e-9)
    return alone


@pytest.mark.parametrize("name", SHORT)
def test_a_short_sheet_with_its_many_ties_gets_the_same_moves_totals_and_luck(name):
    games = assert_played_alike(short(name), 12)
    assert any(game.scorecard.extra for game in games) == ("jokers" in name)


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("yams", 6),
        ("yamb", 2),
        *(pytest.param(name, 200, marks=pytest.mark.long) for name in BUILT_IN),
    ],
)
def test_so_does_a_built_in_game(name, count):
    assert_played_alike(GAMES[name], count)


@pytest.mark.parametrize("name", SHORT)
def test_a_random_bot_gets_the_same_luck(name):
    rules, chance = short(name), Random(1)
    games = [
        play(rules, lambda game: chance.choice(game.legal_moves()), str(number), luck=True)
        for number in range(6)
    ]
    assert batch.luck_of(games) == pytest.approx([game.luck for game in games], abs=1e-9)


def test_games_that_were_locked_have_their_luck_too():
    def forgetful(game):
        return "keep" if game.turn.scorecard.points else game.legal_moves()[0]

    rules = short("nominations")
    games = [play(rules, forgetful, f"a/{number}", luck=True) for number in range(12)]
    assert all(game.locked for game in games)
    found = simulate(forgetful, rules=rules, games=12, seed="a").without_luck("forgetful")
    assert found == package.Mean.of([game.total - game.luck for game in games])


def test_a_simulation_uses_batches_and_without_numpy_gives_the_same(monkeypatch):
    rules = short("one throw, and then four")
    with monkeypatch.context() as patch:
        patch.setattr(package.jobs, "play", None)
        with_numpy = simulate(rules=rules, games=20, seed="a")
    printed = str(with_numpy)
    monkeypatch.setitem(sys.modules, "numpy", None)
    monkeypatch.delitem(sys.modules, batch.__name__)
    monkeypatch.delattr(package, "batch")
    without = simulate(rules=rules, games=20, seed="a")
    assert (without, str(without)) == (with_numpy, printed)
    assert batch.__name__ not in sys.modules


def test_a_solved_column_of_another_kind_is_played_one_by_one():
    rules = solved(GAMES["yams"], "sixes chance", columns=[{"name": "a", "access": "all_thrown"}])
    totals = [play(rules, "perfect", f"a/{number}").total for number in range(12)]
    assert simulate(rules=rules, games=12, seed="a").scores("perfect") == totals
