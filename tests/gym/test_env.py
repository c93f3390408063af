"""The Gymnasium environment, as an agent and Gymnasium's own tools use it."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import check_env

from tests.long import with_long
from tools.build.work import ROOT
from yams import BadSetup, Review, Rules, advise, expected_total
from yams.gym.env import MAX_TRIES, YamsEnv
from yams.rules import GAMES

pytestmark = pytest.mark.filterwarnings("error")

ID = "yams.gym:Yams-v0"
TWO_BOXES = Rules.from_dict({"boxes": [{"name": "ones", "face": 1}, {"name": "twos", "face": 2}]})


def started(seed=1, **arguments):
    env = gymnasium.make(ID, **arguments)
    env.action_space.seed(seed)
    env.reset(seed=seed)
    return env


def play(env, move):
    return env.step(env.unwrapped.encoding.action(move))


def first_legal(env):
    return env.unwrapped.action_masks().argmax()


def steps(env, choose=None):
    """Each step's results to the end of the episode, by default of legal actions at random."""
    results, over = [], False
    while not over:
        mask = env.unwrapped.action_masks().astype(np.int8)
        results.append(env.step(choose(env) if choose else env.action_space.sample(mask)))
        over = results[-1][2] or results[-1][3]
    return results


@pytest.mark.parametrize("name", GAMES)
def test_every_game_passes_the_checker_without_a_warning(name):
    check_env(gymnasium.make(ID, rules=name, render_mode="ansi").unwrapped)


def test_it_passes_the_checker_with_regret():
    check_env(gymnasium.make(ID, regret=True).unwrapped)


@pytest.mark.parametrize("name", with_long(GAMES, *{*GAMES} - {"yams-joker", "maxi-yatzy", "yamb"}))
def test_the_rewards_add_up_to_the_total_of_a_record_that_replays(name):
    env = started(rules=name)
    observations, rewards, terminated, truncated, infos = zip(*steps(env), strict=True)
    game = env.unwrapped.game
    assert len(game.scorecards[0].points) == len(game.rules.cells)
    assert sum(rewards) == game.total(0) == env.unwrapped.record.replay().total(0)
    assert (sum(terminated), any(truncated)) == (1, False)
    assert all(it in env.observation_space for it in observations)
    assert not any(info["illegal_action"] or "regret" in info for info in infos)
    assert not infos[-1]["action_mask"].any()


def test_house_rules_are_given_as_options():
    env = started(rules="yamb-classic", options={"dice": 5})
    assert len(env.unwrapped.game.turn.dice) == 5


def test_it_renders_as_text_only_when_asked_to():
    env = started(render_mode="ansi")
    assert env.render() == str(env.unwrapped.game)
    assert started().unwrapped.render() is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rules": "chess"}, "there is no game called 'chess'"),
        ({"options": {"dice": 6}}, "yams has no house rule 'dice'"),
        ({"rules": "yamb-classic", "options": {"directed": True}}, "directed needs two.*solo"),
    ],
)
def test_what_cannot_be_played_is_refused(arguments, message):
    with pytest.raises(BadSetup, match=message):
        gymnasium.make(ID, **arguments)


def test_misuse_is_explained():
    with pytest.raises(BadSetup, match="the only render mode is 'ansi'"):
        YamsEnv(render_mode="human")
    with pytest.raises(ResetNeeded):
        YamsEnv().step(0)
    with pytest.raises(BadSetup, match="give house rules to make"):
        started().reset(options={"later_yams": "bonus"})
    for action in (-1, 223, 1.0, "score ones"):
        with pytest.raises(InvalidAction, match=r"Discrete\(223\)"):
            started().step(action)


def test_a_seed_fixes_the_dice_of_later_episodes_whatever_is_played():
    one, other = started(rules=TWO_BOXES), started(rules=TWO_BOXES)
    first = one.unwrapped.record
    steps(one)
    one.reset(), other.reset()
    assert one.unwrapped.record == other.unwrapped.record != first


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_plays_on_alike_and_apart(duplicate):
    env = started(rules=TWO_BOXES, regret=True)
    play(env, "keep")
    twin, before = duplicate(env), env.unwrapped.record
    steps(twin)
    assert env.unwrapped.record == before
    steps(env)
    assert env.unwrapped.record == twin.unwrapped.record


@pytest.mark.parametrize("mode", ["sync", "async"])
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_vector_plays_as_each_environment_alone_and_goes_on_to_new_episodes(mode):
    envs = gymnasium.make_vec(ID, 2, vectorization_mode=mode, rules=TWO_BOXES, regret=True)
    _, infos = envs.reset(seed=1)
    results = []
    for _ in range(5):  # Two boxes, a reset, and two boxes.
        _, rewards, terminated, _, infos = envs.step(infos["action_mask"].argmax(axis=1))
        results.append((rewards[1], terminated[1], infos["regret"][1]))
    envs.close()
    alone = steps(started(2, rules=TWO_BOXES, regret=True), first_legal)
    assert results[:2] == [(reward, over, info["regret"]) for _, reward, over, _, info in alone]
    assert [over for _, over, _ in results[2:]] == [False, False, True]


# Illegal actions


@pytest.mark.parametrize("penalty", [{}, {"illegal_reward": -3}])
def test_an_illegal_action_changes_nothing(penalty):
    env = started(regret=True, **penalty)
    before, *_ = play(env, "score ones")
    record = env.unwrapped.record
    after, reward, terminated, truncated, info = play(env, "score ones")
    assert (reward, terminated, truncated) == (penalty.get("illegal_reward", 0), False, False)
    assert (info["illegal_action"], info["regret"]) == (True, 0)
    assert (after.tolist(), env.unwrapped.record) == (before.tolist(), record)


def test_an_agent_that_ignores_the_mask_finishes_its_game():
    env = started(rules=TWO_BOXES)
    results = steps(env, lambda env: env.action_space.sample())
    assert env.unwrapped.game.over
    assert sum(info["illegal_action"] for *_, info in results) > MAX_TRIES


def test_an_agent_that_is_stuck_is_truncated_and_warned_and_gives_up_the_rest():
    env = started(regret=True)
    play(env, "score chance")
    game = env.unwrapped.game
    with pytest.warns(UserWarning, match="action_mask"):
        results = steps(env, lambda env: env.unwrapped.encoding.action("score chance"))
    *_, terminated, truncated, info = results[-1]
    assert (len(results), terminated, truncated) == (MAX_TRIES, False, True)
    assert info["regret"] == expected_total(game) - game.total(0)


def test_a_reroll_that_would_lock_the_scorecard_is_illegal():
    env = started(rules="yamb")
    while not env.unwrapped.game.turn.nominations:
        env.step(first_legal(env))
    game = env.unwrapped.game
    assert game.play("keep").scorecards[0].locked
    assert play(env, "keep")[-1]["illegal_action"]
    assert env.unwrapped.game is game


# Regret


def test_the_coachs_moves_have_no_regret():
    env = started(regret=True)
    results = steps(env, lambda it: it.unwrapped.encoding.action(advise(it.unwrapped.game)[0].move))
    assert max(info["regret"] for *_, info in results) == pytest.approx(0, abs=1e-6)


def test_regret_is_what_the_review_finds_that_each_move_cost():
    env = started(regret=True)
    regrets = [info["regret"] for *_, info in steps(env)]
    costs = [step.cost for step in Review.of(env.unwrapped.record).decisions(0)]
    assert sum(regrets) == pytest.approx(sum(costs))
    assert max(regrets) == pytest.approx(max(costs))
    assert max(regrets) > 10


def test_an_estimate_gives_regret_too_with_nominations_direction_and_saved_throws():
    columns = [
        {"name": "called", "access": "nominated"},
        {"name": "told", "access": "directed", "solo": True},
    ]
    rules = Rules.from_dict(TWO_BOXES.to_dict() | {"columns": columns, "saved_throws": True})
    env = started(rules=rules, regret=True)
    expected = {it.move: it.expected for it in advise(env.unwrapped.game)}
    *_, info = play(env, "nominate ones")
    assert info["regret"] == pytest.approx(max(expected.values()) - expected["nominate ones"])
    regrets = [info["regret"] for *_, info in steps(env)]
    assert 0 <= min(regrets) < max(regrets)


# What it imports


def run(*arguments):
    return subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, check=False
    )


@pytest.mark.long
def test_without_regret_the_coach_is_not_loaded():
    code = f"import gymnasium, sys; env = gymnasium.make('{ID}'); env.reset(); env.step(0)"
    assert run("-c", f"{code}; print('yams.coach' in sys.modules)").stdout == "False\n"


def test_without_gymnasium_the_error_says_how_to_get_it():
    assert "`pip install gymnasium`" in run("-S", "-c", "import yams.gym").stderr
