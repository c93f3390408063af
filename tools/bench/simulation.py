"""Measure how many games a second are simulated, beside PyPI's yatzy-solver."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import perf_counter

import yatzy_solver

from tools.bench.report import Row
from yams import Game, simulate
from yams.rules.games import TITLES

RUNS = 3
YATZY_GAMES = 20_000
OTHER_GAMES = {"yams": 20_000, "yamb": 5000, "yamb-classic": 30}
LEAST = 0.25  # Of their speed.


def first_box(game: Game) -> str:
    """The trivial bot: it writes each first throw in the first box that is open."""
    return game.legal_moves()[0]


def games_a_second() -> Iterator[Row]:
    solver = yatzy_solver.Solver.build(yatzy_solver.Variant("yatzy-scandinavian"))
    ours = partial(simulate, rules="yatzy", seed="bench")
    perfect, theirs = speeds(YATZY_GAMES, ours, solver.simulate)
    yield beside_theirs("perfect play", perfect, theirs)
    trivial, on_one_core, theirs = speeds(
        YATZY_GAMES // 2,
        partial(ours, first_box),
        partial(ours, first_box, cores=1),
        partial(solver.simulate, policy=lambda _situation, legal, _score: legal[0]),
    )
    yield beside_theirs("a trivial bot", trivial, theirs)
    yield beside_theirs("that bot on one core", on_one_core, theirs)._replace(target="", met=None)
    for name, games in OTHER_GAMES.items():
        [speed] = speeds(games, partial(simulate, rules=name, seed="bench"))
        what = f"Games of {TITLES[name]} a second: perfect play"
        yield Row(what, f"{speed:,.{int(speed < 20)}f}")


def beside_theirs(who: str, ours: float, theirs: float) -> Row:
    figures = f"{ours:,.0f}", f"yatzy-solver {theirs:,.0f}", f"{ours / theirs:.2f}×"
    what, target = f"Games of Yatzy a second: {who}", f"at least {LEAST}×"
    return Row(what, *figures, target, ours >= LEAST * theirs)


def speeds(games: int, *simulators: Callable[..., object]) -> list[float]:
    """Each one's median games a second. They take turns, after a short run that loads tables."""

    def speed(simulator: Callable[..., object], games: int) -> float:
        began = perf_counter()
        simulator(games=games)
        return games / (perf_counter() - began)

    for simulator in simulators:
        speed(simulator, max(games // 100, 2))
    runs = [[speed(simulator, games) for simulator in simulators] for _ in range(RUNS)]
    return [median(each) for each in zip(*runs, strict=True)]
