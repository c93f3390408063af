"""Write the lessons' positions: those of the student's seeded games that show each principle best.

python -m tools.lessons [COURSE ...]
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from yams import Game, advise
from yams.coach import valuation_for
from yams.coach.course import COURSES, Course, Principle
from yams.coach.play.self_play import bots_game, positions
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.lessons import FILE, Example, Lesson, all_lessons, pack
from yams.coach.teach.review import COSTS, Grade, judge
from yams.coach.values import data_files
from yams.formats.position import Position
from yams.moves import Keep, Score

EXAMPLES = 4  # One to show, and the others to play.
TURNS = 5_000  # Of the student's, for each course.
SAMPLE, MOST = 60, 300  # The coach looks at so many positions of a principle, or more if needed.
SAME = COSTS[Grade.GOOD]  # Moves that are nearer than this are equally good.
CLEAR = 0.5  # The least that every move but the best must cost.
PLAIN = COSTS[Grade.INACCURACY]  # What an exception must gain, and a tempting move had better cost.


class Candidate(NamedTuple):
    """A position that could be one of a lesson's examples."""

    example: Example
    game: Game
    flaws: int  # How many of the marks of a good example it lacks.


def decided(course: Course) -> dict[Principle, list[Position]]:
    """The different positions in which each principle made a choice, with their dice in order."""
    found: dict[Principle, dict[Position, None]] = defaultdict(dict)

    def decide(game: Game) -> Game:
        move, principle = course.decide(game)
        has_choice = len(game.turn.entries) > 1 or game.turn.keeps
        if has_choice and (not principle.counts or stands_alone(course, game)):
            found[principle][replace(Position.of(game), dice=tuple(sorted(game.turn.dice)))] = None
        return game.play(move)

    for number in range(TURNS // len(course.rules.cells)):
        *_, _last = positions(bots_game(course.rules), decide, f"lessons/{number}")
    return {principle: list(found[principle]) for principle in course.steps}


def stands_alone(course: Course, game: Game) -> bool:
    """Whether the move is the same for someone who knows no step after the one that gave it."""
    decision = course.decide(game)
    known = replace(course, steps=course.steps[: course.step(decision.principle)])
    return known.first_to_apply(game) == decision


def costs_in(game: Game) -> dict[str, float]:
    """What each move gives up, the best first."""
    ranking = advise(game)
    return {advice.move: ranking[0].expected - advice.expected for advice in ranking}


def habits(game: Game) -> Iterator[str]:
    """Moves made by habit: write the most points, or hold a set, a run or high dice."""
    turn, dice = game.turn, game.turn.dice
    yield from (str(Score(cell.name)) for cell in turn.best_first[:2])
    commonest = max(dice, key=lambda face: (dice.count(face), face))
    runs = (tuple(takewhile(dice.__contains__, range(low, 7))) for low in dice)
    holds = (
        (commonest,) * dice.count(commonest),
        tuple(face for face in dice if dice.count(face) > 1),
        tuple(face for face in dice if face > 4),
        run if len(run := max(runs, key=len)) > 2 else (),
    )
    yield from (str(Keep(held)) for held in holds if len(held) > 1)


def candidate(course: Course, game: Game, costs: dict[str, float]) -> Candidate | None:
    """The position as an example, if its principle is clearly right and another move tempts."""
    move, principle = course.decide(game)
    wrong = {other: cost for other, cost in costs.items() if cost >= SAME}
    if move != next(iter(costs)) or min(wrong.values(), default=0) < CLEAR:
        return None
    others = course.without(principle)
    unlearned = [decision.move] if (decision := others.first_to_apply(game)) else []
    tempting = [it for it in (*unlearned, *habits(game)) if it in wrong and it != str(Keep(()))]
    if not tempting:
        return None
    nearest = min(tempting, key=wrong.__getitem__)
    is_needed = all(other in wrong for other in unlearned)
    marks = is_needed, wrong[nearest] >= PLAIN, len(wrong) == len(costs) - 1
    example = Example(str(Position.of(game)), move, nearest, round(wrong[nearest], 1))
    return Candidate(example, game, marks.count(False))


def varied(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The best few, each as unlike those before it as can be, and early in the game."""
    chosen: list[Candidate] = []

    def drawbacks(it: Candidate) -> tuple[int, int]:
        turn = it.game.turn
        likeness = sum(
            3 * (turn.dice == other.game.turn.dice)
            + (it.example.best == other.example.best)
            + (turn.number == other.game.turn.number)
            for other in chosen
        )
        return 2 * it.flaws + likeness, turn.number

    while len(chosen) < EXAMPLES and (left := [it for it in candidates if it not in chosen]):
        chosen.append(min(left, key=drawbacks))
    return chosen


def exception(course: Course, game: Game, costs: dict[str, float]) -> Example | None:
    """The position as an exception, if one move plainly beats the principle's, for a reason."""
    move, (best, second, *_) = course.decide(game).move, costs
    least = PLAIN if valuation_for(game.rules).exact else 2 * PLAIN  # An estimate may be off.
    if costs[move] < least or costs[second] < CLEAR:
        return None
    why = Explanation.of(judge(game, move))
    if not (why and why.difference):
        return None
    return Example(str(Position.of(game)), best, move, round(costs[move], 1))


def lesson(course: Course, decisions: Sequence[Position]) -> Lesson:
    candidates: list[Candidate] = []
    exceptions = []
    for count, position in enumerate(decisions[:MOST]):
        if count % SAMPLE == 0 and len(candidates) >= 2 * EXAMPLES:
            break
        costs = costs_in(game := position.game())
        if found := candidate(course, game, costs):
            candidates.append(found)
        elif count < SAMPLE and (odd := exception(course, game, costs)):
            exceptions.append((game.turn.number, odd))
    examples = tuple(it.example for it in varied(candidates))
    return Lesson(examples, min(exceptions)[1] if exceptions else None)


def main(names: Sequence[str]) -> None:
    if unknown := set(names) - COURSES.keys():
        sys.exit(f"There is no course {min(unknown)}; there are {', '.join(COURSES)}.")
    lessons = all_lessons() if names else {}
    for course in map(COURSES.__getitem__, names or COURSES):
        for principle, decisions in decided(course).items():
            lessons[principle.name] = found = lesson(course, decisions)
            has = "an" if found.exception else "no"
            print(f"{principle.name}: {len(found.examples)} examples, and {has} exception")
    wanted = (principle.name for course in COURSES.values() for principle in course.steps)
    kept = {name: lessons[name] for name in wanted if name in lessons}
    (data_files.FOLDER / FILE).write_bytes(pack(kept))


if __name__ == "__main__":
    main(sys.argv[1:])
