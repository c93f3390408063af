"""Challenges, from one browser to another."""

from dataclasses import replace

import pytest

from tests.app.fakes import ADDRESS
from tests.positions import played
from yams.formats.links import challenge_link

MATCH = played()
LINK = challenge_link(ADDRESS, MATCH, "Ana")


def test_a_challenge_deals_the_same_dice_and_ends_side_by_side(new_browser):
    tab = new_browser().open(match=MATCH)
    tab.take_offer("challenge")
    tab.enter("name", "<Zoë>")
    tab.click("copy")
    assert tab.text('[data-action="copy"]') == "Copied"

    friend = new_browser().open(tab.device.clipboard, settings={"name": "Bo"})
    assert friend.text(".note") == "<Zoë> challenges you, on the same dice."
    friend.click("roll")
    assert (friend.faces, friend.all(".note")) == (MATCH.positions[1].turn.dice, [])
    friend.finish()
    mine, theirs = friend.profile.record.replay().total(0), MATCH.game.total(0)
    result = f"You beat <Zoë> by {mine - theirs} points."
    assert (friend.text("h3"), friend.texts("tfoot td")) == (result, [str(mine), str(theirs)])
    friend.click("close")
    assert friend.texts(".remarks > p") == ["Your first score to beat.", result]
    assert friend.texts(".afterwards > *, .big") == ["Play again", "More", "Send your result"]


def test_a_mangled_challenge_names_its_cause_and_changes_nothing(browser):
    match = played(moves=1)
    tab = browser.open(LINK[:-12], match=match)
    assert "The link is cut off" in tab.text(".note")
    assert replace(browser.record, id="", started="") == match.record


def test_a_challenge_whose_code_cannot_be_fetched_says_so(browser):
    browser.assets.missing.add("rest")
    assert "This link cannot be opened. That part" in browser.open(LINK).text(".note")


def test_a_challenge_can_be_pasted(browser):
    tab = browser.open()
    tab.from_menu("data")
    tab.click("follow")
    assert "not a link to a game" in tab.text('[role="alert"]')
    tab.enter("link", LINK)
    tab.click("follow")
    assert tab.text(".note") == "Ana challenges you, on the same dice."


@pytest.mark.parametrize(
    ("refused", "shared", "copied", "problems"),
    [(set(), 1, "", 0), ({"share"}, 0, LINK, 0), ({"share", "copy"}, 0, "", 1)],
)
def test_sharing_falls_back_on_the_clipboard_and_then_on_the_player(
    browser, refused, shared, copied, problems
):
    tab = browser.open(match=MATCH, can_share=True)
    tab.device.refuses = refused
    tab.take_offer("challenge")
    tab.click("share")
    assert [link for _text, link in tab.device.shared] == [LINK] * shared
    assert (tab.device.clipboard, len(tab.all('[role="alert"]'))) == (copied, problems)


def test_a_link_that_no_friend_can_open_is_explained(browser):
    tab = browser.open(match=MATCH, is_public=False)
    tab.take_offer("challenge")
    assert "on your device alone" in tab.text()
