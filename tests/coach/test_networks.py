"""Classic Yamb's networks. Their averages over thousands of games are in docs/solvers.md."""

from statistics import mean

import numpy as np
import pytest

from tools.train.network_file import encode
from tools.train.schedule import SCHEDULES
from tools.train.scorecards import RuleArrays
from tools.train.selfplay import SelfPlay
from yams import Game
from yams.coach import valuation_for
from yams.coach.play.levels import GREEDY
from yams.coach.play.simulate import play_out
from yams.coach.values import data_files
from yams.coach.values.learned import Evaluation
from yams.coach.values.network import Network
from yams.rules import rules_for
from yams.scorecard import Scorecard


def skill(game, level, seed):
    scorecard, luck = play_out(game, level, seed)
    assert len(scorecard.points) == len(game.rules.cells)
    return scorecard.total - luck


def test_the_plain_game_is_played_to_at_least_1480():
    game = Game.new("yamb-classic")
    assert mean(skill(game, "perfect", f"test/{number}") for number in range(8)) >= 1480


@pytest.mark.parametrize(
    "options",
    [
        {"dice": 5, "kenta": "35_45", "negative_middle": "zero", "last_turn_throws": 5},
        {"triling": True, "kare": "four_50", "hand": True, "missed_nomination": "lock"},
        pytest.param(
            {"dice": 5, "outward": True, "inward": True, "directed": True, "kare": "five_40"},
            marks=pytest.mark.long,
        ),
    ],
)
def test_under_house_rules_the_network_beats_making_the_most_of_each_turn(options):
    players = ["Ana", "Bo"][: rules_for("yamb-classic", options).min_players]
    game = Game.new("yamb-classic", players, options)
    assert not valuation_for(game.rules).exact
    assert skill(game, "perfect", "test") > skill(game, GREEDY, "test") + 400


def test_training_is_seeded_and_the_page_reads_a_sheet_as_training_did():
    schedule = SCHEDULES["classic.bin"]._replace(rounds=2, games=8)
    *_, (weights, _total) = schedule.train(seed=1)
    *_, (again, _total) = schedule.train(seed=1)
    assert encode("brief.bin", "rules", weights) == encode("brief.bin", "rules", again)

    data_files.provide("brief.bin", encode("brief.bin", "rules", weights))
    games = SelfPlay(arrays := RuleArrays(schedule.rules), weights, 1, np.random.default_rng(0))
    in_training = arrays.guess(games.scorecards).sum() + weights.points(games.features())[0]
    in_the_page = Evaluation(Scorecard(schedule.rules), Network("brief.bin", "rules")).value
    assert in_the_page == pytest.approx(in_training, abs=0.5)
