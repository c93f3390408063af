"""The one thing that is most worth saying for the best move of a position, for a hint."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from yams.coach.play.advice import Advice
from yams.coach.play.directing import is_alone
from yams.coach.play.winning import served_wins
from yams.coach.teach.prospects import Prospects, prospects_of
from yams.game import Game
from yams.moves import Keep, Score, parse_move
from yams.rules import Access, Box, Cell, Section
from yams.turn import Turn

SLIGHT = 0.1  # A bonus with less chance than this is not what a move is played for.


class Kind(Enum):
    """What can be said for a move."""

    WINS_AT_ONCE = auto()  # A served win.
    WINS = auto()  # Another move scores more, but wins less often.
    HINDERS = auto()  # Another move scores as much, but leaves the next player a better turn.
    EASES = auto()  # The same for a player alone, whose own next turn this move makes better.
    BEST = auto()  # Nothing plainer is true.
    # Of a reroll or a nomination:
    NOTHING_TO_HOLD = auto()
    TRIES = auto()  # It plays for a combination, in `cell`, which has this `chance`.
    TRIES_FOR_BONUS = auto()
    TRIES_FOR_POINTS = auto()
    # Of a box written:
    ONLY_BOX = auto()
    EARNS_BONUS = auto()
    EARNS_EXTRA = auto()  # The bonus for a later Yams.
    HELPS_BONUS = auto()  # It scores at least its share of the bonus's target.
    CANNOT_BE_BETTERED = auto()
    SAVES = auto()  # It leaves open `cell`, where these dice would score more.
    CHEAPEST_ZERO = auto()
    BEATS_REROLL = auto()
    SAVES_THROWS = auto()  # It stops early, and the throws left are kept for later turns.
    MOST_POINTS = auto()


class Motive(NamedTuple):
    """Why to make a move."""

    kind: Kind
    cell: Cell | None = None
    chance: float = 0
    made: Box | None = None  # An open combination that the dice to hold make already.


def motive_of(game: Game, ranking: Sequence[Advice]) -> Motive:
    """Why to make the first move of a game's ranking.

    >>> from yams.coach import recommend
    >>> game = Game.new("yams").play("roll 2 3 4 5 5")
    >>> why = motive_of(game, recommend(game))
    >>> why.kind.name, why.cell.name, why.made.name
    ('TRIES', 'large_straight', 'small_straight')
    """
    best = ranking[0]
    if parse_move(best.move) in served_wins(game):
        return Motive(Kind.WINS_AT_ONCE)
    as_good = (advice for advice in ranking if advice.expected > best.expected - 1e-6)
    if any(advice.direction < best.direction - 1e-6 for advice in as_good):
        return Motive(Kind.EASES if is_alone(game) else Kind.HINDERS)
    if best.expected < max(advice.expected for advice in ranking) - 1e-6:
        return Motive(Kind.WINS)
    match parse_move(best.move):
        case Score(name):
            return _of_writing(game.turn, game.rules.cells[name])
        case Keep(()):
            return Motive(Kind.NOTHING_TO_HOLD)
    return _of_playing_on(game.play(best.move).turn, prospects_of(game, best.move))


def _of_playing_on(turn: Turn, prospects: Prospects) -> Motive:
    aim = prospects.aim
    if not aim or (turn.kept and aim.cell.box.face not in (0, *turn.kept)):
        return Motive(Kind.BEST)  # The dice are not held for the likeliest box.
    if aim.points is None:
        return Motive(Kind.TRIES, aim.cell, aim.chance, _already_made(turn))
    in_doubt = turn.scorecard.tallies[aim.cell.column].bonus_in_doubt
    is_hopeful = prospects.bonus is None or prospects.bonus >= SLIGHT
    if aim.cell.box.section is Section.UPPER and in_doubt and is_hopeful:
        return Motive(Kind.TRIES_FOR_BONUS, aim.cell)
    return Motive(Kind.TRIES_FOR_POINTS, aim.cell)


def _already_made(turn: Turn) -> Box | None:
    """The last combination on the sheet that the kept dice make, and can still be written in."""
    made = (
        cell.box
        for cell in reversed(turn.open_after(turn.throws))
        if cell.box.section is Section.LOWER and not cell.box.is_chance
        if cell.column.access is not Access.ALL_THROWN and cell.box.is_made_by(turn.kept or ())
    )
    return next(made, None)


def _of_writing(turn: Turn, cell: Cell) -> Motive:
    scorecard, entry = turn.scorecard, turn.entries[cell]
    rules, tally = scorecard.rules, scorecard.write(cell, entry).tallies[cell.column]
    target_a_pip = rules.bonus.target / (sum(box.face for box in rules.boxes) or 1)
    if tally.bonus > scorecard.tallies[cell.column].bonus:
        return Motive(Kind.EARNS_BONUS)
    if entry.extra:
        return Motive(Kind.EARNS_EXTRA)
    may_reroll = turn.keeps or (turn.nominations and turn.throw < turn.throws)
    is_best = entry.points == rules.best_points(cell.box)
    if may_reroll and rules.saved_throws and turn.number < len(rules.cells) and not is_best:
        return Motive(Kind.SAVES_THROWS)
    if tally.bonus_in_doubt and cell.box.face and entry.points >= target_a_pip * cell.box.face:
        return Motive(Kind.HELPS_BONUS)
    if is_best:
        return Motive(Kind.CANNOT_BE_BETTERED)
    return Motive(Kind.BEATS_REROLL) if may_reroll else _against_other_boxes(turn, cell)


def _against_other_boxes(turn: Turn, cell: Cell) -> Motive:
    points = {it: entry.points * it.column.times for it, entry in turn.entries.items()}
    if len(points) == 1:
        return Motive(Kind.ONLY_BOX)
    if not any(points.values()):
        return Motive(Kind.CHEAPEST_ZERO)
    if cell.box.section is Section.MIDDLE:  # Its points do not simply add to the total.
        return Motive(Kind.BEST)
    richer = [it for it in points if points[it] > points[cell]]
    if plain := [it for it in richer if it.box.section is not Section.MIDDLE]:
        return Motive(Kind.SAVES, max(plain, key=points.__getitem__))
    return Motive(Kind.BEST if richer else Kind.MOST_POINTS)
