"""The principles of Yams that say when to stop and what to hold, in the order they are asked."""

from yams.coach.course.principle import principle
from yams.coach.course.yams.hand import Hand
from yams.moves import Keep, Move, Score

SETS = ("four_of_a_kind", "three_of_a_kind")
STRAIGHTS = ("small_straight", "large_straight")


@principle(
    "Take the big ones",
    "Write a Yams or a large straight at once, and a small straight too if the large is filled. "
    "Never break up five alike, even with Yams filled.",
)
def take_big(hand: Hand) -> Move | None:
    straight = "large_straight" if hand.is_open("large_straight") else "small_straight"
    return next((Score(box) for box in ("yams", straight) if hand.makes(box)), None)


@principle(
    "Take a full house",
    "Write a full house at once. But if its three alike show {high} or more, their upper box is "
    "open and you have a throw left, hold those three.",
    high=4,
)
def take_full_house(hand: Hand, high: int) -> Move | None:
    if not hand.makes("full_house"):
        return None
    face = hand.most_of()[0]
    is_worth_more = hand.may_hold and face >= high and face in hand.open_faces
    return hand.hold_all(face) if is_worth_more else Score("full_house")


@principle(
    "Four in a row",
    "While the large straight is open, hold 2-3-4-5. If the small one is open too, hold any four "
    "in a row.",
)
def four_in_a_row(hand: Hand) -> Move | None:
    if not hand.may_hold or not hand.is_open("large_straight"):
        return None
    firsts = (2, 3, 1) if hand.is_open("small_straight") else (2,)
    rows = (hand.one_of_each(first, first + 3) for first in firsts)
    return next((Keep(row) for row in rows if len(row) == 4), None)


@principle(
    "Top up the sum",
    "If your dice score in Four or Three of a kind, and no open box needs more of that face, hold "
    "the alike dice and any of {high} or more. If that is all five, write Four of a kind, or else "
    "Three.",
    high=5,
)
def top_up(hand: Hand, high: int) -> Move | None:
    box, face = next(filter(hand.is_open, SETS), ""), hand.most_of()[0]
    if not hand.may_hold or not hand.makes(box) or hand.is_open("yams") or face in hand.open_faces:
        return None
    held = tuple(die for die in hand.dice if die == face or die >= high)
    return Score(box) if held == hand.dice else Keep(held)


@principle(
    "Three alike",
    "Hold three or more alike if their upper box, Three or Four of a kind, or Yams is open. With "
    "their upper box filled, let three ones go, and prefer a higher pair whose box is open.",
)
def three_alike(hand: Hand) -> Move | None:
    alike = hand.most_of()
    if not hand.may_hold or len(alike) < 3:
        return None
    if alike[0] in hand.open_faces:
        return Keep(alike)
    is_outdone = alike == (1, 1, 1) or hand.pairs[0] in hand.open_faces
    return Keep(alike) if hand.is_open(*SETS, "yams") and not is_outdone else None


@principle(
    "Build on a pair",
    "Hold the highest pair whose upper box is open, but not a pair of ones.",
)
def open_pair(hand: Hand) -> Move | None:
    faces = (face for face in hand.pairs if face in hand.open_faces and face != 1)
    return next(map(hand.hold_all, faces), None) if hand.may_hold else None


@principle(
    "A high pair",
    "While Three of a kind is open, hold your highest pair if it shows {high} or more, even with "
    "its upper box filled.",
    high=5,
)
def high_pair(hand: Hand, high: int) -> Move | None:
    face = max(hand.pairs, default=0)
    applies = hand.may_hold and hand.is_open("three_of_a_kind") and face >= high
    return hand.hold_all(face) if applies else None


@principle(
    "Three for a straight",
    "While the small straight is open, hold three different dice from {first} to {last}, such as "
    "2-4-5.",
    first=2,
    last=5,
)
def three_for_a_straight(hand: Hand, first: int, last: int) -> Move | None:
    middle = hand.one_of_each(first, last)
    applies = hand.may_hold and hand.is_open("small_straight") and len(middle) == 3
    return Keep(middle) if applies else None


@principle("Two pairs", "While the full house is open, hold two pairs and throw the fifth die.")
def two_pairs(hand: Hand) -> Move | None:
    applies = hand.may_hold and hand.is_open("full_house") and len(hand.pairs) == 2
    return Keep(tuple(hand.pairs * 2)) if applies else None


@principle(
    "One die short",
    "While the large straight is open, hold four of its five dice, even with a gap, such as "
    "2-3-5-6. Given the choice, hold the 6 and not the 1.",
)
def one_short(hand: Hand) -> Move | None:
    if not hand.may_hold or not hand.is_open("large_straight"):
        return None
    parts = (hand.one_of_each(2, 6), hand.one_of_each(1, 5))
    return next((Keep(part) for part in parts if len(part) == 4), None)


@principle(
    "A spare pair",
    "While Three or Four of a kind is open, hold your highest pair if it shows {high} or more. "
    "But prefer a higher single die whose upper box is open.",
    high=4,
)
def spare_pair(hand: Hand, high: int) -> Move | None:
    face = max(hand.pairs, default=0)
    is_outdone = any(die > face and die in hand.open_faces for die in hand.dice)
    applies = hand.may_hold and hand.is_open(*SETS) and face >= high and not is_outdone
    return hand.hold_all(face) if applies else None


@principle(
    "Start from one die",
    "With nothing better, hold the highest face whose upper box is open, even a single die.",
)
def open_face(hand: Hand) -> Move | None:
    face = max(set(hand.dice).intersection(hand.open_faces), default=0)
    return hand.hold_all(face) if hand.may_hold and face else None


@principle(
    "Middle dice",
    "While a straight is open, hold one die of each face from {first} to {last} that you have, "
    "and throw the rest.",
    first=2,
    last=5,
)
def middle_dice(hand: Hand, first: int, last: int) -> Move | None:
    applies = hand.may_hold and hand.is_open(*STRAIGHTS)
    return Keep(hand.one_of_each(first, last)) if applies else None


@principle(
    "High dice for sums",
    "While Chance, or Three or Four of a kind is open, throw again each die below {first}, but "
    "for the last throw only those below {last}. If none is that low, write Chance.",
    first=5,
    last=4,
)
def high_dice(hand: Hand, first: int, last: int) -> Move | None:
    if not hand.may_hold or not hand.is_open("chance", *SETS):
        return None
    held = tuple(die for die in hand.dice if die >= (last if hand.throws_left == 1 else first))
    if held != hand.dice:
        return Keep(held)
    return Score("chance") if hand.is_open("chance") else None


@principle(
    "When nothing fits",
    "When nothing fits, throw all five dice again. But once the upper boxes are all filled, hold "
    "the face that you have most of, the higher on a tie.",
)
def nothing_fits(hand: Hand) -> Move | None:
    return Keep(() if hand.open_faces else hand.most_of()) if hand.may_hold else None


STEPS = (
    take_big,
    take_full_house,
    four_in_a_row,
    top_up,
    three_alike,
    open_pair,
    high_pair,
    three_for_a_straight,
    two_pairs,
    one_short,
    spare_pair,
    open_face,
    middle_dice,
    high_dice,
    nothing_fits,
)
