"""By touch, a zero takes a second tap while throws remain."""

import pytest

from app.features.play.actions import SaveView
from tests.app.friends import playing
from tests.positions import played


def touch(tab, name):
    cell = tab.one(f'[data-cell="{name}"]')
    tab.do(tab.app.click, cell.get("data-touch", cell["data-action"]), name)


def armed(tab):
    return [cell["data-cell"] for cell in tab.all("[data-armed]")]


@pytest.fixture
def tab(browser):
    """The first throw is 3 5 3 3 2."""
    return browser.open(match=played(moves=1))


def test_the_first_touch_gives_the_rule_and_the_second_writes(tab):
    touch(tab, "full_house")
    said = "Tap again to write 0. Three of one face and two of another: 25."
    assert (tab.text(".zero"), tab.display.announced[-1]) == (said, said)
    tab.send(SaveView())  # What the player did not ask for changes nothing.
    assert (armed(tab), tab.written) == (["full_house"], {})
    touch(tab, "full_house")
    assert (tab.all(".zero, [data-armed]"), tab.written) == ([], {"full_house": 0})


@pytest.mark.parametrize("action", ["hold", "roll", "fold", "hint", "menu", "explain"])
def test_anything_else_disarms_it(tab, action):
    touch(tab, "yams")
    tab.click(action)
    if tab.screens:
        tab.click("close")
    assert tab.all(".zero, [data-armed]") == []
    touch(tab, "yams")
    assert tab.written == {}


def test_another_zero_takes_two_touches_of_its_own(tab):
    touch(tab, "yams")
    touch(tab, "ones")
    assert (armed(tab), tab.written) == (["ones"], {})


def test_points_and_a_zero_after_the_last_throw_take_one_touch(tab):
    touch(tab, "threes")
    for _ in range(3):
        tab.click("roll")
    touch(tab, "yams")
    assert tab.written == {"threes": 9, "yams": 0}


@pytest.mark.parametrize(
    ("between", "written"), [([], {"nominated/yamb": 0}), (["hold"], {}), (["roll"], {})]
)
def test_a_nomination_is_the_first_touch_until_the_turn_goes_on(browser, between, written):
    tab = browser.open(match=played("yamb-classic", moves=1))
    touch(tab, "nominated/yamb")
    assert (len(tab.all("[data-nominated]")), armed(tab)) == (1, [])
    for action in between:
        tab.click(action)
    touch(tab, "nominated/yamb")
    assert tab.written == written


def test_a_friends_moves_between_the_two_touches_change_nothing(new_browser):
    ana, bo = playing(new_browser, pace="All at once")
    ana.click("roll")
    name = ana.all('[data-offer="zero"]')[0]["data-cell"]
    touch(ana, name)
    bo.take_turn()
    assert ana.written == {}
    touch(ana, name)
    assert ana.written == {name: 0}
