"""Set the causes that the coach gives for mistakes against an exact account of a solved game."""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice

from yams.coach import advise
from yams.coach.solve.column import ColumnSolver
from yams.coach.solve.turns import Array
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.gains import Part, PartKind
from yams.coach.teach.review import COSTS, Grade, judge
from yams.game import Game
from yams.moves import Roll
from yams.rules import FACES, GAMES, Box, Cell, Column, Rules, Section
from yams.scorecard import Entry, Scorecard

Account = Callable[[Scorecard], Mapping[Part, float]]
"""The points that each part of a scorecard ends with on average, if the coach plays it on."""


def mistakes(game: Game, seed: str = "reasons") -> Iterator[Explanation]:
    """Without end, the explained mistakes of a player who errs in three moves of ten from here."""
    chance, start = random.Random(seed), game
    while True:
        game = start if game.over else game
        if game.turn.awaits_roll:
            kept = game.turn.kept or ()
            game = game.play(Roll((*kept, *chance.choices(FACES, k=game.rules.dice - len(kept)))))
            continue
        best, *others = (advice.move for advice in advise(game)[:12])
        tried = chance.sample(others, min(len(others), 4))
        steps = (judge(game, move) for move in tried)
        yield from filter(
            None, (Explanation.of(step) for step in steps if step.cost >= COSTS[Grade.INACCURACY])
        )
        game = game.play(chance.choice(others[:4]) if others and chance.random() < 0.3 else best)


def verdicts(explanations: Iterable[Explanation], account: Account) -> Counter[str]:
    """How often each thing is true of the part that is named as the cause."""
    counts: Counter[str] = Counter()
    for explanation in explanations:
        gains: dict[Part, float] = defaultdict(float)
        turn = explanation.step.before.turn
        for sign, outcome in ((-1, explanation.played), (1, explanation.better)):
            for (cell, entry, throw), chance in outcome.finishes.items():
                parts = account(turn.scorecard.write(cell, entry))
                for part, points in parts.items():
                    gains[part] += sign * chance * points
                if turn.scorecard.rules.saved_throws:
                    saving = account(turn.scorecard.write(cell, entry, turn.saved_after(throw)))
                    more = sum(saving.values()) - sum(parts.values())
                    gains[Part(PartKind.THROWS)] += sign * chance * more
        assert explanation.cause
        cause = (
            part_of(explanation.cause.where)
            if isinstance(explanation.cause.where, Cell)
            else explanation.cause
        )
        named, most = gains[cause], max(gains.values())
        counts["mistakes"] += 1
        counts["gains most"] += named == most
        counts["gains at least half of the most"] += named >= most / 2
        counts["gains"] += named > 0
    return counts


def part_of(cell: Cell) -> Part:
    """The part that a cell's own points go to."""
    is_middle = cell.box.section is Section.MIDDLE
    return Part(PartKind.MIDDLE, cell.column) if is_middle else Part(PartKind.BOX, cell)


class PartSolver(ColumnSolver):
    """Solves a column, with the points still to come in one part as each value's imaginary part."""

    def __init__(self, rules: Rules, column: Column, part: Part) -> None:
        super().__init__(rules, column, bonus_chance=True)
        self._part = part
        self._per_bonus = 1j * rules.bonus.points * column.times * (part.kind is PartKind.BONUS)

    def _step_columns(self, written: int, box: Box, points: int) -> tuple[Array, Array]:
        columns, earned = super()._step_columns(written, box, points)
        return columns, earned + 1j * self._share(box, points, earned.real)

    def _credit(self, box: Box, entry: Entry) -> complex:  # type: ignore[override]
        credit = super()._credit(box, entry)
        return credit + 1j * complex(self._share(box, entry.points, credit))

    def _share(self, box: Box, points: int, credited: Array | int) -> Array | int:
        """How many of the points credited for writing a box belong to the part."""
        own = 0 if box.section is Section.MIDDLE else points * self.column.times
        if self._part.kind is PartKind.MIDDLE:
            return credited - own
        return own if self._part.where is self.rules.grid[self.column][box] else 0


def solved_account(rules: Rules) -> Account:
    """The exact account of a sheet of one column, with no later Yams."""
    [column] = rules.columns
    bonus, middle = Part(PartKind.BONUS, column), Part(PartKind.MIDDLE, column)
    parts = {bonus, *map(part_of, rules.cells.values())}
    solvers = {part: PartSolver(rules, column, part) for part in parts}
    for solver in solvers.values():
        list(solver.solve())

    def account(scorecard: Scorecard) -> Mapping[Part, float]:
        states = solvers[bonus].states
        (written, needed, memory), credited = states.of(scorecard)
        certain = {
            part_of(cell): points * column.times for cell, points in scorecard.points.items()
        }
        certain |= {bonus: scorecard.tallies[column].bonus * column.times, middle: 0}
        certain[middle] = credited - sum(certain.values())
        place = states.needs(written).index(needed), memory
        return {
            part: certain.get(part, 0) + solver.grids[written][place].imag
            for part, solver in solvers.items()
        }

    return account


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.reasons", description=__doc__)
    parser.add_argument("rules", choices=["yams", "yams-french", "yatzy"])
    parser.add_argument("--mistakes", type=int, default=3000)
    args = parser.parse_args()
    explanations = islice(mistakes(Game.new(args.rules)), args.mistakes)
    for verdict, count in verdicts(explanations, solved_account(GAMES[args.rules])).items():
        print(f"{verdict}: {count} ({count / args.mistakes:.1%})")


if __name__ == "__main__":
    main()
