"""A move costs the same on any sheet, and at any point of a game. Work is counted, not timed."""

import sys
import tracemalloc
from statistics import median

from tools.replay_time import LIMIT, TWELVE_COLUMNS, comparisons, random_game
from yams import Match


def lines_per_move(job):
    """How many lines of Python a move runs, once every cache is warm."""
    lines = 0

    def count(_frame, event, _arg):
        nonlocal lines
        lines += event == "line"
        return count

    job.run()
    tracer = sys.gettrace()
    sys.settrace(count)
    try:
        job.run()
    finally:
        sys.settrace(tracer)
    return lines / job.moves


def test_a_move_runs_about_as_many_lines_on_twelve_columns_as_on_one_and_late_as_early():
    ratios = {
        name: lines_per_move(other) / lines_per_move(base) for name, base, other in comparisons()
    }
    assert max(ratios.values()) < LIMIT, ratios


def test_a_late_move_copies_no_more_than_an_early_one():
    record = random_game(TWELVE_COLUMNS)
    match, allocated = Match.of(record).rewound(0), []
    for move in record.moves:
        tracemalloc.start()
        match = match.play(move)
        allocated.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert median(allocated[-100:]) < LIMIT * median(allocated[:100])
