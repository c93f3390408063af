"""The course for Yams."""

from yams.coach.course.course import Course
from yams.coach.course.principle import principle
from yams.game import Game
from yams.moves import Keep, Move, Score
from yams.turn import Turn


def _read(game: Game) -> Turn:
    return game.turn


def _points(turn: Turn) -> dict[str, int]:
    return {cell.name: entry.points for cell, entry in turn.entries.items()}


@principle("Take the big ones", "Write a Yams or a large straight as soon as you have it.")
def take_big(turn: Turn) -> Move | None:
    made = (box for box in ("yams", "large_straight") if _points(turn).get(box))
    return next(map(Score, made), None)


@principle("Four in a row", "While a straight is open, hold four in a row and throw the fifth die.")
def four_in_a_row(turn: Turn) -> Move | None:
    if turn.throw < turn.throws and _points(turn).keys() & {"small_straight", "large_straight"}:
        for low in (2, 3, 1):
            if set(row := range(low, low + 4)) <= set(turn.dice):
                return Keep(tuple(row))
    return None


@principle(
    "Collect one face",
    "Hold the face that you have most of, counting one more if its upper box is open. "
    "Of two such faces, hold the higher.",
)
def collect(turn: Turn) -> Move | None:
    if turn.throw == turn.throws:
        return None
    upper = {cell.box.face for cell in turn.cells}
    face = max(turn.dice, key=lambda face: (turn.dice.count(face) + (face in upper), face))
    return Keep((face,) * turn.dice.count(face)) if turn.dice.count(face) < 5 else None


@principle(
    "Beat the par",
    "Write where you are furthest above par: three of a kind {three_of_a_kind}, four "
    "{four_of_a_kind}, full house {full_house}, small straight {small_straight}, large "
    "{large_straight}, Yams {yams}, chance {chance}. An upper box's lead counts {times} times.",
    three_of_a_kind=20,
    four_of_a_kind=12,
    full_house=17,
    small_straight=30,
    large_straight=26,
    yams=10,
    chance=28,
    times=3,
)
def par(turn: Turn, times: int, **pars: int) -> Move | None:
    leads = {
        cell.name: (points - 3 * cell.box.face) * times
        if cell.box.face
        else points - pars[cell.name]
        for cell, (points, _) in turn.entries.items()
    }
    return Score(max(leads, key=leads.__getitem__))


COURSE = Course("yams", _read, (take_big, four_in_a_row, collect, par))
