"""How long solving takes, counted and not timed, so that every device prepares the same coach.

The unit is a step for one roll. A core of an AMD EPYC takes about 15 million of them a second.
"""

from collections.abc import Sequence

from yams.coach.turns.keeps import keep_graph
from yams.coach.turns.solver import most_saved
from yams.rules import Access, Cell, Rules, Section
from yams.scorecard import Scorecard
from yams.turn import Turn

SECOND = 15_000_000
# For each roll, the steps of a turn, of each reroll, and of each way of stopping.
TURN, REROLL, STOP = 4, 9, 2
# How many times a reroll is solved in a column of each access, if not once.
REROLLS = {Access.FIRST_THROW: 0, Access.NOMINATION: 0, Access.ALL_THROWN: 1.7}
FOLLOWING, LAST_TURNS = 3, 4  # As multiples of a turn that is only solved.
# The totals that a cell is estimated for, and the steps of each. Saved throws add to those.
TOTALS = {Section.UPPER: 7, Section.MIDDLE: 30, Section.LOWER: 1}
TOTAL, SAVING_TOTAL, SAVED_THROW = 1000, 3000, 400
WAY, LAST_ENTRY = 120, 10_000  # The steps of scoring a roll in one way, and of trying an entry.


def scoring_work(rules: Rules) -> float:
    """The work of scoring every roll in every box, which comes before any turn is solved."""
    ways = sum(box.settled_throw * len(box.ways) for box in rules.boxes)
    return WAY * ways * len(keep_graph(rules.dice).rolls)


def turn_work(rules: Rules, cells: Sequence[Cell], throws: int) -> float:
    """The work of solving a turn of so many throws, less that of its payoffs."""
    rerolls = max(REROLLS.get(cell.column.access, 1) for cell in cells)
    rerolls += sum(cell.column.access is Access.NOMINATION for cell in cells)
    stops = sum(throws if rules.saved_throws else _unlike_throws(cell, throws) for cell in cells)
    steps = TURN + REROLL * rerolls * (throws - 1) + STOP * stops
    return steps * len(keep_graph(rules.dice).rolls)


def played_turn_work(turn: Turn) -> float:
    """The work of solving a turn by an estimate, and of following it to each finish."""
    rules = turn.scorecard.rules
    throws = min(turn.throws, rules.throws + most_saved(rules))
    each = SAVING_TOTAL + SAVED_THROW * throws if rules.saved_throws else TOTAL
    totals = sum(TOTALS[cell.box.section] * _unlike_throws(cell, throws) for cell in turn.cells)
    return FOLLOWING * turn_work(rules, turn.cells, throws) + each * totals


def last_turns_work(scorecard: Scorecard) -> float:
    """The work of solving the last two turns outright."""
    rules = scorecard.rules
    turn, throws = Turn(scorecard, scorecard.due), rules.last_turn_throws + most_saved(rules)
    entries = sum(len(turn.possible_entries(cell)) for cell in turn.cells)
    unlike = max(_unlike_throws(cell, throws) for cell in turn.cells) if rules.saved_throws else 1
    return LAST_TURNS * unlike * turn_work(rules, turn.cells, throws) + LAST_ENTRY * entries


def _unlike_throws(cell: Cell, throws: int) -> int:
    """How many of a turn's throws score differently in a cell."""
    return min(throws, cell.box.settled_throw)
