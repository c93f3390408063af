"""Marking the further cases of a slow test, which only `make long` runs."""

import pytest


def with_long(cases, *further):
    """The cases for `parametrize`, of which the `further` ones are long."""
    assert set(further) < set(cases)
    return [pytest.param(it, marks=[pytest.mark.long] if it in further else []) for it in cases]
