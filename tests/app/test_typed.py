"""Text in a field is still there after Back, the cross or a reload, until it has been used."""

import pytest

from tests.app.fakes import ADDRESS
from tests.app.friends import RELAY, hosting, link_of
from tests.positions import played
from yams.formats.links import challenge_link

GAME = played(players=["Guest", "Bo"])


def visit(tab, entry, *clicks):
    tab.from_menu(entry)
    for action in clicks:
        tab.click(action)


def value(tab, field):
    return tab.one(f'[name="{field}"]')["value"]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize(
    ("way", "field"),
    [
        (["new-game", "friends"], "name 0"),
        (["new-game", "real-dice"], "name 0"),
        (["new-game", "house-rules"], "name"),
        (["new-game", "friends", "invite"], "name"),
        (["new-game", "friends", "paste-invitation"], "pasted"),
        (["games", "look-up", "rename"], "name 1"),
        (["games", "look-up", "challenge"], "name"),
        (["settings"], "name"),
        (["settings", "relays"], "relay 1"),
        (["data"], "link"),
        (["analysis"], "position"),
    ],
    ids=str,
)
def test_what_is_typed_is_there_on_coming_back(browser, way, field, reloads):
    tab = browser.open(match=GAME)
    visit(tab, *way)
    tab.enter(field, "Zoë ")
    tab = tab.reload() if reloads else tab
    visit(tab, *way)
    assert value(tab, field) == "Zoë "


def test_the_players_of_a_game_not_yet_begun_wait_in_new_game(browser):
    tab = browser.open()
    visit(tab, "new-game", "friends")
    tab.click("add", "casual")
    tab.enter("name 1", "Bo")
    tab.click("remove", 0)
    tab = tab.reload()
    visit(tab, "new-game", "friends", "start")
    assert (browser.record.players, browser.record.levels) == (("Bo", "Pixel"), (None, "casual"))


def test_a_guests_name_is_kept_before_they_join(browser, new_browser):
    link = link_of(hosting(new_browser()))
    browser.open(link).enter("name", "Bo")
    assert value(browser.open(link), "name") == "Bo"


def test_the_name_that_is_asked_for_once_is_kept_without_done(browser):
    tab = browser.open(challenge_link(ADDRESS, played(), "Bo"))
    tab.finish()
    tab.enter("name", "Di")
    tab.click("close")
    assert browser.settings["name"] == "Di"


def test_names_that_are_left_change_no_game_until_they_are_saved(browser):
    tab = browser.open(match=GAME)
    visit(tab, "games", "look-up", "rename")
    assert "Not saved yet." not in tab.text()
    tab.enter("name 1", "Cy")
    visit(tab, "games", "look-up", "rename")
    assert ("Not saved yet." in tab.text(), browser.record.players) == (True, ("Guest", "Bo"))
    tab.click("keep-names")
    assert (browser.record.players, browser.settings["typed"]) == (("Guest", "Cy"), {})


def test_relays_that_are_left_are_not_in_force(browser):
    tab = browser.open()
    visit(tab, "settings", "relays")
    tab.enter("relay 0", RELAY)
    assert "Not saved yet." in tab.text()
    visit(tab, "new-game", "friends", "invite")
    assert "127.0.0.1" not in tab.text()


def test_a_link_stays_while_it_is_refused_and_goes_once_it_is_followed(browser, new_browser):
    tab = browser.open()
    for link in (f"{ADDRESS}?seed=a", link_of(hosting(new_browser()))):
        visit(tab, "data")
        tab.enter("link", link[:30])
        tab.click("follow")
        assert value(tab, "link") == link[:30]
        tab.enter("link", link)
        tab.click("follow")
        visit(tab, "data")
        assert value(tab, "link") == ""


def test_text_left_in_a_field_is_not_exported(browser):
    tab = browser.open()
    visit(tab, "data")
    tab.enter("link", "pasted by mistake")
    tab.click("export-all")
    [text] = tab.device.downloads.values()
    assert "by mistake" not in text
