"""What the result of a game of several people says of records and of the evening."""

from datetime import date

from tests.app.family import keep, past
from tests.positions import played
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES

WAY = '[data-action="standings"]'
MATCH = played(players=("Ana", "Bo"))  # It is stored as of the evening of 14 March.
(LOW, LOSER), (HIGH, WINNER) = sorted(zip(MATCH.game.totals, MATCH.game.players, strict=True))


def test_a_first_game_breaks_no_record_and_leads_to_the_standings(browser):
    tab = browser.open(match=MATCH)
    assert (tab.text(".personal-best"), tab.text(WAY)) == ("", "Standings")
    tab.click("standings")
    assert tab.texts(".league bdi") == [WINNER, LOSER]


def test_the_records_that_fall_are_named(browser):
    keep(browser, [past("2020-01-01", Cy=HIGH - 1, Di=LOW + 1)])
    assert browser.open(match=MATCH).text(".personal-best") == (
        f"Record for {WINNER}: {HIGH} points! Record low for {LOSER}: {LOW}."
    )


def test_a_record_that_is_only_equalled_stands(browser):
    keep(browser, [past("2020-01-01", Cy=HIGH, Di=LOW)])
    assert browser.open(match=MATCH).text(".personal-best") == ""


def test_the_tally_counts_this_evening_alone_and_is_gone_the_next_day(browser):
    keep(browser, [past(f"2026-03-{day}", **{WINNER: 300, LOSER: 1}) for day in (13, 14)])
    tab = browser.open(match=MATCH)
    assert tab.text(WAY) == "Standings"
    tab.click("standings")
    tab.device.date = date(2026, 3, 14)
    tab.click("close")
    assert tab.text(WAY) == f"Standings. Wins this evening {WINNER} 2"


def test_someone_who_left_with_the_most_points_is_not_the_one_judged(browser):
    zeros = [f"write {cell} 0" for cell in list(GAMES["yams"].cells)[:-1]]
    moves = "write yams 50", "leave 1", *zeros, "write chance 20"
    tab = browser.open(match=Match.of(Record("yams", ("Ana", "Bo"), moves)))
    assert tab.text(".verdict-card b").startswith("Bo (20)")
    assert (tab.one(".ending")["data-outcome"], tab.text(".personal-best")) == ("win", "")


def test_one_person_against_the_computer_is_not_led_there(browser):
    assert not browser.open(match=played(players=("Ana", "Omega"), levels=(None, "perfect"))).all(
        WAY
    )
