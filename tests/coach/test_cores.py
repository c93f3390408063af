"""A simulation gives the same on any number of cores, and copies only the bots that it may."""

import math
import multiprocessing
import os
import random
import subprocess
import sys
from functools import partial

import pytest

from yams import IllegalMove, advise, simulate, student
from yams.coach.play.simulate import cores
from yams.coach.play.simulate.cores import Job, run
from yams.coach.play.simulate.stateless import is_stateless

ORDER, SEEN, CALLS = ("sixes", "chance"), [], 0

forking = pytest.mark.skipif(not cores.forks(), reason="only a forked process knows every bot")


@pytest.fixture
def eager(monkeypatch):
    """Any job is long enough to share, and there are two cores."""
    monkeypatch.setitem(cores.WORTH_STARTING, cores.START_METHOD, 0)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _process: {0, 1}, raising=False)


def first(game):
    return game.legal_moves()[0]


def processes(items):
    return [os.getpid() for _ in items]


def counting(game):
    global CALLS  # noqa: PLW0603
    CALLS += 1
    return first(game)


def importing(game):
    from random import choice

    return choice(game.legal_moves())


def with_a_counter():
    calls = 0

    def bot(game):
        nonlocal calls
        calls += 1
        return game.legal_moves()[calls % 2]

    return bot


def taking(place):
    return lambda game: game.legal_moves()[place]


def with_an_attribute():
    def bot(game):
        return bot.moves.pop()

    bot.moves = []
    return bot


@pytest.mark.parametrize(
    "bot",
    [
        first,
        student,
        taking(-1),
        lambda game: advise(game)[math.floor(1.5)].move,
        lambda game: next((f"score {it}" for it in ORDER if it in game.rules.cells), first(game)),
    ],
)
def test_a_function_of_its_position_and_of_constants_is_stateless(bot):
    assert is_stateless(bot)


@pytest.mark.parametrize(
    "bot",
    [
        counting,
        importing,
        with_a_counter(),
        with_an_attribute(),
        taking(SEEN),
        partial(first),
        SEEN.append,
        lambda game: counting(game).upper(),
        lambda game: print(game) or first(game),
        lambda game: random.choice(game.legal_moves()),
        lambda game: [SEEN.append(move) for move in game.legal_moves()],
        lambda game, seen=(SEEN,): seen[0].pop(),
        lambda game, *, seen=SEEN: seen.pop(),
    ],
)
def test_anything_else_may_keep_state(bot):
    assert not is_stateless(bot)


def test_only_a_shared_job_goes_to_other_processes(eager):
    shared, own = zip(*run([Job(processes, range(9), it) for it in (True, False)], 2), strict=True)
    assert set(own) == {shared[0]} == {os.getpid()}
    assert os.getpid() not in shared[1:]


def test_a_short_job_starts_no_process(monkeypatch):
    monkeypatch.setattr(cores, "perf_counter", partial(next, iter(range(100))))
    monkeypatch.setitem(cores.WORTH_STARTING, cores.START_METHOD, 8)
    assert set(run([Job(processes, range(9), shared=True)], 2)) == {(os.getpid(),)}


def test_where_no_process_can_start_the_job_is_done_here(eager, monkeypatch):
    def refuse(*_args):
        raise OSError

    monkeypatch.setattr(cores, "ProcessPoolExecutor", refuse)
    assert set(run([Job(processes, range(9), shared=True)], 2)) == {(os.getpid(),)}


def test_levels_closures_and_stateful_bots_get_what_they_do_on_one_core(eager):
    def results(cores):
        simulation = simulate("casual", taking(0), with_a_counter(), games=3, seed="a", cores=cores)
        return simulation.results, simulation.scorecards("bot"), simulation.without_luck("<lambda>")

    assert results(None) == results(1)


@forking
@pytest.mark.parametrize(("count", "games_here"), [(None, 4), (2, 1)])
def test_a_bot_that_keeps_state_is_copied_only_if_cores_are_given(eager, count, games_here):
    calls = []
    simulate(lambda game: calls.append(game) or first(game), games=4, cores=count)
    assert len(calls) == 13 * games_here


def test_an_illegal_move_in_another_process_has_the_same_message(eager):
    def unlucky(game):
        return "keep 7" if game.turn.dice == (6, 4, 5, 5, 2) else first(game)  # In game 3.

    for count in (1, 2):
        with pytest.raises(IllegalMove, match=r"^unlucky played 'keep 7' in yams .*: a die shows"):
            simulate(unlucky, games=4, seed="a", cores=count)


def test_progress_counts_the_games_and_an_interrupt_leaves_no_process(eager):
    def progress(numbers):
        assert numbers == range(1000)
        yield from numbers[:3]
        assert bool(multiprocessing.active_children()) == cores.forks()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(first, progress=progress)
    assert not multiprocessing.active_children()


SCRIPT = """
from multiprocessing import active_children
from yams import simulate
from yams.coach.play.simulate import cores

def progress(numbers):
    yield from numbers
    print(bool(active_children()))

cores.START_METHOD, cores.WORTH_STARTING["spawn"] = "spawn", 0
bots = "casual", lambda game: game.legal_moves()[0]
print(simulate(*bots, rules="generala", games=3, seed="a", cores=2, progress=progress))
"""


def test_without_forking_a_script_with_no_main_guard_runs_once(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, script], env=environment, encoding="utf-8")
    expected = simulate("casual", taking(0), rules="generala", games=3, seed="a")
    assert printed == f"True\n{expected}\n"
