"""The coach where a served Generala wins."""

import pytest

from app.text.motives import describe_motive
from app.text.reasons import reason
from yams import Game, Position, recommend
from yams.coach.play.levels import LEVELS
from yams.coach.play.opponent import choose
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.motive import motive_of
from yams.coach.teach.review import Grade, Review, judge
from yams.record import Record

SERVED = 6 / 6**5
GAME = Game.new("generala", ["Ana", "Bo"]).play("roll 6 6 6 6 6")


def test_every_level_takes_it_and_the_hint_says_why():
    assert {str(choose(GAME, level)) for level in LEVELS} == {"score generala"}
    assert (
        describe_motive(motive_of(GAME, recommend(GAME)), GAME.rules)
        == "That wins the game at once."
    )


def test_passing_it_up_is_a_blunder():
    step = judge(GAME, "score sixes")
    assert (step.grade, step.better, step.win.best) == (Grade.BLUNDER, "score generala", 1)
    assert reason(Explanation.of(step)) == "The better move wins the game at once."


@pytest.mark.parametrize(
    ("cards", "chance"),
    [
        ("0,0,0,0,0,0,0,0,-,-;0,0,0,20,25,30,20,-,-,0", SERVED),
        ("0,0,0,0,0,0,0,0,-,-;0,0,0,20,25,30,20,-,40,-", SERVED * (1 - SERVED)),
    ],
)
def test_far_behind_the_only_chance_is_to_be_served_first(cards, chance):
    best = recommend(Position.parse(f"generala {cards} 12346 3").game())[0]
    assert (best.move, best.win) == ("score four_of_a_kind", pytest.approx(chance))


def test_the_review_adds_up_to_the_totals_of_a_game_cut_short():
    moves = ("roll 1 2 3 4 5", "score straight", "roll 2 2 2 2 2", "score generala")
    review = Review.of(Record("generala", ("Ana", "Bo", "Cy"), moves))
    assert [*review.chances()][-1] == [0, 1, 0]
    for seat, total in enumerate([25, 50, 0]):
        terms = review.terms(seat)
        assert (review.over(seat), review.expected(seat)) == (True, total)
        assert review.start + terms.luck - terms.mistakes - terms.locked == pytest.approx(total)
