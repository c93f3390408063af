"""What the table shows, and how it answers."""

import json

from app.core.actions import VisibilityChanged
from app.features.play.actions import PointedAt, SaveView
from tests.positions import played
from yams.match import Match
from yams.record import Record
from yams.rules import rules_for

PIPS = "?rules=yams&seed=pips"


def test_a_first_visit_is_a_solo_yams_and_every_playable_box_shows_its_score(browser):
    tab = browser.open()
    assert tab.one('[data-action="roll"]')["aria-label"] == "Roll, 3 throws left"
    assert (len(tab.all("[data-cell]")), tab.all("[data-playable]")) == (13, [])
    tab.click("roll")
    assert tab.one('[data-action="roll"]')["aria-label"] == "Reroll, 2 throws left"
    entries = browser.record.replay().turn.entries.values()
    assert tab.texts("[data-playable]") == [str(entry.points) for entry in entries]


def test_the_bonus_counter_is_against_par_and_undo_is_enabled_just_when_it_works(browser):
    tab = browser.open(PIPS)
    tab.click("roll")
    assert not tab.is_enabled("undo")
    tab.click("cell", "fives")
    assert tab.text(".summary .bonus dd") == "−10 behind"
    tab.click("undo")
    assert tab.faces == (3, 5, 3, 3, 2)
    assert tab.display.announced[-1] == "Taken back. Dice: 3, 5, 3, 3, 2. 2 throws left."
    tab.click("cell", "threes")
    assert tab.text(".summary .bonus dd") == "0 on track"
    assert tab.is_enabled("undo")
    tab.click("roll")
    assert not tab.is_enabled("undo")


def test_yamb_says_which_pass_it_is_which_box_is_next_and_which_die_is_spare(browser):
    match = played("yamb", until=lambda game: game.turn.number == 8 and game.turn.dice)
    tab = browser.open(match=match)
    assert (tab.text(".eyebrow"), tab.text(".headline")) == ("Pass 1 of 4: Down", "Play for Min")
    assert tab.one("[data-die][data-spare]")["data-face"] == str(max(tab.faces))
    assert tab.display.scrolled_to == ["down/minimum"]


def test_the_spare_die_follows_the_cell_that_is_pointed_at(browser):
    match = Match.of(Record("yamb-classic", ("Ana",), ("roll 1 2 3 4 4 6",), seed="pips"))
    tab, spare = browser.open(match=match), []
    for name in ("free/maximum", "free/minimum", ""):
        tab.send(PointedAt(match.game.rules.cells.get(name)))
        spare += [die["data-face"] for die in tab.all("[data-spare]")]
    assert spare == ["1", "6"]


def test_the_sheet_stays_as_it_was_left_through_throws_turns_games_and_launches(browser):
    tab = browser.open(PIPS)
    for wanted in (False, True, False):
        seen = []
        for step in ("roll", "roll", "roll", "cell"):
            tab.click(step)
            seen.append(tab.is_unfolded)
        seen += [browser.open("?rules=yamb").is_unfolded, (tab := browser.open(PIPS)).is_unfolded]
        assert seen == [wanted] * 6
        tab.click("fold")


def test_the_pad_shows_its_whole_sheet_and_no_felt_and_leaves_the_setting_alone(browser):
    tab = browser.open(match=Match.of(Record("yams", ("Ana", "Bo"))))
    assert (tab.is_unfolded, tab.all('.felt, [data-action="fold"]')) == (True, [])
    assert not browser.open(PIPS).is_unfolded


def test_between_turns_the_dice_show_no_faces_and_a_tap_on_one_throws(browser):
    tab = browser.open(match=played(moves=1))
    tab.click("cell", "chance")
    assert (len(tab.all(".die .blank")), tab.all('.die [class*="face-"]')) == (5, [])
    tab.click("shake")
    assert len(tab.faces) == 5


def test_sorted_dice_read_in_the_order_of_their_keys(browser):
    tab = browser.open(match=played(moves=1), settings={"sort_dice": True})
    assert tab.faces == (2, 3, 3, 3, 5)
    assert [die["aria-keyshortcuts"] for die in tab.all("[data-die]")] == list("12345")


def test_the_prompt_says_what_was_written_and_where_the_next_turn_is_directed(browser):
    moves = ("roll 1 2 3 4 4 6",)
    record = Record(rules_for("yamb-classic", {"directed": True}), ("Ana", "Bo"), moves, seed="a")
    tab = browser.open(match=Match.of(record))
    tab.click("cell", "nominated/fours")
    assert tab.text(".prompt .detail") == "Fours is nominated."
    tab.click("cell", "nominated/fours")
    said = "Ana: 8 in Fours (Nominated). This turn is directed to Fours."
    assert tab.text(".prompt .detail") == said


def test_a_first_time_player_is_taught_to_hold_and_then_to_swipe_once(browser):
    tab = browser.open()
    tab.click("roll")
    assert "Tap a die to hold it" in tab.text(".felt")
    tab.click("hold", 0)
    assert "Swipe up" in tab.text(".felt")
    tab.click("fold")
    tab.click("hold", 0)
    for felt in (tab.text(".felt"), tab.reload().text(".felt")):
        assert "Swipe up" not in felt
        assert "Tap a die" not in felt


def test_five_alike_are_celebrated_when_thrown_and_when_written_but_not_after_a_reload(browser):
    tab = browser.open("?rules=yams&seed=five683")
    tab.click("roll")
    assert tab.text(".moment") == "Five alike!"
    assert tab.display.announced[-1].startswith("Five alike! Dice: 3, 3, 3, 3, 3.")
    tab.click("cell", "yams")
    assert tab.text(".moment") == "Yams!+50"
    assert not tab.reload().all(".moment")


def test_five_alike_that_are_held_are_not_celebrated_again(browser):
    tab = browser.open("?rules=yamb-classic&seed=five70")
    tab.click("roll")
    assert (tab.faces, tab.text(".moment")) == ((2, 2, 2, 2, 6, 2), "Five alike!")
    for place in (0, 1, 2, 3, 5):
        tab.click("hold", place)
    tab.click("roll")
    assert not tab.all(".moment")


def test_a_link_to_no_game_says_so_and_another_is_played(browser):
    tab = browser.open("?rules=<b>poker")
    assert "no game called '<b>poker'" in tab.text(".note")
    tab.click("roll")
    assert len(tab.faces) == 5
    tab.click("dismiss")
    assert not tab.all(".note")


def test_a_link_resumes_its_game_if_that_is_under_way(browser):
    browser.open(PIPS).click("roll")
    browser.open("?rules=yamb&seed=other").click("roll")
    assert browser.open(PIPS).faces == (3, 5, 3, 3, 2)


def test_the_early_table_is_dropped_at_a_move_and_stored_after_a_pause_or_on_leaving(browser):
    tab = browser.open(PIPS)
    tab.wait(1)
    assert "data-die" not in json.loads(browser.local["yams:table"])["html"]
    tab.click("roll")
    assert "yams:table" not in browser.local
    tab.do(tab.app.send, SaveView(), wait=0)
    entry = json.loads(browser.local["yams:table"])
    assert entry.pop("html").count("data-die=") == 5
    game = browser.record.id
    assert entry == {"release": "test", "language": "en", "search": PIPS, "game": game}


def test_the_screen_is_kept_awake_while_a_game_is_under_way_and_in_sight(browser):
    tab = browser.open(PIPS)
    awake = [tab.device.awake]
    tab.click("roll")
    for hidden in (False, True, False):
        tab.send(VisibilityChanged(hidden))
        awake.append(tab.device.awake)
    tab.finish()
    assert [*awake, tab.device.awake] == [False, True, False, True, False]


def test_a_new_release_is_offered_only_between_games(browser):
    tab = browser.open(match=played().undo())
    tab.do(tab.page.update_ready.set)
    assert not tab.all(".note")
    tab.finish()
    tab.click("update")
    assert tab.page.reloads == 1
    tab.click("update-later")
    assert not tab.all(".note")


def test_a_right_to_left_name_is_isolated_in_every_sentence(browser):
    name = "\u05e9\u05e8\u05d4"
    tab = browser.open(match=played(players=[name, "Bo"], moves=1))
    tab.finish()
    tab.take_offer("share-result")
    tab.click("close")
    said = [*tab.display.announced, tab.device.clipboard, tab.text("caption")]
    assert sum(name in text for text in said) > 26
    assert all(name not in text.replace(f"\u2068{name}\u2069", "") for text in said)
