"""The line under a finished game, and sharing its result."""

import json
from datetime import date, timedelta

import pytest

from app.core.actions import VisibilityChanged
from app.storage.database import RECORDS
from tests.app.fakes import ADDRESS
from tests.positions import played
from yams.history.daily import daily_seed
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES

DAY = date(2026, 3, 14)  # When the game on the table was begun. The device's date is the next day.
SHARE = '[data-action="share-result"]'


def scored(*totals, players=("Ana",), **notes):
    """A game on the pad, with each player's total in Chance, the last box, and nothing else."""
    moves = [f"write {cell} 0" for cell in list(GAMES["yams"].cells)[:-1] for _ in totals]
    moves += [f"write chance {total}" for total in totals]
    return Match.of(Record("yams", tuple(players), tuple(moves), **notes))


def daily(days_before=0, **notes):
    day = DAY - timedelta(days=days_before)
    return played(seed=daily_seed(day), started=f"{day}T09:00:00+01:00", **notes)


def ending(browser, match, *others, **options):
    """A tab with `match` on the table, and the others in the archive."""
    for index, other in enumerate(others):
        started = other.record.started or "2026-03-01T12:00:00+01:00"
        record = other.noting(id=f"other{index}", started=started).record
        browser.database.stores[RECORDS][record.id] = json.dumps(record.to_data())
    return browser.open(match=match, **options)


def line(tab):
    return tab.text(".personal-best")


def shared(tab):
    tab.take_offer("share-result")
    if tab.screens:
        tab.click("close")
    return tab.device.clipboard.removesuffix(f"\n{ADDRESS}").splitlines()


@pytest.mark.parametrize(
    ("match", "others", "expected", "best"),
    [
        (scored(20), [], "Your first score to beat.", 20),
        (scored(20), [scored(15), scored(19)], "A new best! The last was 19.", 20),
        (scored(20), [scored(20)], "Level with your best!", 20),
        (scored(20), [scored(25, players=["ANA"])], "Your best is 25.", 25),
        (scored(20), [scored(25, started="2026-03-15T08:00:00+01:00")], "Your best is 25.", 25),
        (scored(20), [scored(30, 25, players=["Bo", "Ana"])], "Your best is 25.", 25),
        (scored(20), [scored(25, helped=True)], "Your first score to beat.", 20),
        (scored(20), [scored(25, players=["Bo"])], "Your first score to beat.", 20),
        (scored(20), [played(options={"later_yams": "bonus"})], "Your first score to beat.", 20),
        (scored(20, helped=True), [scored(15)], "Your best without help is 15.", 15),
        (scored(20, helped=True), [], "", "–"),
        (played(seen=True), [scored(15)], "Your best on new dice is 15.", 15),
    ],
)
def test_the_line_agrees_with_the_statistics(browser, match, others, expected, best):
    tab = ending(browser, match, *others)
    assert line(tab) == expected
    tab.from_menu("statistics")
    tab.choose("career", next(it for it in tab.texts("option") if it.lower() == "ana · yams"))
    assert tab.texts(".totals b")[1] == str(best)


def test_dice_that_an_imported_game_had_first_set_no_record(browser):
    earlier = played(style=1)
    tab = ending(browser, played(), earlier)
    assert line(tab) == f"Your best on new dice is {earlier.game.total(0)}."
    assert shared(tab)[1:] == ["Played on dice seen before"]


def test_a_computer_has_no_best(browser):
    match = played(players=("Bo", "Ana"), levels=("casual", None))
    tab = ending(browser, match, scored(5, 6, players=("Bo", "Ana")))
    assert line(tab) == "A new best! The last was 6."


@pytest.mark.parametrize(
    ("names", "totals", "expected"),
    [
        (("Ana", "<Bo>"), (20, 10), ""),
        (("Ana", "<Bo>"), (20, 21), "A new best for <Bo>!"),
        (("Ana", "<Bo>"), (22, 21), "A new best for Ana, <Bo>!"),
        (("A" * 20, "B" * 20), (22, 21), "A new best for 2 players!"),
    ],
)
def test_of_several_people_only_new_bests_are_told(browser, names, totals, expected):
    records = scored(30, 5, players=("Cy", "Di"))
    tab = ending(browser, scored(*totals, players=names), scored(20, 20, players=names), records)
    assert line(tab) == expected


def test_a_record_is_told_in_place_of_its_holders_best_and_beside_the_others(browser):
    names = "Ana", "Bo"
    tab = ending(browser, scored(22, 21, players=names), scored(20, 20, players=names))
    assert line(tab) == "Record for Ana: 22 points! A new best for Bo!"


def test_the_line_follows_undo_and_stands_after_a_reload(browser):
    tab = ending(browser, scored(20), scored(15))
    tab.click("undo")
    assert not tab.all(".personal-best, .verdict-card, .afterwards button")
    tab.click("pick-score", "chance")
    tab.click("write", "10 0", wait=0.01)
    assert (tab.view.game_over, line(tab)) == (True, "")  # It is drawn before any game is read.
    tab.wait(1)
    assert line(tab) == line(tab.reload()) == "Your best is 15."


def test_the_line_follows_an_import(browser):
    tab = ending(browser, scored(20))
    tab.from_menu("data")
    tab.import_file(scored(25).record.to_data())
    tab.click("close")
    assert line(tab) == "Your best is 25."


def test_nothing_is_claimed_if_the_archive_cannot_be_read(browser):
    browser.database.broken = True
    tab = ending(browser, daily(), daily(1))
    assert (line(tab), shared(tab)) == ("", [f"Yams: {tab.total} points"])


def test_nothing_is_claimed_if_one_game_cannot_be_read(browser):
    browser.database.stores[RECORDS]["later"] = json.dumps({"format": 99})
    assert line(ending(browser, scored(20), scored(15))) == ""


def test_a_practice_has_no_line_and_is_not_shared(browser):
    tab = ending(browser, played())
    tab.click("review")
    tab.wait(60)
    tab.click("retry")
    tab.finish()
    assert not tab.all(".personal-best, .verdict-card, .afterwards button")


def test_the_daily_has_its_streak_until_a_whole_day_is_missed(browser):
    tab = ending(browser, daily(helped=True), daily(1, helped=True), daily(3, helped=True))
    title = f"Daily Yams, 14 Mar 2026: {tab.total} points"
    assert line(tab) == "Daily streak: 2 days."
    tab.wait(60)
    picture = shared(tab)[1:3]
    assert shared(tab) == [title, *picture, "Daily streak: 2 days.", "Played with help"]
    tab.from_menu("daily")
    assert tab.texts(".facts b")[0] == "2"
    tab.click("close")
    tab.send(VisibilityChanged(hidden=True))
    tab.device.date += timedelta(days=1)
    tab.send(VisibilityChanged(hidden=False))
    tab.click("show-result")
    assert (line(tab), shared(tab)) == ("", [title, *picture, "Played with help"])


def test_the_daily_can_be_a_best_too(browser):
    assert line(ending(browser, daily(), scored(5))) == "Daily streak: 1 day. A new best!"


def test_a_second_attempt_is_not_the_daily(browser):
    first = daily(style=1)
    tab = ending(browser, daily(seen=True), first)
    assert line(tab) == f"Your best on new dice is {first.game.total(0)}."
    assert shared(tab) == [f"Yams: {tab.total} points", "Played on dice seen before"]


def test_a_game_on_the_pad_is_shared_with_its_ranking(browser):
    tab = ending(browser, scored(9, 25, 9, players=("Ana", "Bo", "Cy")))
    assert shared(tab) == ["Yams: Bo wins", "1. Bo – 25", "2. Ana – 9", "2. Cy – 9"]


@pytest.mark.parametrize(("is_public", "link"), [(True, ADDRESS), (False, "")])
def test_the_share_sheet_gets_the_address_only_if_it_is_public(browser, is_public, link):
    tab = ending(browser, scored(20), can_share=True, is_public=is_public)
    tab.take_offer("share-result")
    assert (tab.device.shared, tab.device.clipboard) == ([("Yams: 20 points", link)], "")


@pytest.mark.parametrize("can_share", [True, False])
def test_without_a_share_sheet_the_result_is_copied_and_the_button_says_so(browser, can_share):
    tab = ending(browser, scored(20), can_share=can_share, language="fr")
    tab.device.refuses = {"share"} if can_share else set()
    tab.take_offer("share-result")
    assert (tab.device.clipboard, tab.text(SHARE)) == (f"Yams\xa0: 20 points\n{ADDRESS}", "Copié")
    tab.wait(3)
    assert tab.text(SHARE) == "Partager"


def test_without_a_clipboard_the_result_is_shown(browser):
    tab = ending(browser, scored(20, 9, players=("<i>Ana", "Bo")), is_public=False)
    tab.device.refuses = {"copy"}
    tab.take_offer("share-result")
    assert tab.one("pre").get_text() == "Yams: <i>Ana wins\n1. <i>Ana – 20\n2. Bo – 9"
