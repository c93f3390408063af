"""The score pad."""

from app.core.actions import CheckOtherTabs
from tests.positions import fill
from yams.match import Match
from yams.record import Record
from yams.rules import rules_for


def pad(rules, *moves, players=("Ana",), **options):
    return Match.of(Record(rules_for(rules, options), players, moves))


def test_a_box_takes_two_taps_and_offers_only_what_it_can_hold(browser):
    tab = browser.open()
    tab.click("new-game")
    tab.click("real-dice")
    tab.click("start")
    tab.click("pick-score", "fives")
    assert tab.texts(".scores b") == ["0", "5", "10", "15", "20", "25"]
    tab.click("write", "20 0")
    assert (tab.total, browser.record.moves) == (20, ("write fives 20",))


def test_a_whole_game_for_two(browser):
    tab, totals = browser.open(match=pad("yams", players=("Ana", "Bo"))), [0, 0]
    for turn in range(26):
        tab.click("pick-score")
        assert tab.screens[0].startswith(("Ana · ", "Bo · ")[turn % 2])
        points = int(tab.texts(".scores b")[1 if turn % 2 else 0])
        tab.click("write", f"{points} 0")
        totals[turn % 2] += points
    assert tab.text(".ending h2") == "Bo wins"
    assert tab.texts("tfoot td") == list(map(str, totals))


def test_faces_tapped_in_get_previews_and_a_hint(browser):
    tab = browser.open(match=pad("yams"))
    tab.click("roll")
    assert not tab.is_enabled("erase")
    tab.click("face", 1)
    tab.click("erase")
    for face in "66612":
        tab.click("face", face)
    assert tab.text('[data-cell="sixes"]') == "18"
    tab.click("hint")
    assert tab.all('[data-hint="keep 6 6 6"]')
    for place in range(3):
        tab.click("hold", place)
    tab.click("roll")
    assert tab.screens == ["Tap in 2 dice"]
    for face in "65":
        tab.click("face", face)
    assert tab.faces == (6, 6, 6, 6, 5)


def test_an_earlier_entry_is_corrected_unless_that_would_spoil_a_later_one(browser):
    tab = browser.open(match=pad("yamb-classic", "write down/ones 2", "write down/twos 6"))
    tab.click("correct", "0 down/ones")
    tab.click("write", "4 0")
    assert tab.written == {"down/ones": 4, "down/twos": 6}
    assert tab.display.announced[-1] == "Corrected. Total: 10."
    tab.click("correct", "0 down/ones")
    tab.choose("cell", "Ones (Free)")
    tab.click("write", "4 0")
    assert "Ana's Twos (Down) in turn 2 illegal" in tab.text('[role="alert"]')
    tab.click("close")
    assert tab.written == {"down/ones": 4, "down/twos": 6}


def test_a_later_yams_can_be_entered_and_a_game_without_dice_has_no_review(browser):
    points = fill(pad("yams", "write yams 50", later_yams="bonus").game, 11).scorecards[0].points
    moves = (f"write {cell} {points[cell]}" for cell in points)
    tab = browser.open(match=pad("yams", *moves, later_yams="bonus"))
    tab.click("pick-score", "chance")
    tab.click("write", "20 100")
    assert (tab.total, tab.is_enabled("review")) == (170, False)


def test_a_score_picked_while_another_tab_moved_is_not_written(browser):
    tab, other = browser.open(match=pad("yams", players=("Ana", "Bo"))), browser.open()
    tab.click("pick-score", "fives")
    other.click("pick-score", "fives")
    other.click("write", "10 0")
    tab.send(CheckOtherTabs())
    tab.click("write", "20 0")
    assert browser.record.moves == ("write fives 10",)
