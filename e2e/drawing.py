"""Draw scenes as HTML, with the controller on the fake browser of `tests/app`.

Chromium can then lay them out with the real styles, without starting Python.
"""

import asyncio
import functools
import gc
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest import mock

from app.core.state import Screen
from app.text import i18n
from app.ui.markup import h, to_html
from tests.app.clock import VirtualTimeLoop
from tests.app.driver import Profile
from tests.together.fakes import Internet
from yams.coach.play.endgame import Endgame
from yams.coach.teach import review

_steps = functools.cache(lambda record: tuple(review.steps(record)))
_endgame = functools.cache(Endgame)


def draw(parts, language):
    """The HTML of each scene, by its name. Every screen of the app must be among them.

    A part is a generator function. Given a way to open a tab, it yields scenes' names and tabs.
    """
    with ThreadPoolExecutor() as pool:  # Playwright's event loop occupies this thread.
        return pool.submit(_draw, parts, language).result()


def _draw(parts, language):
    loop, internet, tabs, drawn, screens = VirtualTimeLoop(), Internet(), [], {}, set()

    def open_tab(link="", *, match=None, info=None, **settings):
        while tabs and "#join=" not in link:  # Only a host is needed any longer.
            profile = tabs.pop().profile
            for tab in profile.tabs:
                tab.close()
        options = {"match": match, "settings": settings, "language": language, **(info or {})}
        tabs.append(Profile(loop, internet).open(link, **options))
        return tabs[-1]

    with _quicker_coach(), _no_garbage_collection(), asyncio.Runner(loop_factory=lambda: loop):
        for part in parts:
            for name, tab in part(open_tab):
                assert tab.page.errors == []
                screens |= {dialog.screen for dialog in tab.view.dialogs[-1:]}
                drawn[name] = _html(tab.view)
    i18n.set_language("en")
    kinds = {kind for it in Screen.__subclasses__() for kind in it.__subclasses__() or [it]}
    missing = {kind for kind in kinds - screens if kind.__module__.startswith("app.")}
    assert not missing, f"No scene shows {missing}"
    return drawn


@contextmanager
def _quicker_coach():
    """It studies no sheet that it has no tables for, and reviews a game once for all languages."""
    with (
        mock.patch("app.features.coach.update.prepare_estimate"),
        mock.patch("app.shared.coaching.steps", _steps),
        mock.patch("yams.coach.play.endgame._endgame", _endgame),
    ):
        yield


@contextmanager
def _no_garbage_collection():
    """Looking for cycles among so many views would take a fifth of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _html(view):
    """The top screen or, if none is open, the table."""
    if not view.dialogs:
        return to_html(h("div", view.table, id="app"))
    return to_html(h(f"dialog.screen.{view.dialogs[-1].size}", view.dialogs[-1].content))
