"""Each test has the same keys at every run, and so the same dice."""

from itertools import count

import pytest

from tests.together.fakes import digest
from yams.together import lobby


@pytest.fixture(autouse=True)
def _keys_are_not_random(monkeypatch):
    numbers = count()
    monkeypatch.setattr(lobby, "new_key", lambda: digest(next(numbers)))
