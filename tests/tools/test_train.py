"""Training: it is seeded, its gradient is right, and it plays by the coach's own rules."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tools.train.network import Weights
from tools.train.network_file import encode
from tools.train.schedule import Schedule
from tools.train.self_play import SelfPlay
from tools.train.sheets import random_sheet
from yams.coach.turns.solver import Solver
from yams.coach.values import data_files, learned
from yams.coach.values.features import WIDTH
from yams.coach.values.network import Network
from yams.rules import GAMES, Rules
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

COLUMNS = [
    {"name": "inward", "order": "inward", "times": 2},
    {"name": "hand", "access": "all_thrown"},
    {"name": "nominated", "access": "nominated", "or_all_thrown": True},
    {"name": "best", "only_best": True},
]


def some_weights(rng):
    weights = Weights.random([6], [5, 4], rng)
    for layer in weights.layers:
        layer[:, -1] = rng.normal(0, 0.02, len(layer))
    return weights


@pytest.mark.long
def test_the_same_seed_trains_the_same_network_with_any_number_of_players():
    def trained(players):
        with ThreadPoolExecutor(players) as pool:
            *_, (weights, _samples) = Schedule(seed=1, rounds=6, turns=200).train(pool)
        return encode("brief.bin", weights)

    assert trained(1) == trained(2)


def test_random_sheets_are_seeded_and_have_up_to_twelve_columns():
    sheets = [random_sheet(str(number)) for number in range(300)]
    assert sheets[7] is random_sheet("7")
    assert {len(rules.columns) for rules in sheets} >= {2, 4, 8, 12}


def test_the_gradient_is_the_slope_of_the_error():
    rng = np.random.default_rng(0)
    weights = Weights(*([it.astype(float) for it in part] for part in some_weights(rng)))
    features, targets, importance = rng.normal(size=(3, WIDTH)), np.ones(2), np.array([3.0, 1.0])

    def error():
        first, second, third = weights.encode(features)
        misses = weights.result(np.array([first + third, second])) - targets
        return np.average(misses**2 / 2, weights=importance)

    gradients = weights.gradient(features, np.array([2, 1]), targets, importance)
    for layer, gradient in zip(weights.layers, gradients, strict=True):
        nudge, before = 1e-7 * rng.normal(size=layer.shape), error()
        layer[:] += nudge
        assert error() - before == pytest.approx((gradient * nudge).sum(), rel=1e-3)


@pytest.mark.parametrize("middle", ["times_ones", pytest.param("ordered", marks=pytest.mark.long)])
def test_training_values_a_scorecard_and_its_next_turn_as_the_coach_does(middle, monkeypatch):
    sheet = GAMES["yams-columns"].to_dict() | {"columns": COLUMNS, "middle": middle}
    rules, rng = Rules.from_dict(sheet), np.random.default_rng(0)
    weights = some_weights(rng)
    data_files.provide("brief.bin", encode("brief.bin", weights))
    network = Network("brief.bin")
    monkeypatch.setattr(learned, "network", lambda: network)
    scorecard, coach = Scorecard(rules), learned.Learned(rules)
    games = SelfPlay(rules, weights, 1, rng)
    arrays = games.scorecards
    for name, points in [("inward/ones", 3), ("hand/maximum", 22), ("nominated/sixes", 24)]:
        cell = rules.cells[name]
        scorecard = scorecard.write(cell, Entry(points))
        place, outcome = rules.columns.index(cell.column), arrays.outcomes.place[cell.box, points]
        arrays.write(np.array([place]), np.array([outcome]))

    certain = 2 * 3 + 24 + arrays.guess()[0]
    assert certain + arrays.correction()[0] == pytest.approx(coach.of(scorecard), abs=0.05)
    [turn] = games.play_turn(arrays.payoffs(is_last=False), rules.throws, np.array([False]))
    in_the_coach = Solver(scorecard, coach.after).value(Turn(scorecard, scorecard.due))
    assert certain + turn == pytest.approx(in_the_coach, abs=0.05)
