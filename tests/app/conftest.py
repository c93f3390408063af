"""Fixtures for driving the controller. A test fails if any of its tabs logs an error.

tab = browser.open("?rules=yamb&seed=a")
tab = browser.open(match=played(moves=1), settings={"training": True})
"""

import asyncio
import os
import random

import pytest

from app.text import i18n
from tests.app.clock import VirtualTimeLoop
from tests.app.driver import Profile
from tests.together.fakes import Internet


@pytest.fixture(autouse=True)
def _new_dice_and_keys_are_the_same_at_every_run(monkeypatch):
    monkeypatch.setattr(os, "urandom", random.Random(0).randbytes)


@pytest.fixture
def internet():
    return Internet()


@pytest.fixture
def new_browser(internet):
    """Makes browsers that have nothing stored."""
    loop, profiles, errors = VirtualTimeLoop(), [], []
    loop.set_exception_handler(lambda _loop, context: errors.append(context))

    def new_browser():
        profiles.append(Profile(loop, internet))
        return profiles[-1]

    with asyncio.Runner(loop_factory=lambda: loop):
        yield new_browser
    i18n.set_language("en")
    errors += [error for profile in profiles for tab in profile.tabs for error in tab.page.errors]
    assert errors == []


@pytest.fixture
def browser(new_browser):
    return new_browser()
