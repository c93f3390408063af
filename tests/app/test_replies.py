"""A challenge that comes back, and who is named in it."""

import pytest

from tests.app.fakes import ADDRESS
from tests.positions import played
from yams.formats.links import challenge_link

MINE = played()
ANA = {"name": "Ana"}


def reply(name, style):
    match = played(style=style)
    return challenge_link(ADDRESS, match, name), match.game.total(0)


BO, BOS_TOTAL = reply("Bo", 1)
CY, CYS_TOTAL = reply("Cy", 2)


@pytest.fixture
def sender(browser):
    """Ana's browser, where another game has been begun since she sent her link."""
    tab = browser.open(match=MINE, settings=ANA)
    tab.click("rematch")
    tab.click("roll")
    return browser


def test_a_result_goes_back_and_is_compared_with_the_first_game(sender, new_browser):
    friend = new_browser().open(challenge_link(ADDRESS, MINE, "Ana"), settings={"name": "Bo"})
    friend.finish()
    assert friend.text(".primary") == "Send your result"
    friend.take_offer("challenge")
    friend.click("copy")

    on_the_table = sender.record
    tab = sender.open(friend.device.clipboard)
    totals = [MINE.game.total(0), friend.profile.record.replay().total(0)]
    assert tab.texts("tfoot td") == list(map(str, totals))
    assert (tab.all(".small-print"), sender.record) == ([], on_the_table)
    assert tab.reload().screens == []


def test_several_replies_make_one_ranking_that_is_kept(sender):
    for link in (BO, CY, BO):
        tab = sender.open(link)
    totals = {"Ana": MINE.game.total(0), "Bo": BOS_TOTAL, "Cy": CYS_TOTAL}
    ranked = sorted(totals, key=totals.get, reverse=True)
    assert tab.texts(".ranking bdi") == ranked
    assert tab.text("h3") == f"Your place: {ranked.index('Ana') + 1} of 3."
    tab.from_menu("games")
    assert (len(tab.all(".history li")), tab.texts(".standing bdi")[1:]) == (2, list(totals))


def test_ones_own_link_deals_nothing_and_adds_no_rival(sender):
    tab = sender.open(challenge_link(ADDRESS, MINE, "Ana"))
    assert tab.texts("tfoot td") == [str(MINE.game.total(0))]


@pytest.mark.parametrize("pasted", [False, True])
def test_a_rivals_result_ends_undo_in_the_game_on_the_table(browser, pasted):
    tab = browser.open("" if pasted else BO, match=MINE, settings=ANA)
    if pasted:
        tab.from_menu("data")
        tab.enter("link", BO)
        tab.click("follow")
    assert tab.texts("tfoot td")[1] == str(BOS_TOTAL)
    while tab.screens:
        tab.click("close")
    assert (tab.is_enabled("undo"), tab.all(".note")) == (False, [])


def test_a_rivals_game_is_hidden_until_the_end_and_then_ends_undo(browser):
    browser.open(BO, settings=ANA).click("roll")
    tab = browser.open(CY)
    tab.from_menu("games")
    assert tab.texts(".standing bdi") == ["Ana"]
    tab.click("look-up")
    assert tab.texts("tfoot td") == ["0"]
    tab = tab.reload()
    tab.finish()
    assert len(tab.all(".ranking li")) == 3
    tab.click("close")
    assert not tab.is_enabled("undo")


def test_a_friend_with_no_name_is_asked_for_one(browser):
    tab = browser.open(BO)
    tab.finish()
    assert tab.screens[-1] == "What is your name?"
    tab.enter("name", " Di ")
    tab.click("keep-name")
    assert tab.texts("thead tr:first-child bdi") == ["Di", "Bo"]
    assert (browser.settings["name"], browser.record.players) == ("Di", ("Di",))


def test_one_who_gives_none_is_not_asked_again_and_is_told_from_an_unnamed_rival(browser):
    tab = browser.open(reply("Player", 1)[0])
    tab.finish()
    tab.click("close")
    assert tab.texts("thead tr:first-child bdi") == ["You", "Player"]
    assert browser.open(CY).screens == ["Yams"]


@pytest.mark.parametrize(("player", "owner"), [("Player", "Zoë"), ("Guest", "Ana")])
def test_a_name_typed_for_a_link_is_kept_but_a_guest_is_not_made_the_owner(browser, player, owner):
    tab = browser.open(match=played(players=[player]), settings=ANA)
    tab.take_offer("challenge")
    tab.enter("name", "Zoë")
    tab.click("copy")
    assert (browser.record.players, browser.settings["name"]) == (("Zoë",), owner)


def test_a_link_cut_anywhere_before_its_fragment_is_noticed(browser):
    for end in range(BO.index("?") + 2, BO.index("#") + 2):
        assert "The link is cut off" in browser.open(BO[:end]).text(".note"), BO[:end]


def reply_to_ana(browser):
    """Bo's link, as the page makes it at the end of Ana's challenge, and his total."""
    friend = browser.open(challenge_link(ADDRESS, MINE, "Ana"), settings={"name": "Bo"})
    friend.finish()
    friend.take_offer("challenge")
    friend.click("copy")
    return friend.device.clipboard, browser.record.replay().total(0)


def test_a_reply_shows_the_result_in_a_browser_that_has_neither_game(browser, new_browser):
    link, bos = reply_to_ana(new_browser())
    anas = MINE.game.total(0)
    tab = browser.open(link)
    assert (tab.text("h3"), tab.texts(".ranking b")) == ("Bo wins", [str(bos), str(anas)])
    tab.take_offer("sheets")
    assert tab.texts("tfoot td") == [str(bos), str(anas)]
    tab.from_menu("games")
    assert tab.all(".history li") == []


@pytest.mark.parametrize("looks", [False, True])
def test_a_third_friend_plays_a_replys_dice_against_both(browser, new_browser, looks):
    tab = browser.open(settings={"name": "Cy"})
    tab.from_menu("data")
    tab.enter("link", reply_to_ana(new_browser())[0])
    tab.click("follow")
    if looks:
        tab.take_offer("sheets")
    tab.press("Play the same dice")
    tab.finish()
    assert (sorted(tab.texts(".ranking bdi")), browser.record.helped) == (
        ["Ana", "Bo", "Cy"],
        looks,
    )
