"""The student does what each sentence of the Yams course says."""

import pytest

from tools.worth import move_without
from yams import Position, simulate, student
from yams.coach.course import COURSES

COURSE = COURSES["yams"]
BOXES = "123456TQFsLYC"  # T and Q are Three and Four of a kind, s and L the straights.
USUAL = dict(zip(BOXES, (3, 6, 9, 12, 15, 18, 20, 20, 25, 30, 40, 0, 20), strict=True))


def position(left, dice, throw, ones=3, sixes=18):
    """A game with these boxes left. The others hold their usual points."""
    points = USUAL | {"1": ones, "6": sixes}
    card = ",".join("-" if box in left else str(points[box]) for box in BOXES)
    return Position.parse(f"yams {card} {dice} {throw}").game()


@pytest.mark.parametrize(
    ("left", "dice", "throw", "move", "principle"),
    [
        (BOXES, "66666", 1, "score yams", "take_big"),
        ("sC", "23456", 1, "score small_straight", "take_big"),
        ("6C", "66666", 1, "score sixes", "beat_par"),
        (BOXES, "33366", 1, "score full_house", "take_full_house"),
        (BOXES, "22444", 2, "keep 4 4 4", "take_full_house"),
        (BOXES, "22444", 3, "score full_house", "take_full_house"),
        (BOXES, "34566", 1, "keep 3 4 5 6", "four_in_a_row"),
        ("6L", "23455", 1, "keep 2 3 4 5", "four_in_a_row"),
        ("6L", "34566", 1, "keep 6 6", "open_pair"),
        ("1T", "33345", 1, "keep 3 3 3 5", "top_up"),
        ("TQ", "44446", 1, "score four_of_a_kind", "top_up"),
        ("TQ", "33345", 1, "keep 3 3 3", "three_alike"),
        ("2Y", "22444", 1, "keep 4 4 4", "three_alike"),
        ("6Y", "44466", 1, "keep 6 6", "open_pair"),
        ("4Y", "11124", 1, "keep 4", "open_face"),
        (BOXES, "11346", 1, "keep 6", "open_face"),
        ("6TF", "22556", 1, "keep 5 5", "high_pair"),
        ("6s", "24556", 1, "keep 2 4 5", "three_for_a_straight"),
        ("6F", "22556", 1, "keep 2 2 5 5", "two_pairs"),
        ("6L", "12356", 1, "keep 2 3 5 6", "one_short"),
        ("3Q", "13446", 1, "keep 4 4", "spare_pair"),
        ("6Q", "13446", 1, "keep 6", "open_face"),
        ("sC", "13366", 1, "keep 3", "middle_dice"),
        ("C", "12456", 1, "keep 5 6", "high_dice"),
        ("C", "12456", 2, "keep 4 5 6", "high_dice"),
        ("C", "44556", 2, "score chance", "high_dice"),
        ("6Y", "11335", 1, "keep", "nothing_fits"),
        ("Y", "11335", 1, "keep 3 3", "nothing_fits"),
        ("sLYC", "11224", 3, "score yams", "beat_par"),
        ("FsLYC", "12256", 3, "score yams", "beat_par"),  # Chance is as far below par.
        (BOXES, "24555", 3, "score fives", "chase_bonus"),
        ("4TsL", "44456", 3, "score fours", "seal_bonus"),
        ("23QsL", "12256", 3, "score twos", "beat_par"),
        ("1QsL", "23356", 3, "score four_of_a_kind", "stay_on_track"),
        ("FC", "12356", 3, "score full_house", "long_shots"),
    ],
)
def test_a_principle_gives_the_move(left, dice, throw, move, principle):
    decision = COURSE.decide(position(left, dice, throw))
    assert (decision.move, decision.principle.name) == (move, principle)


def test_the_chase_ends_when_four_dice_in_each_box_would_fall_short():
    assert student(position("5TsL", "24555", 3, ones=4, sixes=12)) == "score fives"
    assert student(position("5TsL", "24555", 3, ones=3, sixes=12)) == "score three_of_a_kind"


def test_without_a_basic_principle_the_student_throws_everything_or_writes_the_most():
    steps = {step.name: step for step in COURSE.steps}
    assert move_without(COURSE, steps["nothing_fits"], position("Y", "11335", 1)) == "keep"
    assert move_without(COURSE, steps["beat_par"], position("sLYC", "11224", 3)) == "score chance"


@pytest.mark.long
def test_the_student_averages_what_is_stored():
    mean, error = simulate(student, games=300, seed="other dice").without_luck("student")
    assert mean > 238
    assert abs(mean - COURSE.average) < 4 * error
