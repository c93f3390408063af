"""Asking the browser not to evict what is stored."""

import pytest

from tests.app.friends import hosting
from tests.positions import played

WARNING = "A browser short of space may delete your games. Export them now and then."


def test_the_browser_is_asked_once_at_the_first_box_and_nothing_is_said(browser):
    tab = browser.open()
    tab.click("roll")
    assert tab.device.persist_requests == 0
    tab.click("cell", "chance")
    assert tab.device.persist_requests == 1
    tab.finish()
    tab.click("rematch")
    assert tab.all(".note") == []
    tab.take_turn()
    tab.from_menu("data")
    assert (tab.device.persist_requests, WARNING in tab.text()) == (1, False)


@pytest.mark.parametrize(
    "stored",
    [
        {"match": played()},
        {"settings": {"house_rules": {"Ours": {"rules": "yams", "options": {}}}}},
    ],
)
def test_a_visit_asks_for_what_is_stored_already(browser, stored):
    assert browser.open(**stored).device.persist_requests == 1


def test_a_seat_in_a_room_is_something_to_lose(browser):
    assert hosting(browser).device.persist_requests == 1


def test_an_import_is_something_to_lose(browser):
    tab = browser.open()
    tab.from_menu("data")
    tab.import_file(played().record.to_data())
    assert tab.device.persist_requests == 1


def test_where_it_refuses_an_export_is_advised_before_the_next_game(browser):
    tab = browser.open()
    tab.device.refuses = {"persist"}
    tab.take_turn()
    assert tab.all(".note") == []
    tab.finish()
    tab.click("rematch")
    assert tab.texts(".note") == [WARNING]
    tab.click("knows-install")
    assert tab.all(".note") == []
    tab.from_menu("data")
    assert WARNING in tab.text()
