"""How much work solving turns takes. It is counted and never timed, so that advice repeats.

The unit is one keep valued at one throw. The weights are from profiles, and need only be rough.
"""

from collections.abc import Iterable

from yams.coach.turns.keeps import keep_graph
from yams.coach.turns.last import LastTurn, Problem
from yams.rules import Access, Cell, Rules

_SETTING_UP = 1000  # Of making a solver.
_PER_ENTRY = 5  # Of listing one payoff.
_FOLLOWING = 6  # Finding how a throw ends takes so many times as long as valuing it.


def to_solve(last: LastTurn) -> int:
    """The work of a last turn's values, for each number of saved throws."""
    rules, box = last.scorecard.rules, last.cell.box
    passes = max(box.settled_throw, 1 + box.served_wins) + 1  # The first throws may score apart.
    throws = rules.last_turn_throws + passes * last.saved
    return _SETTING_UP + passes * to_list(last) + throws * _per_throw(rules, last.cell)


def to_list(last: LastTurn) -> int:
    """The work of listing a last turn's payoffs."""
    return _PER_ENTRY * len(last.gains)


def to_follow(rules: Rules, cell: Cell, throws: int) -> int:
    """The work of finding how a turn of so many throws ends, if it is played for one cell."""
    return _FOLLOWING * throws * _per_throw(rules, cell)


def can_solve(problems: Iterable[tuple[LastTurn, Problem]], work: int) -> bool:
    """Whether so much work is enough for all of these. Equal ones are solved once."""
    solved: set[Problem] = set()
    for last, problem in problems:
        is_known = problem.is_trivial or problem in solved
        work -= to_list(last) if is_known else to_solve(last)
        if work < 0:
            return False
        solved.add(problem)
    return True


def _per_throw(rules: Rules, cell: Cell) -> int:
    kinds_of_throw = 2 if cell.column.access is Access.ALL_THROWN else 1
    return kinds_of_throw * len(keep_graph(rules.dice).place)
