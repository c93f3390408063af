"""Putting the score pad right."""

from tests.positions import fill
from yams import Game
from yams.match import Match
from yams.record import Record
from yams.rules import rules_for


def pad(*moves, rules="yams", players=("Ana", "Bo"), **options):
    return Match.of(Record(rules_for(rules, options), players, moves))


def test_undo_takes_back_a_correction_even_after_a_reload_and_then_the_last_entry(browser):
    moves = ("write fives 10", "write chance 22")
    tab = browser.open(match=pad(*moves))
    tab.click("correct", "0 fives")
    tab.click("write", "15 0")
    tab.click("pick-score", "ones")
    tab.click("write", "2 0")
    tab = tab.reload()
    for left in (("write fives 15", moves[1]), moves, moves[:1]):
        tab.click("undo")
        assert browser.record.moves == left


def test_two_entries_are_swapped_in_a_sheet_or_between_players(browser):
    moves = ("write chance 22", "write chance 9", "write three_of_a_kind 17", "write ones 1")
    tab = browser.open(match=pad(*moves))
    tab.click("correct", "0 chance")
    assert tab.texts('[data-action="swap"]') == ["Bo 9", "Three of a kind 17"]
    tab.click("swap", "0 three_of_a_kind")
    assert tab.written == {"chance": 17, "three_of_a_kind": 22}
    tab.click("correct", "0 chance")
    tab.click("swap", "1 chance")
    assert browser.record.replay().totals == (31, 18)


def test_a_nomination_moves_together_with_the_entry_that_it_directed(browser):
    moves = ("write nominated/fours 12", "write directed/fours 8")
    tab = browser.open(match=pad(*moves, rules="yamb-classic", directed=True))
    tab.click("correct", "0 nominated/fours")
    tab.choose("cell", "Fives (Nominated)")
    tab.click("write", "15 0")
    assert (tab.screens, browser.record.moves) == (["Correct turn 1 of Bo"], moves)
    assert tab.texts("option") == ["Fives (Directed)"]
    tab.click("write", "10 0")
    assert browser.record.moves == ("write nominated/fives 15", "write directed/fives 10")
    tab.click("undo")
    assert browser.record.moves == moves


def test_a_finished_game_is_corrected_from_my_games_and_an_older_backup_adds_nothing(browser):
    points = fill(Game.new(), 13).scorecards[0].points
    match = pad(*(f"write {cell} {it}" for cell, it in points.items()), players=("Ana",))
    backup, tab = match.noting(id="a").record.to_data(), browser.open()
    tab.from_menu("data")
    tab.import_file(backup)
    tab.from_menu("games")
    tab.click("look-up")
    tab.click("resume")
    tab.click("correct", "0 sixes")
    tab.click("write", "24 0")
    tab.from_menu("data")
    tab.import_file(backup)
    tab.from_menu("games")
    assert tab.texts(".standing b") == [str(match.game.total(0) + 24)]


def test_a_computers_seat_on_a_pad_is_played_by_a_person(browser):
    tab = browser.open(match=pad("write chance 15").noting(levels=(None, "perfect")))
    tab.click("pick-score", "ones")
    tab.click("write", "3 0")
    assert browser.record.replay().totals == (15, 3)
