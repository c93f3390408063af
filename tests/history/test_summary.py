"""The summary of a game."""

import pytest

from tests.positions import played
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record

GAME = Summary.of(played(id="a"))


def test_a_kept_die_is_not_counted_as_thrown_again():
    moves = ("roll 1 1 6 6 6", "keep 6 6 6", "roll 2 6 6 6 6", "score sixes", "roll 3 3 3 4 5")
    summary = Summary.of(Match.of(Record("yams", ("Ana", "Bo"), moves)))
    assert summary.faces == [[2, 1, 0, 0, 0, 4], [0, 0, 3, 1, 1, 0]]


@pytest.mark.parametrize(("was", "now"), [("[1,", "[2,"), ("]", ""), ('"yams"', '"poker"')])
def test_a_summary_that_is_damaged_or_of_another_release_is_not_used(was, now):
    assert Summary.from_text(GAME.to_text().replace(was, now, 1)) is None
