"""Sheets with rules of their own, played on separate phones through the whole controller."""

import pytest

from tests.app.friends import RELAY, hosting, joining, link_of, play_out, record_of
from tests.long import with_long
from yams.rules import GAMES

NAMES = "yams-joker", "generala", "maxi-yatzy", "yacht", "yamb-long"


def begun(new_browser, name):
    ana = hosting(new_browser(), f"?rules={name}&invite=1&relay={RELAY}")
    bo = joining(new_browser(), link_of(ana))
    ana.click("start", wait=1)
    return ana, bo


@pytest.mark.parametrize("name", with_long(NAMES, *NAMES[1:]))
def test_both_phones_end_with_the_same_game(new_browser, name):
    ana, bo = begun(new_browser, name)
    play_out(ana, bo)
    record = record_of(ana)
    assert (record, record.rules, record.replay().over) == (record_of(bo), GAMES[name], True)


def test_saved_throws_are_spent_in_sight_of_the_other_phone(new_browser):
    ana, bo = begun(new_browser, "maxi-yatzy")
    ana.take_turn()
    bo.take_turn()
    for _throw in range(5):
        ana.click("roll", wait=1)
    assert not ana.is_enabled("roll")
    assert (bo.faces, bo.app.state.game.turn.throw) == (ana.faces, 5)
    ana.click("cell", "chance", wait=1)
    assert [it.saved_throws for it in bo.reload().app.state.game.scorecards] == [0, 2]
