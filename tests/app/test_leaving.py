"""Leaving a game on separate phones, and what follows its end, through the whole controller."""

import json

from tests.app.friends import headline, hosting, joining, link_of, play_out, playing, record_of
from yams.together import stored


def go_on_without_the_first(tab):
    tab.click("players")
    tab.press("Go on without")
    tab.click("go-on-without", wait=1)


def delete(tab):
    if not tab.screens:
        tab.click("players")
    tab.click("delete-room")
    tab.press("Delete")
    tab.wait(1)


def has_a_room(tab):
    stored = [*tab.profile.local, *tab.profile.database.stores["copies"]]
    return any("room" in key for key in stored)


def finished_games(tab):
    tab.from_menu("games")
    tab.wait(1)
    return tab.texts(".history .standing")


def test_a_guest_goes_on_without_the_host_after_a_question_and_all_are_told(new_browser):
    ana, bo, cy = playing(new_browser, ["Bo", "Cy"])
    cy.click("players")
    cy.press("Go on without")
    assert "Go on without Ana?" in cy.text(".screen-foot")
    cy.click("go-on-without", wait=1)
    assert (headline(bo), ana.text(".note"), bo.reload().text(".note")) == (
        "Your turn",
        "The others have gone on without you.",
        "The game goes on without Ana.",
    )
    bo = bo.profile.tabs[-1]
    play_out(bo, cy)
    assert record_of(ana) == record_of(bo) == record_of(cy)
    assert not bo.all(".note")
    cy.click("review", wait=5)
    assert cy.all(".grade")


def test_a_player_resigns_after_a_question(new_browser):
    ana, bo = playing(new_browser)
    ana.click("players")
    ana.press("Resign")
    assert "Resign? Your sheet is locked" in ana.text(".screen-foot")
    ana.click("resign", wait=1)
    assert (bo.text(".note"), headline(bo)) == ("Ana has resigned.", "Your turn")
    bo.click("dismiss-news")
    assert not bo.all(".note")
    play_out(bo)
    assert record_of(ana) == record_of(bo)


def test_a_deleted_game_is_kept_out_of_sight_until_the_others_can_know(new_browser):
    ana, bo = playing(new_browser)
    ana.profile.transport.in_tunnel = True
    delete(ana)
    assert (ana.screens, len(ana.app.state.game.players), finished_games(ana)) == ([], 1, [])
    ana.close()
    ana.profile.transport.in_tunnel = False
    ana.profile.open().wait(1)
    assert (bo.text(".note"), has_a_room(ana)) == ("Ana has resigned.", False)


def test_a_deleted_lobby_is_called_off_for_those_in_it_and_those_who_come_later(new_browser):
    ana = hosting(new_browser())
    link = link_of(ana)
    bo = joining(new_browser(), link)
    delete(ana)
    late = new_browser().open(link)
    assert {tab.text(".screen-foot") for tab in (bo, late)} == {"Ana has called this game off."}
    assert not has_a_room(ana)


def test_a_late_going_on_leaves_one_result_and_one_rematch(new_browser):
    ana, bo = playing(new_browser)
    for tab in [ana, bo] * 12 + [ana]:
        tab.take_turn()
    ana.profile.transport.in_tunnel = True
    go_on_without_the_first(ana)
    bo.take_turn()
    assert record_of(ana) != record_of(bo)
    ana.profile.transport.in_tunnel = False
    ana.wait(20)
    assert record_of(ana) == record_of(bo)
    assert ana.app.state.game.totals == bo.app.state.game.totals
    assert ana.text(".note") == "Bo has played after all, and is back in the game."
    assert finished_games(ana) == finished_games(bo)
    assert len(finished_games(ana)) == 1
    for tab in (ana, bo):
        tab.click("close")
        tab.click("rematch", wait=1)
    assert (headline(bo), ana.page.game_id) == ("Your turn", bo.page.game_id)


def test_three_who_ask_for_a_rematch_at_once_meet_in_one(new_browser):
    tabs = playing(new_browser, ["Bo", "Cy"])
    play_out(*tabs)
    for tab in reversed(tabs):
        tab.click("rematch", wait=0)
    tabs[0].wait(3)
    assert [headline(tab) for tab in tabs] == ["Bo is playing", "Your turn", "Bo is playing"]
    assert len({tab.page.game_id for tab in tabs}) == 1
    assert [len([key for key in tab.profile.local if "room" in key]) for tab in tabs] == [2] * 3


def test_a_rematch_that_is_called_off_can_be_offered_again(new_browser):
    ana, bo = playing(new_browser)
    play_out(ana, bo)
    ana.click("rematch", wait=1)
    delete(ana)
    assert not bo.all(".note")
    bo.click("rematch", wait=1)
    ana.from_menu("games")
    assert ana.text(".rooms small") == "Bo wants a rematch."


def test_an_old_export_played_on_another_device_gives_way_and_says_so(new_browser):
    ana, bo = playing(new_browser)
    ana.from_menu("data")
    ana.click("export-all")
    ana.click("close")
    [text] = ana.device.downloads.values()
    ana.click("roll")
    ana.click("cell", "ones", wait=1)
    other = new_browser().open()
    other.profile.transport.in_tunnel = True
    other.from_menu("data")
    other.import_file(json.loads(text))
    other.from_menu("games")
    other.click("resume")
    other.click("roll")
    other.click("cell", "chance")
    other.profile.transport.in_tunnel = False
    other.wait(10)
    assert other.app.state.match.record.moves == bo.app.state.match.record.moves
    assert [cell.name for cell in bo.app.state.game.scorecards[0].points] == ["ones"]
    assert "You played this game on two devices" in other.text(".note")


def test_a_rematch_is_offered_also_to_a_player_whose_last_turn_came_late(new_browser):
    ana, bo, cy = playing(new_browser, ["Bo", "Cy"])
    for tab in [ana, bo, cy] * 12 + [ana, bo]:
        tab.take_turn()
    cy.profile.transport.in_tunnel = True
    cy.take_turn()
    go_on_without_the_first(ana)
    ana.click("rematch", wait=1)
    cy.profile.transport.in_tunnel = False
    cy.wait(30)
    for tab in (bo, cy):
        tab.click("rematch", wait=2)
    assert {tab.app.state.game.players for tab in (ana, bo, cy)} == {("Bo", "Cy", "Ana")}


def test_a_guest_of_a_rematch_that_is_called_off_hears_of_the_next(new_browser):
    ana, bo, cy = playing(new_browser, ["Bo", "Cy"])
    play_out(ana, bo, cy)
    for tab in (ana, bo):
        tab.click("rematch", wait=1)
    delete(ana)
    cy.click("rematch", wait=2)
    bo.from_menu("games")
    bo.wait(1)
    assert sorted(bo.texts(".rooms small")) == ["Called off", "Cy wants a rematch."]


def test_the_last_player_can_be_nudged_by_one_who_has_finished(new_browser):
    ana, bo = playing(new_browser, pace="All at once")
    bo.close()
    play_out(ana)
    ana.wait(120)
    assert ana.text(".note") == "Bo is awayNudge"


def test_a_lobby_that_lacks_its_hosts_chain_is_refused_as_damaged(new_browser):
    data = stored.to_data(hosting(new_browser()).profile.room)
    del data["posts"][0]["end"]
    tab = new_browser().open()
    tab.from_menu("data")
    tab.import_file({"format": 1, "games": [], "together": [data]})
    assert "is damaged" in tab.text(".problem")
