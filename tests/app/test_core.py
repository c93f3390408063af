"""The loop: pure updates, errors, late features, and what is drawn when."""

import json

import pytest

from app import wiring
from app.core import handlers
from app.core.action import Action
from app.core.actions import CheckOtherTabs, Crashed, MatchChanged, Moved
from app.core.effects import announce, send
from app.core.feature import update
from app.core.ports import EarlyTaps
from app.features.menu.actions import OpenMenu
from app.features.menu.view import Menu
from app.features.play import update as play
from app.features.play import view
from app.features.play.actions import Roll, Undo
from app.storage.store import Store
from app.ui import dialog
from tests.positions import played
from yams.match import Match, ThrowDice

PIPS = "?rules=yams&seed=pips"


def fail(*_args):
    raise ZeroDivisionError("a bug")


def test_an_update_gives_a_new_state_and_effects_and_changes_nothing(browser):
    tab = browser.open(PIPS)
    before, stored = tab.app.state, dict(browser.local)
    features = [handlers.feature, play.feature]
    assert update(features, before, Roll()) == (before, before.play(ThrowDice()).effects)
    state, effects = update(features, before, Moved(before.match.roll()))
    assert state.game.turn.dice == (3, 5, 3, 3, 2)
    assert effects == (
        send(MatchChanged(before.match)),
        announce("Dice: 3, 5, 3, 3, 2. 2 throws left."),
    )
    assert (before.game.turn.dice, state.effects, dict(browser.local)) == ((), (), stored)


def test_a_move_is_stored_before_it_is_drawn_and_is_drawn_once(browser):
    tab, stored_at_each_draw = browser.open(PIPS), []
    tab.display.show = lambda _view: stored_at_each_draw.append(browser.record.moves)
    tab.click("roll")
    assert stored_at_each_draw == [("roll 3 5 3 3 2",)]


def test_a_click_on_a_control_that_is_no_longer_drawn_does_nothing(browser):
    tab = browser.open(match=played(moves=1))
    tab.click("cell", "threes")
    tab.do(tab.app.click, "cell", "fives")
    assert (tab.written, tab.all(".note")) == ({"threes": 9}, [])


def test_a_refusal_on_the_table_lasts_until_the_next_move(browser):
    tab = browser.open(PIPS)
    tab.send(Undo())
    assert tab.texts(".note") == ["There is nothing to take back."]
    tab.click("roll")
    assert not tab.all(".note")


def test_a_bug_opens_the_crash_screen_and_the_game_goes_on(browser, monkeypatch):
    tab = browser.open(match=played(moves=1))
    monkeypatch.setattr(Match, "hold_only", fail)
    tab.click("hold", 0)
    assert "ZeroDivisionError: a bug" in tab.text("pre")
    assert "ZeroDivisionError" in tab.page.errors.pop()
    tab.click("export")
    [text] = tab.device.downloads.values()
    assert json.loads(text)["moves"] == ["roll 3 5 3 3 2"]
    tab.click("reload")
    assert tab.page.reloads == 1
    tab.click("close")
    tab.click("cell", "threes")
    assert tab.total == 9


def test_a_move_that_cannot_be_saved_for_a_bug_is_not_shown(browser, monkeypatch):
    tab = browser.open(PIPS)
    monkeypatch.setattr(Store, "write", fail)
    tab.click("roll")
    assert tab.page.errors.pop()
    tab.click("close")
    assert tab.faces == ()


@pytest.mark.parametrize(("broken", "name"), [(view, "panel"), (Menu, "draw")])
def test_a_view_that_fails_still_lets_the_crash_screen_be_drawn(browser, monkeypatch, broken, name):
    tab = browser.open(PIPS)
    tab.wait(1)
    monkeypatch.setattr(broken, name, fail)
    tab.click("fold" if broken is view else "menu")
    assert tab.screens == ["Something went wrong"]
    assert tab.page.errors.pop()


def test_the_crash_screen_offers_no_export_of_a_position_which_has_no_record(browser):
    tab = browser.open("?position=yams+3,6,9,-,-,18,-,0,25,30,-,-,22+14456+2")
    tab.wait(5)
    tab.click("play-on")
    tab.send(Crashed("a bug"))
    assert (tab.screens, tab.all('[data-action="export"]')) == (["Something went wrong"], [])


def test_an_action_that_nothing_handles_is_a_bug(browser):
    class Juggle(Action):
        pass

    tab = browser.open()
    tab.send(Juggle())
    assert "nothing handles Juggle" in tab.page.errors.pop()


def test_without_the_late_features_the_game_is_played_and_a_later_tap_fetches_them(browser):
    browser.assets.missing.add("rest")
    tab = browser.open(PIPS)
    tab.play(["roll 3 5 3 3 2", "score threes"])
    assert (tab.total, tab.all(".note")) == (9, [])
    tab.click("menu")
    assert tab.text(".note") == "That part of Yams could not be loaded. Check the connection."
    browser.assets.missing.clear()
    tab.do(lambda: [tab.app.send(OpenMenu()) for _ in range(2)])
    assert tab.screens == ["Menu"]


def test_taps_made_before_python_was_up_count_only_for_the_game_that_was_shown(new_browser):
    match, taps = played(moves=1), [["hold", "1"], ["hint"]]
    tab = new_browser().open(match=match, early=EarlyTaps("prepared", taps))
    assert (tab.held, len(tab.all("[data-hint]"))) == ({1}, 1)
    for shown in ("another", ""):
        assert new_browser().open(match=match, early=EarlyTaps(shown, taps)).held == set()
    assert len(new_browser().open(early=EarlyTaps("", [["shake"]])).faces) == 5


def test_if_the_crash_screen_fails_too_the_errors_are_logged_and_the_game_goes_on(
    browser, monkeypatch
):
    tab = browser.open(PIPS)
    monkeypatch.setattr(dialog, "icon_button", fail)
    tab.click("menu")
    assert (len(tab.page.errors), tab.screens) == (2, [])
    tab.page.errors.clear()
    tab.click("roll")
    assert tab.faces == (3, 5, 3, 3, 2)


def test_if_the_first_table_fails_the_start_does(browser, monkeypatch):
    monkeypatch.setattr(view, "panel", fail)
    with pytest.raises(ZeroDivisionError):
        browser.open()


def test_a_feature_that_cannot_be_imported_is_reported_once_a_tap(browser, monkeypatch):
    monkeypatch.setattr(wiring, "FEATURES", ("menu", "juggling"))
    tab = browser.open()
    tab.click("menu")
    assert "could not be loaded" in tab.text(".note")
    assert ["juggling" in error for error in tab.page.errors] == [True, True]
    tab.page.errors.clear()


def test_an_event_that_changes_nothing_draws_nothing(browser):
    tab = browser.open()
    tab.click("menu")
    draws = len(tab.display.views)
    tab.send(CheckOtherTabs())
    assert len(tab.display.views) == draws
