"""Measure the student's average and each principle's worth, and rewrite the stored figures."""

import argparse
import json
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from tqdm import trange

from yams import Game
from yams.coach.course import COURSES, Course, Principle, measured
from yams.coach.play.advice import solver_for
from yams.coach.play.self_play import bots_game, positions
from yams.coach.play.simulate import Mean, play_out
from yams.display.terminal import table

SEED = "principles"
DIGESTED_TURNS = 500


def move_without(course: Course, dropped: Principle, game: Game) -> str:
    """The move of the other steps. If none applies: throw all the dice, then write the most."""
    if decision := course.without(dropped).first_to_apply(game):
        return decision.move
    return "keep" if game.turn.keeps else f"score {game.turn.best_first[0]}"


def totals(course: Course, seed: str) -> tuple[float, list[float]]:
    """The student's total without luck on these dice, and the same without each step."""
    solvers = cache(solver_for)  # The games share most of their scorecards.
    used = {step for step in course.steps if step.counts}  # Any other matters only if it decides.

    def move(game: Game) -> str:
        decision = course.decide(game)
        used.add(decision.principle)
        return decision.move

    def total(dropped: Principle | None) -> float:
        bot = partial(move_without, course, dropped) if dropped else move
        scorecard, luck = play_out(bots_game(course.rules), bot, seed, solvers)
        return scorecard.total - luck

    whole = total(None)
    return whole, [total(step) if step in used else whole for step in course.steps]


def digest(course: Course) -> str:
    """A digest of the steps, their figures and the student's play in a few games."""
    seen: list[object] = [(step.name, step.figures) for step in course.steps]

    def decide(game: Game) -> Game:
        move, principle = course.decide(game)
        seen.append((move, principle.name))
        return game.play(move)

    for number in range(DIGESTED_TURNS // len(course.rules.cells)):
        list(positions(bots_game(course.rules), decide, f"{SEED}/{number}"))
    return sha256(repr(seen).encode()).hexdigest()[:16]


def measure(course: Course, count: int) -> tuple[Mean, dict[str, Mean]]:
    """The student's average over so many games, and each principle's worth."""
    games = [totals(course, f"{SEED}/{number}") for number in trange(count, disable=None)]
    return Mean.of([whole for whole, _ in games]), {
        step.name: Mean.of([whole - without[place] for whole, without in games])
        for place, step in enumerate(course.steps)
    }


def store(name: str, figures: dict[str, Any]) -> None:
    path = Path(measured.__file__)
    head, equals, _ = path.read_text("utf-8").partition(" = ")
    lines = json.dumps(dict(sorted((measured.MEASURED | {name: figures}).items())), indent=4)
    *body, last = lines.splitlines()
    with_commas = [line if line.endswith((",", "{")) else f"{line}," for line in body]
    path.write_text(head + equals + "\n".join([*with_commas, last, ""]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.worth", description=__doc__)
    parser.add_argument("course", choices=COURSES)
    parser.add_argument("--games", type=int, metavar="N", help="default: as many as last time")
    args = parser.parse_args()
    course = COURSES[args.course]
    games = args.games or course.measured.get("games", 1000)
    if games < 2:
        parser.error("a standard error needs 2 games or more")
    average, worth = measure(course, games)
    print(table([["average", str(average)], *([name, str(it)] for name, it in worth.items())]))
    figures = {
        "games": games,
        "digest": digest(course),
        "average": round(average.mean, 1),
        "worth": {name: round(it.mean, 1) for name, it in worth.items()},
    }
    store(course.name, figures)


if __name__ == "__main__":
    main()
