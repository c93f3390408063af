"""Inviting and joining: what is shown, and what is contacted when."""

import pytest

from tests.app.friends import INVITE, RELAY, headline, hosting, joining, link_of, paste
from tests.positions import TEN, played
from yams.formats.links import sheet_link
from yams.rules import GAMES
from yams.together.links import read_together_link
from yams.together.relays import DEFAULT_RELAYS

NOTICE = "can see your IP address and when you play, but no name, rule or move"


def invite_from_new_game(tab):
    tab.click("new-game")
    tab.click("friends")
    tab.click("invite")


def test_other_ways_of_playing_contact_nothing(browser):
    tab = browser.open(match=played(players=["Ana", "Bo"]).undo())
    tab.finish()
    tab.from_menu("games")
    assert browser.transport.contacted == []


def test_nothing_is_contacted_until_the_sentence_has_been_answered_once(new_browser):
    ana, bo = new_browser(), new_browser()
    host = ana.open()
    invite_from_new_game(host)
    host.enter("name", "Ana")
    host.wait(60)
    assert "relay.primal.net, relay.nostr.net" in host.text()
    assert (NOTICE in host.text(), ana.transport.contacted) == (True, [])
    host.click("make-invitation", wait=1)
    assert tuple(ana.transport.contacted) == DEFAULT_RELAYS
    assert not host.is_enabled("start")
    assert host.one(".qr-code img")["src"] == f"qr:{link_of(host)}"

    guest = bo.open(link_of(host))
    guest.wait(60)
    assert (guest.screens, guest.texts(".people li")) == (["Yams"], ["Ana host"])
    assert (NOTICE in guest.text(), bo.transport.contacted) == (True, [])
    guest.click("join", wait=1)
    assert host.texts(".people li") == ["Ana you", "Player 2"]
    host.click("start", wait=1)
    assert (guest.screens, headline(guest), headline(host)) == ([], "Ana is playing", "Your turn")

    invite_from_new_game(guest)
    guest.wait(1)
    assert link_of(guest)


def test_the_key_is_only_in_the_fragment_and_a_guest_who_declines_keeps_their_game(new_browser):
    link, browser = link_of(hosting(new_browser())), new_browser()
    assert link.partition("#")[0] == "https://example.org/yams/?together=1"
    guest = browser.open(link, match=played(moves=1))
    guest.click("close")
    assert (guest.faces, browser.record.id) == (played(moves=1).game.turn.dice, "prepared")
    assert not [key for key in browser.local if "room" in key]


def test_any_sheet_travels_in_the_invitation(new_browser):
    host = hosting(new_browser(), f"{sheet_link('', TEN)}&invite=1&relay={RELAY}")
    guest = joining(new_browser(), link_of(host))
    host.click("start", wait=1)
    assert guest.app.state.game.rules is TEN


def test_an_invitation_can_be_pasted_with_words_around_it_and_folded(new_browser):
    link, guest = link_of(hosting(new_browser())), new_browser().open()
    guest.click("new-game")
    guest.click("friends")
    guest.click("paste-invitation")
    guest.enter("pasted", f"Yams: come and play. <{link[:70]}\r\n {link[70:]}>, see you")
    guest.click("open-invitation")
    assert guest.screens == ["Yams"]
    assert guest.is_enabled("join")


def test_in_safari_on_ios_a_guest_can_take_the_link_to_the_installed_app(new_browser):
    link = link_of(hosting(new_browser()))
    guest = new_browser().open(link, is_ios_tab=True)
    guest.press("Copy the link")
    assert guest.device.clipboard == link


@pytest.mark.parametrize(
    ("mangle", "reason"),
    [
        (lambda link: link[:-20], "cut off"),
        (lambda link: link.partition("#")[0], "cut off"),
        (lambda link: link[:-60] + link[-60:].swapcase(), "the link"),
        (lambda link: link.replace("#join=2", "#join=3"), "newer Yams"),
        (lambda link: link.replace("#join", "#moves"), "was changed"),
    ],
)
def test_a_bad_link_says_why_and_leaves_a_game_to_play(new_browser, mangle, reason):
    guest = new_browser().open(mangle(link_of(hosting(new_browser()))))
    assert reason.lower() in guest.text(".note").lower()
    assert guest.is_enabled("roll")


@pytest.mark.parametrize("relay", ["ws://example.org", "https://example.org", "wss://a@b", "<b>"])
def test_a_relay_that_is_not_one_is_refused_before_anything_is_contacted(browser, relay):
    tab = browser.open(f"?invite=1&relay={relay}")
    assert "is not a relay's address" in tab.text()
    assert browser.transport.contacted == []


def test_the_relays_are_a_setting_that_the_invitation_passes_on(new_browser):
    ana, bo = new_browser(), new_browser()
    host = ana.open()
    host.from_menu("settings")
    host.click("relays")
    for at, text in enumerate(["Ours.Example/ ", "", "ftp://x", "", ""]):
        host.enter(f"relay {at}", text)
    host.click("keep-relays")
    assert "'ftp://x' is not a relay's address" in host.text(".problem")
    host.enter("relay 2", "")
    host.click("keep-relays")
    host.click("close")
    invite_from_new_game(host)
    host.click("make-invitation", wait=1)
    joining(bo, link_of(host))
    assert ana.transport.contacted == bo.transport.contacted == ["wss://ours.example"]


def test_the_lobby_comes_back_after_a_reload_and_from_its_link_and_waits_in_my_games(new_browser):
    host = hosting(new_browser())
    link = link_of(host)
    guest = joining(new_browser(), link)
    host.close()
    host = host.profile.open(reloaded=host.page.game_id)
    guest = guest.reload()
    assert guest.text(".screen-foot") == "You are in. Ana will start the game."
    assert host.texts(".people li") == ["Ana you", "Bo"]
    host.click("close")
    assert headline(host) == "Not begun"
    host.from_menu("games")
    host.click("resume")
    assert host.is_enabled("start")


def test_two_guests_take_the_last_seat_at_once(new_browser):
    host = hosting(new_browser())
    host.choose("seats", "2")
    guests = [new_browser().open(link_of(host)) for _ in range(2)]
    for guest in guests:
        guest.click("join", wait=0)
    host.wait(2)
    seated, other = sorted(guests, key=lambda guest: "taken" in guest.text(".screen-foot"))
    assert other.text(".screen-foot") == "Every seat is taken."
    link = link_of(host)
    host.click("start", wait=1)
    assert headline(seated) == "Ana is playing"
    assert other.text(".screen-foot") == "This game has begun without you."
    assert not new_browser().open(link).all('[data-action="join"]')


def test_the_host_can_take_back_a_seat_and_names_stay_text_and_differ(new_browser):
    host = hosting(new_browser())
    ghost, guest = (joining(new_browser(), link_of(host), it) for it in ("ana", "<b>Bo</b>"))
    assert host.texts(".people bdi") == ["Ana", "ana 2", "<b>Bo</b>"]
    host.click("remove-guest", wait=1)
    assert ghost.text(".screen-foot") == "The host has taken back your seat."
    host.click("start", wait=1)
    assert guest.app.state.game.players == ("Ana", "<b>Bo</b>")


def test_a_failed_download_of_the_libraries_is_said_and_can_be_tried_again(browser):
    browser.assets.missing.add("together.js")
    tab = browser.open(INVITE)
    assert "could not be loaded" in tab.text(".note")
    browser.assets.missing.clear()
    invite_from_new_game(tab)
    tab.wait(1)
    assert link_of(tab)


def test_the_invitation_of_a_game_under_way_leads_back_to_it(new_browser):
    host = hosting(new_browser())
    link = link_of(host)
    guest = joining(new_browser(), link)
    host.click("start", wait=1)
    guest.start_game()
    paste(guest, link)
    assert (guest.screens, headline(guest)) == ([], "Ana is playing")


def test_an_invitation_names_only_the_relays_that_work(new_browser, internet):
    internet[DEFAULT_RELAYS[0]].is_silent = True
    internet[DEFAULT_RELAYS[2]].refusal = "restricted: members only"
    host = new_browser().open()
    invite_from_new_game(host)
    host.click("make-invitation")
    assert "Checking the relays" in host.text()
    host.wait(2)
    assert read_together_link(link_of(host)).relays == (DEFAULT_RELAYS[1], *DEFAULT_RELAYS[3:])


def test_a_name_that_is_corrected_in_the_lobby_is_played_under_and_kept(new_browser):
    host = hosting(new_browser())
    guest = joining(new_browser(), link_of(host), "Bp")
    for tab, name in ((host, "Anna"), (guest, "Bo")):
        tab.enter("name", name)
    host.wait(3)
    host.click("start", wait=1)
    assert guest.app.state.game.players == ("Anna", "Bo")
    assert [tab.profile.settings["name"] for tab in (host, guest)] == ["Anna", "Bo"]


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize(
    "name", ["Marie-Antoinette de Lorraine 2", "".join(map(chr, range(0x1F600, 0x1FA00, 35)))]
)
def test_an_invitation_to_a_preset_can_be_scanned(new_browser, rules, name):
    settings = {"name": name, "agreed_relays": DEFAULT_RELAYS}
    host = hosting(new_browser(), f"?rules={rules}&invite=1", **settings)
    assert len(link_of(host)) <= 367  # What version 12 holds.
    assert host.one(".qr-code img")["src"] == f"qr:{link_of(host)}"


def test_no_code_is_offered_for_a_sheet_that_makes_it_too_dense(new_browser):
    host = hosting(new_browser(), f"{sheet_link('', TEN)}&invite=1&relay={RELAY}")
    assert (host.all(".qr-code"), "too long for a QR code" in host.text()) == ([], True)
