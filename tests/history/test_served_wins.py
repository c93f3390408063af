"""How a game that a served win cut short is counted."""

from tests.positions import played
from yams.history.csv_files import games_csv
from yams.history.records import Kind, records
from yams.history.results import by_sheet, results
from yams.history.standings import head_to_head, standings
from yams.history.statistics import careers
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record

MOVES = "write sixes 30", "write ones 0", "write four_of_a_kind 45", "write generala 50 in 1"
SERVED = Summary.of(Match.of(Record("generala", ("Ana", "Bo"), MOVES, id="1")))
WHOLE = SERVED._replace(id="2", served=None, totals=[120, 140])


def test_it_wins_whatever_the_totals():
    games = results([Summary.from_text(SERVED.to_text())])
    assert standings(games) == [("Bo", 1, 1, 50, 50), ("Ana", 1, 0, 75, 75)]
    assert head_to_head(games)["Bo", "Ana"] == (1, 0, 0)
    assert games_csv(games).endswith("Ana,75,0\r\n,1,generala,Bo,50,1\r\n")


def test_it_adds_to_a_run_but_lowers_no_average_or_record():
    games = results([SERVED, WHOLE])
    assert standings(games) == [("Bo", 2, 2, 140, 140), ("Ana", 2, 0, 120, 120)]
    assert [records(games)[kind].value for kind in (Kind.RUN, Kind.LOWEST)] == [2, 120]
    assert [(len(it.games), it.average) for it in careers([SERVED, WHOLE])] == [(2, 140), (2, 120)]


def test_a_computers_served_win_is_a_loss():
    [career] = careers([SERVED._replace(levels=[None, "casual"])])
    assert (career.against, career.best) == ({"casual": (0, 0, 1)}, None)


def test_yams_with_jokers_counts_with_the_house_rule_that_it_is():
    both = ["Ana", "Bo"]
    matches = played("yams-joker", both), played("yams", both, options={"later_yams": "bonus"})
    games = list(map(Summary.of, matches))
    assert (len(by_sheet(results(games))), [len(it.games) for it in careers(games)]) == (1, [2, 2])
