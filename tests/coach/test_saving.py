"""The coach where throws are saved. Its figures are in docs/solvers.md."""

from itertools import pairwise

import pytest

from app.text.motives import describe_motive
from tests.positions import played
from tools.estimate import measure
from tools.saving import FITTED, UNSEEN, cut
from tools.saving_solver import SolvedWithSaving
from yams import Game, advise
from yams.coach import valuation_for
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.gains import PartKind
from yams.coach.teach.motive import motive_of
from yams.coach.teach.review import Review, judge
from yams.coach.values.saving_bonus import saving_estimate
from yams.scorecard import Entry, Scorecard

SMALL = cut("Small", "generala", "ones sixes straight full_house generala", (20, 20))


@pytest.mark.parametrize(
    "rules", [SMALL, *(pytest.param(it, marks=pytest.mark.long) for it in UNSEEN)]
)
@pytest.mark.usefixtures("all_trials")
def test_on_a_sheet_it_was_not_fitted_on_it_keeps_98_percent_and_expects_what_it_scores(rules):
    exact = SolvedWithSaving(rules)
    expected, scored, _ = measure(rules, saving_estimate(rules), exact, 8)
    assert scored.mean >= 0.98 * exact.of(Scorecard(rules))
    assert expected == pytest.approx(scored.mean, rel=0.01)


@pytest.mark.long
def test_it_keeps_98_percent_where_the_bonus_is_over_a_third_of_the_total():
    rules = FITTED[2]
    exact = SolvedWithSaving(rules)
    scored = measure(rules, saving_estimate(rules), exact, 30).scored
    assert scored.mean >= 0.98 * exact.of(Scorecard(rules))


def test_the_last_two_turns_are_exact():
    scorecard = Scorecard(SMALL)
    for name in "ones", "full_house", "generala":
        scorecard = scorecard.write(SMALL.cells[name], Entry(0), 5)
    exact = SolvedWithSaving(SMALL).of(scorecard)
    assert valuation_for(SMALL).of(scorecard) == pytest.approx(exact, abs=1e-3)


def test_each_further_throw_is_worth_less():
    values = [valuation_for(SMALL).of(Scorecard(SMALL, saved_throws=it)) for it in range(30)]
    gains = [more - fewer for fewer, more in pairwise(values)]
    assert all(0 < later < earlier for earlier, later in pairwise(gains))


def test_it_stops_early_to_save_and_says_so():
    game = Game.new(SMALL).play("roll 1 1 1 4 5")
    assert advise(game)[0].move == "score ones"
    hint = describe_motive(motive_of(game, advise(game)), SMALL)
    assert hint == "Stop here, and save your throws for later turns."
    why = Explanation.of(judge(game, "keep 1 1 1"))
    assert (why.cause.kind, why.better.saved) == (PartKind.THROWS, 2)


def test_no_throw_is_worth_saving_in_the_last_turn():
    game = Game.new(SMALL)
    for move in "sixes 0", "straight 0", "full_house 0", "generala 0":
        game = game.play(f"write {move} in 1")
    assert advise(game.play("roll 1 1 1 1 5"))[0].move == "keep 1 1 1 1"


def test_the_review_adds_up():
    match = played(SMALL, ["Ana", "Bo"])
    review = Review.of(match.record)
    for seat, total in enumerate(match.game.totals):
        terms = review.terms(seat)
        gained, lost = terms.luck + terms.correction, terms.mistakes + terms.for_the_win
        assert review.start + gained - lost == pytest.approx(total)


def test_what_was_prepared_can_be_kept_for_another_day():
    first, later, empty = valuation_for(SMALL), saving_estimate(SMALL), Scorecard(SMALL)
    expected = first.of(empty)
    later.restore(first.numbers)
    assert (later.is_prepared, later.of(empty)) == (True, expected)
