"""What an address asks for, and what in it is only another site's or app's."""

import pytest

from tests.app.fakes import ADDRESS
from tests.positions import played

FOREIGN = ["#c", "#ch", "#comments", "#challenges", "#join=us", "#moves=all", "&together=no"]


@pytest.mark.parametrize("ending", FOREIGN)
def test_a_foreign_ending_leaves_the_game_last_played(browser, ending):
    tab = browser.open(f"?from=chat{ending}", match=played(moves=1))
    assert (tab.faces, tab.all(".note"), tab.screens) == ((3, 5, 3, 3, 2), [], [])


@pytest.mark.parametrize("pasted", [False, True])
@pytest.mark.parametrize("ending", [*FOREIGN, "&composition=1"])
def test_a_foreign_ending_leaves_the_game_linked_to(browser, ending, pasted):
    link = f"{ADDRESS}?rules=yamb&seed=a{ending}"
    tab = browser.open("" if pasted else link)
    if pasted:
        tab.from_menu("data")
        tab.enter("link", link)
        tab.click("follow")
    assert (browser.record.rules.name, browser.record.seed, tab.screens) == ("yamb", "a", [])
