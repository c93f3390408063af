"""What holds for every test: none fails because the machine is busy, or repeats slow work."""

import gc
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, settings

from yams.coach.values import trials
from yams.coach.values.groups import ColumnPart
from yams.coach.values.trials import MOST_GAMES

settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


def pytest_collection_finish():
    """Spare the garbage collector the modules and the tests, and call it less often."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def _each_part_of_a_sheet_is_solved_once():
    """The coach takes seconds to study a sheet with no table, and many tests use the same ones.

    A part that is met again goes through the same steps, but recalls each row. The trials, which
    change no move, have one game unless a test asks for `all_trials`.
    """
    solve, solved = ColumnPart.solve, {}

    def solve_once(part):
        key = type(part), replace(part._rules, name="Any", options={}), tuple(part.boxes), part.work
        if key not in solved:
            yield from solve(part)
            solved[key] = dict(part.values)
            return
        for state, row in solved[key].items():
            yield from (None for _ in row)
            part.values[state] = row

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ColumnPart, "solve", solve_once)
        patch.setattr(trials, "MOST_GAMES", 1)
        yield


@pytest.fixture
def all_trials(monkeypatch):
    monkeypatch.setattr(trials, "MOST_GAMES", MOST_GAMES)
