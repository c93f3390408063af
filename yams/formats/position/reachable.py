"""Check that some game could have led to a scorecard."""

from dataclasses import replace

from yams.formats.position.errors import BadPosition
from yams.rules import Cell
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn


def check_scorecard(wanted: Scorecard) -> None:
    """Refuse a scorecard whose points no order of turns could have written."""
    rules = wanted.rules
    _check_in_order(wanted)
    _check_saved_throws(wanted)
    is_last_short = rules.last_turn_throws < rules.throws and not rules.saved_throws
    if len(wanted.points) == len(rules.cells) and is_last_short:
        _check_last_turn(wanted)
    earns = rules.yams_box and wanted.points.get(rules.cells[rules.yams_box.name])
    bonus = rules.later_yams_bonus if earns else 0
    if wanted.extra not in (bonus * count for count in range(len(wanted.points) or 1)):
        raise BadPosition("this sheet cannot have {points} for later Yams", points=wanted.extra)


def _check_saved_throws(wanted: Scorecard) -> None:
    """Refuse more saved throws than stopping at every first throw would have left."""
    rules, turns = wanted.rules, len(wanted.points)
    last = rules.last_turn_throws if turns == len(rules.cells) else rules.throws
    most = (rules.throws - 1) * (turns - 1) + last - 1 if rules.saved_throws else 0
    if not 0 <= wanted.saved_throws <= most:
        raise BadPosition("saved throws on this sheet cannot be {count}", count=wanted.saved_throws)


def _check_in_order(wanted: Scorecard) -> None:
    """Write the points again, each as soon as the rules allow, and refuse any left over.

    This need not be the order of play, so no turn is held to fewer throws than it could have had.
    """
    rules, left = wanted.rules, dict(wanted.points)
    if rules.saved_throws:
        scorecard = Scorecard(rules, saved_throws=rules.most_throws)
    else:
        scorecard = Scorecard(replace(rules, last_turn_throws=rules.most_throws))
    while left:
        due = [cell for cell in scorecard.due if cell in left]
        due.sort(key=lambda cell: cell.box is rules.yams_box)  # A joker can rule out a 0.
        cell = next((cell for cell in due if _can_hold(scorecard, cell, left[cell])), None)
        if cell is None:  # Then this refuses, and says why.
            cell = next(iter(due or left))
            Turn(scorecard, tuple(due[:1])).as_written(cell, Entry(left[cell]))
        scorecard = scorecard.write(cell, Entry(left.pop(cell)))


def _check_last_turn(full: Scorecard) -> None:
    """Refuse a full scorecard if its last turn could have written none of the final cells."""
    rules = full.rules
    ends = [run[-1] for column in rules.stages[-1] for run in rules.runs[column] if run]
    for cell in ends:
        others = {other: points for other, points in full.points.items() if other is not cell}
        if _can_hold(Scorecard(rules, others), cell, full.points[cell]):
            return
    raise BadPosition("{cell} cannot hold {points}", cell=ends[-1], points=full.points[ends[-1]])


def _can_hold(scorecard: Scorecard, cell: Cell, points: int) -> bool:
    return any(entry.points == points for entry in Turn(scorecard, (cell,)).possible_entries(cell))
