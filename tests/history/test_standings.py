"""Which games count in standings, in which period, and what they add up to."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from tests.history.tables import evening, game, summary
from tests.positions import played
from yams.history.past import PastGame
from yams.history.periods import ALL_TIME, Period, evening_of, years
from yams.history.results import by_sheet, results
from yams.history.standings import Standing, head_to_head, standings, wins_by_day
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES, Rules, rules_for


def test_a_tie_for_first_is_a_win_for_each_and_the_average_settles_equal_wins():
    games = evening({"Ana": 200, "Bo": 200, "Cy": 199}, {"Ana": 101, "Bo": 150, "Cy": 300})
    assert standings(games) == [
        Standing("Cy", 2, 1, 300, 249.5),
        Standing("Bo", 2, 1, 200, 175),
        Standing("Ana", 2, 1, 200, 150.5),
    ]


def test_head_to_head_counts_whoever_won_the_game_and_in_any_seats():
    scores = head_to_head(
        evening({"Ana": 2, "Bo": 1, "Cy": 9}, {"Bo": 5, "Ana": 5}, {"Bo": 1, "Ana": 3})
    )
    assert (scores["Ana", "Bo"], scores["Bo", "Ana"]) == ((2, 1, 0), (0, 1, 2))
    assert scores["Cy", "Bo"] == (1, 0, 0)


def test_a_game_needs_two_people_and_an_end_and_a_computer_takes_no_win():
    games = [
        summary({"Ana": 1}),
        summary({"Ana": 1, "Max": 2}, levels=[None, "perfect"]),
        summary({"Ana": 1, "Bo": 2}, over=False),
        summary({"Max": 9, "Ana": 4, "Bo": 3}, levels=["perfect", None, None]),
    ]
    assert standings(results(games)) == [("Ana", 1, 1, 4, 4), ("Bo", 1, 0, 3, 3)]


@pytest.mark.parametrize("leave", ["leave", "leave 1"], ids=["a room", "a pad"])
def test_a_game_counts_for_the_others_and_not_for_one_who_left_it_ahead(leave):
    zeros = [f"write {cell} 0" for cell in GAMES["yams"].cells if cell != "chance"]
    moves = ("write yams 50", "write chance 5", leave, *zeros)
    [result] = results([Summary.of(Match.of(Record("yams", ("Ana", "Bo"), moves)))])
    assert (result.totals, result.left, result.winners) == ({"Bo": 5}, ("Ana",), ["Bo"])


def test_a_game_that_everyone_left_does_not_count():
    match = Match.of(Record("yams", ("Ana", "Bo"), ("leave", "leave")))
    assert results([Summary.of(match)]) == []


def test_a_yamb_sheet_that_was_locked_by_the_rules_counts():
    lock = ("roll 1 1 2 3 4 6", "keep 1 1")
    passes = played("yamb", ["Ana", "Bo"], until=lambda game: game.turn.number == 37)
    match = Match.of(replace(passes.record, seed=None, moves=(*passes.record.moves, *lock, *lock)))
    [result] = results([Summary.of(match)])
    assert all(scorecard.locked for scorecard in match.game.scorecards)
    assert tuple(result.totals.values()) == match.game.totals


@pytest.mark.parametrize(
    ("period", "expected"),
    [
        (Period.evening(datetime(2027, 1, 1, 1, tzinfo=UTC)), [2, 3]),
        (Period.evening(datetime(2027, 1, 1, 5, tzinfo=UTC)), [4]),
        (Period.month(date(2026, 12, 5)), [1, 2]),
        (Period.year(2027), [3, 4]),
        (ALL_TIME, [0, 1, 2, 3, 4]),
    ],
)
def test_periods_go_by_the_clock_where_a_game_was_played(period, expected):
    times = "2026-12-31T04:59:59", "2026-12-31T23:30:00-08:00", "2027-01-01T00:30:00+13:00"
    starts = "", *times, "2027-01-01T05:00:00+01:00"
    games = [game({"Ana": at}, started=started) for at, started in enumerate(starts)]
    assert [it.totals["Ana"] for it in period.select(games)] == expected
    assert years(games) == [2027, 2026]


def test_the_evenings_tally_leaves_out_another_table():
    ours, theirs, last = evening({"Ana": 1, "Cy": 2}, {"Di": 1, "Ed": 2}, {"Ana": 1, "Bo": 2})
    yesterday = ours._replace(started="2026-03-13T20:00:00")
    assert evening_of(last, [yesterday, ours, theirs, last]) == [ours, last]


def test_the_plot_has_the_wins_so_far_on_each_day_of_play():
    days = "", "2026-01-04", "2026-01-04", "2026-02-01"
    games = [game({"Ana": 2, "Bo": at}, started=day) for at, day in enumerate(days)]
    series = wins_by_day(games, ["Ana", "Bo"])
    assert series == (["2026-01-04", "2026-02-01"], {"Ana": [2, 2], "Bo": [1, 2]})


def test_sheets_are_apart_unless_they_play_alike():
    copy = Rules.from_dict(GAMES["yams"].to_dict() | {"name": "Ours"})
    house = rules_for("yamb-classic", {"dice": 5})
    sheets = GAMES["yams"], house, GAMES["yamb-classic"], copy
    games = [game({"Ana": 1}, rules=rules, started=str(at)) for at, rules in enumerate(sheets)]
    counts = [(rules, len(own)) for rules, own in by_sheet(games).items()]
    assert counts == [(GAMES["yams"], 2), (GAMES["yamb-classic"], 1), (house, 1)]


def test_past_games_count_in_their_order_and_by_default_on_the_usual_sheet():
    first = PastGame("z", date(2019, 8, 4), ("ana", "Bo"), (1, 2), GAMES["yatzy"], number=1)
    second = first._replace(id="a", rules=None, number=2)
    alone = PastGame("b", first.day, ("Ana",), (3,))
    games = results([], [second, alone, first])
    assert [(it.id, it.rules.name, it.yams) for it in games] == [
        ("z", "yatzy", {}),
        ("a", "yatzy", {}),
    ]
    assert Period.evening(datetime(2019, 8, 4, 22, tzinfo=UTC)).select(games) == games
