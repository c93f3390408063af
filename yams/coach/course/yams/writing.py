"""The principles of Yams that choose a box. Their counts are added to the points of each."""

from collections.abc import Mapping

from yams.coach.course.principle import counting
from yams.coach.course.yams.hand import Hand
from yams.rules import Cell

HARD = ("four_of_a_kind", "full_house", "large_straight", "yams")


@counting(
    "Beat the par",
    "When you must write, take the box that does best against its par, the first on a tie. Par is "
    "{alike} dice in an upper box, {three_of_a_kind} for Three of a kind, {four_of_a_kind} for "
    "Four of a kind, {full_house} for Full house, {yams} for Yams, and {others} for the straights "
    "and Chance.",
    alike=3,
    three_of_a_kind=18,
    four_of_a_kind=12,
    full_house=16,
    yams=10,
    others=26,
)
def beat_par(hand: Hand, **_pars: int) -> Mapping[Cell, int]:
    return {cell: -_par(cell) for cell in _choices(hand)}


@counting(
    "Chase the bonus",
    "In an upper box, multiply the points above or below par by {times}, then add its face. Stop "
    "once the bonus is won, or {reach} dice in each open upper box would not reach it.",
    times=3,
    reach=4,
)
def chase_bonus(hand: Hand, times: int, reach: int) -> Mapping[Cell, int]:
    if not 0 < hand.upper.needed <= reach * sum(hand.open_faces):
        return {}
    # The par has counted each lead once already.
    return {cell: (times - 1) * lead + cell.box.face for cell, lead in _upper_leads(hand).items()}


@counting(
    "Seal the bonus",
    "When you compare boxes, count {extra} more for one that wins the bonus now.",
    extra=10,
)
def seal_bonus(hand: Hand, extra: int) -> Mapping[Cell, int]:
    upper = _upper_leads(hand)
    return {cell: extra for cell in upper if 0 < hand.upper.needed <= hand.points[cell.name]}


@counting(
    "Stay on track",
    "With {left} or fewer boxes left, count {extra} less for a box that drops your upper total "
    "below par, and {extra} more for one that brings it back to par or above.",
    left=8,
    extra=6,
)
def stay_on_track(hand: Hand, left: int, extra: int) -> Mapping[Cell, int]:
    if len(hand.cells) > left:
        return {}
    ahead = hand.upper.over_par or 0
    return {
        cell: extra if ahead < 0 else -extra
        for cell, lead in _upper_leads(hand).items()
        if (ahead + lead < 0) != (ahead < 0)
    }


@counting(
    "Give up long shots",
    "With {left} or fewer boxes left, halve the pars of Four of a kind, Full house, Large "
    "straight and Yams: there is little time left to make them.",
    left=3,
)
def long_shots(hand: Hand, left: int) -> Mapping[Cell, int]:
    if len(hand.cells) > left:
        return {}
    return {cell: _par(cell) // 2 for cell in _choices(hand) if cell.name in HARD}


def _choices(hand: Hand) -> tuple[Cell, ...]:
    """The open cells, once the dice stand."""
    return () if hand.may_hold else hand.cells


def _par(cell: Cell) -> int:
    pars: Mapping[str, int] = beat_par.figures
    return pars["alike"] * cell.box.face or pars.get(cell.name, pars["others"])


def _upper_leads(hand: Hand) -> Mapping[Cell, int]:
    """How far above its par the dice are in each open upper box."""
    return {cell: hand.points[cell.name] - _par(cell) for cell in _choices(hand) if cell.box.face}


STEPS = (beat_par, chase_bonus, seal_bonus, stay_on_track, long_shots)
