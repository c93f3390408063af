"""Whole games through the controller."""

import os
import random

import pytest

from tests.long import with_long
from tests.positions import played, seeded
from yams.match import Match


@pytest.mark.parametrize("name", ["yams", "yams-two", "yamb", "yamb-classic"])
def test_a_recorded_game_comes_out_at_its_totals(browser, name):
    record, totals = seeded(name)
    tab = browser.open(match=Match.of(record).rewound(0))
    tab.play(record.moves)
    assert tab.view.game_over
    assert (tab.total, list(browser.record.replay().totals)) == (max(totals), totals)


def test_a_missed_nomination_locks_the_sheet_only_after_a_warning(browser):
    record, [total] = seeded("yamb-locked")
    tab = browser.open(match=Match.of(record).rewound(len(record.moves) - 1))
    tab.click("roll")
    assert f"your game ends with {total} points" in tab.text()
    tab.click("nominate")
    assert len(tab.all("[data-cell][data-nominated]")) == 1
    tab.click("undo")

    tab.click("roll")
    tab.click("lock")
    assert (tab.view.game_over, tab.total, browser.record.moves) == (True, total, record.moves)
    assert tab.text(".eyebrow") == "The sheet is locked"
    tab.click("undo")
    assert not tab.view.game_over


def test_a_rematch_is_a_new_game_that_the_next_player_starts(browser):
    tab = browser.open(match=played(players=["Ana", "Bo"]))
    tab.click("rematch")
    record = browser.record
    assert (record.players, record.moves) == (("Bo", "Ana"), ())
    assert record.seed != "pips"
    assert tab.page.game_id == record.id != "prepared"


@pytest.mark.parametrize("style", with_long(range(4), 2, 3))
def test_pressing_anything_that_is_drawn_raises_no_error_and_leaves_the_game_stored(
    browser, monkeypatch, style
):
    chance = random.Random(style)
    monkeypatch.setattr(os, "urandom", chance.randbytes)  # The seeds and ids of new games.
    tab = browser.open(match=played("yams", ["Ana", "Bot"], levels=(None, "casual")).undo())
    pressed = set()
    for _ in range(250):
        controls = tab.all("[data-action]:not([disabled]), [name]:not([readonly], [type=file])")
        kinds = sorted({it.get("data-action") or it["name"] for it in controls})
        kind = chance.choice([it for it in kinds if it not in pressed] or kinds)
        control = chance.choice(
            [it for it in controls if it.get("data-action", it.get("name")) == kind]
        )
        pressed.add(kind)
        if control.has_attr("data-action"):
            tab.click(kind, control.get("data-arg"))
        elif control.get("type") == "checkbox":
            tab.switch(kind)
        else:
            values = [it["value"] for it in control.select("option") or [control]]
            tab.enter(kind, chance.choice(values))
        if tab.app.state.table.is_shared:
            assert browser.room.match == tab.app.state.match
        elif not tab.app.state.table.mode.is_practice:
            assert browser.record.moves == tab.app.state.match.record.moves
    assert len(pressed) > 15
