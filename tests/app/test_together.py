"""Playing on separate phones, through the whole controller."""

import json

import pytest

from app.core.actions import CheckOtherTabs, Crashed, VisibilityChanged
from app.features.names.actions import OpenRename
from app.features.practice.actions import Practise
from app.storage.store import ROOM
from tests.app.friends import (
    RELAY,
    delivery,
    headline,
    hosting,
    joining,
    link_of,
    moves_link,
    paste,
    play_out,
    playing,
    record_of,
)
from tests.positions import played
from tests.together.phones import codec_of


def test_a_turn_is_watched_with_no_hint_no_undo_and_no_coach(new_browser):
    ana, bo = playing(new_browser, training=True)
    assert not bo.is_enabled("roll")
    bo.click("shake")
    ana.click("roll", wait=1)
    ana.click("hold", 2, wait=1)
    assert (bo.faces, bo.held) == (ana.faces, {2})
    assert not bo.all("[data-playable], [data-die]:not([disabled])")
    assert not ana.all('[data-action="hint"]')
    ana.click("cell", "yams", wait=1)
    assert not ana.is_enabled("undo")
    assert (headline(ana), headline(bo), delivery(ana)) == ("Bo is playing", "Your turn", "Sent")
    assert bo.text(".detail").startswith("Ana: ")
    assert bo.device.cues[-2:] == ["sound", "vibration"]
    assert not ana.all(".note")


@pytest.mark.parametrize("pace", ["In turns", "All at once"])
def test_afterwards_it_is_an_ordinary_game_and_a_rematch_needs_no_link(new_browser, pace):
    ana, bo = playing(new_browser, pace=pace, training=True)
    play_out(ana, bo)
    record = record_of(ana)
    assert (record, record.replay().over, record.helped) == (record_of(bo), True, False)
    assert not bo.is_enabled("undo")
    bo.click("review", wait=5)
    assert bo.all(".grade")
    assert bo.app.state.screens[-1].seat == 1
    bo.from_menu("games")
    assert bo.texts("h3") == ["Finished"]
    assert len(bo.all(".history li")) == 1
    bo.from_menu("statistics")
    assert "Ana" in bo.text()
    bo.click("close")

    ana.click("rematch", wait=1)
    assert (ana.texts(".people li"), bo.text(".note")) == (
        ["Ana you", "Bo not here yet"],
        "Ana wants a rematch.",
    )
    bo = bo.reload()
    bo.click("rematch", wait=1)
    bo.take_turn()
    assert ana.app.state.game.totals == bo.app.state.game.totals
    assert ana.app.state.game.scorecards[0].points


def test_at_their_own_pace_standings_are_live_and_disturb_no_turn(new_browser):
    ana, bo = playing(new_browser, pace="All at once")
    bo.click("roll")
    bo.click("hold", 1)
    faces = bo.faces
    for box in ("chance", "yams"):
        ana.click("roll")
        ana.click("cell", box, wait=1)
    assert (bo.faces, bo.held, bo.written) == (faces, {1}, {})
    assert bo.texts(".player b") == [str(ana.total), "0"]
    bo = bo.reload()
    assert (bo.faces, bo.held) == (faces, {1})
    bo.click("players")
    assert bo.texts(".people small")[:2] == ["turn 3", "you · turn 1"]


def test_at_their_own_pace_the_last_box_is_announced_and_heard_like_any_other(new_browser):
    ana, bo = playing(new_browser, pace="All at once")
    for tab, news in ((ana, "Bo to play."), (bo, "Game over: ")):
        for _ in range(12):
            tab.take_turn()
        tab.click("roll")
        tab.device.cues.clear()
        tab.display.announced.clear()
        tab.click("cell")
        assert tab.device.cues == ["sound", "vibration"]
        assert [news in text for text in tab.display.announced] == [True]


def test_a_game_waits_in_my_games_and_is_marked_when_the_other_has_played(new_browser):
    ana, bo = playing(new_browser)
    bo.start_game()
    bo.close()
    bo = bo.profile.open()
    ana.wait(60)
    assert ana.texts(".player")[1] == "Bo, 0, away"
    bo.from_menu("games")
    assert bo.text(".rooms small") == "Waiting for Ana"
    bo.click("close")
    ana.take_turn()
    assert headline(ana) == "Bo is away"
    ana.close()
    bo.from_menu("games")
    assert bo.text(".rooms [data-called]") == "Your turn"
    bo.click("resume")
    assert bo.is_enabled("roll")


def test_my_games_says_when_it_cannot_know_and_lists_a_game_as_it_ends(new_browser, internet):
    ana, bo = playing(new_browser)
    for tab in [ana, bo] * 12 + [ana]:
        tab.take_turn()
    ana.from_menu("games")
    ana.do(internet[RELAY].stop, wait=3)
    assert ana.text(".rooms small") == "Waiting for Bo · no connection"
    internet[RELAY].is_down = False
    bo.take_turn()
    ana.wait(10)
    assert (ana.texts("h3"), ana.texts(".standing b")) == (
        ["Finished"],
        [str(total) for total in bo.app.state.game.totals],
    )


def test_the_turn_is_in_the_title_and_the_badge_and_is_notified_only_if_wanted(new_browser):
    ana, bo = playing(new_browser)
    assert [(tab.page.title, tab.device.badge) for tab in (ana, bo)] == [("Your turn", 1), ("", 0)]
    bo.click("players")
    bo.switch("notifications")
    bo.click("close")
    for is_hidden in (False, True):
        bo.send(VisibilityChanged(hidden=is_hidden))
        ana.send(VisibilityChanged(hidden=False))
        ana.take_turn()
        ana.send(VisibilityChanged(hidden=True))
        assert (bo.page.title, ana.page.title) == ("Your turn", "")
        bo.take_turn()
    assert (bo.device.notifications, ana.device.notifications) == (
        [("Your turn", "Yams · Ana")],
        [],
    )


def test_a_browser_that_refuses_notifications_leaves_the_switch_off(browser):
    tab = browser.open()
    tab.device.refuses = {"notify"}
    tab.from_menu("settings")
    tab.switch("notifications")
    assert "does not allow" in tab.text(".problem")
    assert not tab.one('[name="notifications"]').has_attr("checked")


def test_a_player_who_is_away_is_nudged_with_a_link_that_opens_the_game(new_browser):
    ana = hosting(new_browser(), can_share=True)
    bo = joining(new_browser(), link_of(ana))
    ana.click("start", wait=1)
    bo.close()
    ana.take_turn()
    ana.wait(120)
    ana.press("Nudge")
    [(text, link)] = ana.device.shared
    bo.profile.transport.in_tunnel = True
    assert text == "Bo, it is your turn in our game of Yams."
    assert bo.profile.open(link).is_enabled("roll")


def test_a_refusal_is_shown_with_its_cause_and_the_relays_words_stay_text(new_browser, internet):
    ana, _ = playing(new_browser)
    internet[RELAY].refusal = "error: <b>no</b>"
    ana.take_turn()
    assert (delivery(ana), ana.text(".note span")) == (
        "Not sent",
        "Bo is playing. The relay 127.0.0.1 refuses your moves, saying “error: <b>no</b>”.",
    )


def test_a_hidden_page_is_away(new_browser):
    ana, bo = playing(new_browser)
    ana.send(VisibilityChanged(hidden=True))
    assert headline(bo) == "Ana is away"


def test_a_move_left_unsent_goes_out_even_from_behind_another_game(new_browser):
    ana, bo = playing(new_browser)
    ana.profile.transport.in_tunnel = True
    ana.take_turn()
    assert delivery(ana) == "Sending"
    ana.wait(10)
    assert delivery(ana) == "Not sent"
    assert ana.text(".note span") == "Bo is playing. No relay is in reach."
    ana.start_game()
    ana.profile.transport.in_tunnel = False
    ana.wait(10)
    assert headline(bo) == "Your turn"


def test_a_game_is_joined_begun_and_played_by_links_alone_and_then_by_relay(new_browser, internet):
    internet[RELAY].stop()
    ana = hosting(new_browser())
    bo = joining(new_browser(), link_of(ana))
    joined = moves_link(bo)
    ana.click("by-link")
    ana.enter("pasted", joined)
    ana.click("open-moves")
    ana.click("start")
    for mover, other in [(ana, bo), (bo, ana), (ana, bo)]:
        mover.take_turn()
        link = moves_link(mover)
        paste(other, link)
        paste(other, link)
        assert (other.screens, headline(other)) == ([], "Your turn")
    assert delivery(bo) == "Sent"  # Ana's link says that she has it.
    paste(ana, link)
    assert "your own moves" in ana.text(".problem")
    assert "not here" in new_browser().open(link).text(".note")
    internet[RELAY].is_down = False
    bo.take_turn()
    bo.wait(10)
    assert ana.app.state.match.record.moves == bo.app.state.match.record.moves


def test_a_rematch_is_begun_by_links_alone(new_browser, internet):
    ana, bo = playing(new_browser)
    play_out(ana, bo)
    internet[RELAY].stop()
    bo.click("rematch", wait=2)
    paste(ana, link_of(bo))
    ana.click("join", wait=2)
    paste(bo, moves_link(ana))
    bo.take_turn()
    paste(ana, moves_link(bo))
    assert (headline(ana), ana.app.state.game.players) == ("Your turn", ("Bo", "Ana"))


def test_a_killed_browser_that_lost_its_latest_saves_has_every_move_that_went_out(new_browser):
    ana, bo = playing(new_browser)
    on_disk = dict(ana.profile.local)
    ana.take_turn()
    ana.close()
    ana.profile.local.data, ana.profile.transport.in_tunnel = on_disk, True
    assert ana.profile.open().app.state.match.record.moves == bo.app.state.match.record.moves


def test_two_tabs_play_one_seat_even_with_no_relay_and_end_with_one_game(new_browser, internet):
    ana, bo = playing(new_browser)
    twin = ana.profile.open()
    internet[RELAY].stop()
    ana.click("roll")
    twin.send(CheckOtherTabs())
    ana.click("cell", "ones")
    twin.click("cell", "twos")  # It has not heard of the other's yet.
    assert twin.app.state.match == ana.app.state.match
    internet[RELAY].is_down = False
    ana.wait(10)
    bo.take_turn()
    play_out(twin, bo)
    assert ana.view.game_over
    ana.from_menu("games")
    assert len(ana.all(".history li")) == 1
    assert record_of(ana) == record_of(bo)


def test_a_tap_in_a_tab_that_is_behind_is_dropped_even_if_it_would_be_legal(new_browser, internet):
    ana, _bo = playing(new_browser)
    twin = ana.profile.open()
    internet[RELAY].stop()
    ana.click("roll")
    twin.click("roll")
    assert (twin.faces, len(ana.profile.room.match.record.moves)) == (ana.faces, 1)


def test_a_game_that_a_friend_ends_is_archived_and_then_changed_like_any_other(new_browser):
    ana, bo = playing(new_browser)
    play_out(ana, bo)
    assert list(ana.profile.database.stores["records"]) == [ana.profile.room.id]
    ana.send(OpenRename(ana.app.state.match))
    ana.enter(ana.all("input")[1]["name"], "Boris")
    ana.click("keep-names")
    assert ana.profile.record.players == ana.app.state.game.players == ("Ana", "Boris")


def test_a_friends_newer_format_is_told(new_browser, internet):
    ana, bo = playing(new_browser)
    event = codec_of(ana.profile.room).seal('{"format": 3}', 2_000_000_000)
    ana.do(internet[RELAY].broadcast, event.to_data())
    assert "has a newer Yams. Update yours" in bo.text(".note")


def test_a_game_under_way_moves_to_another_device_in_an_export(new_browser):
    ana, bo = playing(new_browser)
    ana.take_turn()
    bo.from_menu("data")
    bo.click("export-all")
    [text] = bo.device.downloads.values()
    bo.close()
    app = new_browser().open()
    app.from_menu("data")
    app.import_file(json.loads(text) | {"together": [{"room": "x"}]})
    assert "is damaged" in app.text(".problem")
    for outcome in ("imported: 1", "imported: 0"):
        app.import_file(text.encode())
        assert outcome in app.text(".news")
    app.from_menu("games")
    app.click("resume")
    app.take_turn()
    assert headline(ana) == "Your turn"


def test_full_storage_is_said_and_the_game_goes_on(new_browser):
    ana, bo = playing(new_browser)
    ana.profile.local.full = True
    ana.take_turn()
    assert "not being saved" in ana.text(".note")
    ana.profile.local.full = False
    bo.take_turn()
    assert not ana.all(".note")
    assert ana.profile.room.match == ana.app.state.match


def test_a_damaged_room_comes_back_from_its_copy_or_is_set_aside(new_browser):
    ana, _ = playing(new_browser)
    ana.take_turn()
    ana.close()
    profile, key = ana.profile, ROOM + ana.page.game_id
    profile.local[key] = profile.local[key][:-9]
    tab = profile.open()
    assert tab.app.state.match == ana.app.state.match
    tab.close()
    profile.local[key], profile.database.stores["copies"] = "{", {}
    assert "was damaged" in profile.open().text(".note")


def test_a_practice_leads_back_to_the_shared_game_and_not_to_a_copy_of_it(new_browser):
    ana, _ = playing(new_browser)
    ana.send(Practise(played(moves=1).noting(id="")))
    ana.click("stop-practice")
    assert (headline(ana), ana.app.state.table.is_shared) == ("Your turn", True)


@pytest.mark.parametrize("pace", ["In turns", "All at once"])
def test_the_crash_screen_exports_the_game_with_every_sheet_and_the_seat(new_browser, pace):
    ana, bo = playing(new_browser, pace=pace)
    for tab in (ana, bo, ana):
        tab.take_turn()
    bo.send(Crashed("a bug"))
    bo.click("export")
    [text] = bo.device.downloads.values()
    bo.close()

    other = new_browser().open()
    other.from_menu("data")
    other.import_file(text.encode())
    other.from_menu("games")
    other.click("resume")
    assert [len(sheet.points) for sheet in other.app.state.game.scorecards] == [2, 1]
    assert other.app.state.match.own_seat == 1
