"""Measuring what an estimate falls short by, on a sheet where that is known."""

import pytest

from yams.coach.values.trials import Estimator, Trials
from yams.coach.values.valuation import PointsSoFar
from yams.coach.values.work import SECOND
from yams.rules import Rules

TENS = Rules.from_dict(
    {"boxes": [{"name": f"box_{at}", "ways": [{"plus": 10}]} for at in range(9)]}
)
BLIND = Estimator(PointsSoFar().of, PointsSoFar().after, lambda scorecard: scorecard.total + 20)


@pytest.mark.parametrize(("work", "turns_solved"), [(SECOND, 7), (SECOND / 80, 4), (1, 1)])
def test_the_points_to_come_are_found_and_less_work_solves_fewer_turns(work, turns_solved):
    trials = Trials(TENS, BLIND, work)
    assert sum(share < 1 for share in trials.play()) == turns_solved
    assert trials.shortfalls == pytest.approx([90, 80, 70, 60, 50, 40, 30, 20])
