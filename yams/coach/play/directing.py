"""With a Directed column, a box written in the nominated one decides the next player's turn."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from yams.coach.turns.solver import Solver
from yams.coach.values.valuation import Valuation
from yams.game import Game
from yams.moves import Move, Nominate, Score
from yams.rules import Access, Cell
from yams.scorecard import Entry, Scorecard
from yams.turn import Turn

Gains = tuple[tuple[Cell, float], ...]  # What the mover gains by the turn that each cell forces.


def is_alone(game: Game) -> bool:
    """Whether the next turn is the mover's own."""
    return len(game.players) - len(game.absent) == 1


def turn_as_begun(game: Game) -> Turn:
    """The turn in play, before its first throw."""
    if cell := game.turn.directed:
        return Turn(game.turn.scorecard, (cell,), directed=cell)
    return game.order.begin_turn(game.scorecards, game.seat)


def turns_after(game: Game, cell: Cell, seats: Iterable[int]) -> tuple[Turn, ...]:
    """The turn that each of `seats` would begin, once the turn in play has ended in `cell`."""
    scorecards, turn = list(game.scorecards), game.turn
    order = game.order.after_turn(scorecards, game.seat, cell)
    scorecards[game.seat] = turn.scorecard.write(cell, Entry(0))
    return tuple(order.begin_turn(scorecards, seat) for seat in seats)


def direction_gains(
    game: Game, valuation: Valuation, solver_for: Callable[[Scorecard], Solver]
) -> Mapping[Move, float]:
    """What moves gain by the turn that they force: a rival's loss or, alone, one's own gain."""
    turn = game.turn
    if turn.awaits_roll or not (gains := _by_cell(game, valuation, solver_for)):
        return {}
    if any(cell in dict(gains) for cell in turn.open_after(2, all_thrown=True)):
        own = solver_for(turn.scorecard).options(turn)
        both = _solver(turn.scorecard, valuation, gains).options(turn)
        return {move: both[move] - own[move] for move in own}
    return {  # A reroll cannot end in the nominated column, so the turn need not be solved again.
        move: gain for cell, gain in gains for move in (Nominate(cell.box.name), Score(cell.name))
    }


def _by_cell(game: Game, valuation: Valuation, solver_for: Callable[[Scorecard], Solver]) -> Gains:
    seat = game.order.neighbour(game.scorecards, game.seat, step=1)
    if seat is None or not game.rules.column_with(Access.DIRECTION):
        return ()

    @cache
    def undirected(scorecard: Scorecard) -> float:
        if not valuation.is_exact(scorecard):
            return valuation.of(scorecard)
        scorecards = [scorecard if at == seat else it for at, it in enumerate(game.scorecards)]
        return solver_for(scorecard).value(game.order.begin_turn(scorecards, seat))

    def gain(cell: Cell) -> float:
        [turn] = turns_after(game, cell, [seat])
        if not turn.directed:
            return 0
        if seat == game.seat:
            turn = replace(turn, scorecard=_own_next(game.turn, cell, valuation))
        change = solver_for(turn.scorecard).value(turn) - undirected(turn.scorecard)
        return change if seat == game.seat else -change

    cells = (cell for cell in game.turn.cells if cell.column.access is Access.NOMINATION)
    return tuple((cell, points) for cell in cells if (points := gain(cell)))


def _own_next(turn: Turn, cell: Cell, valuation: Valuation) -> Scorecard:
    """The scorecard of one's own next turn. Until the last turns, the present one will do."""
    if not valuation.is_exact(turn.scorecard.write(cell, Entry(0))):
        return turn.scorecard
    entries = turn.possible_entries(cell)
    return turn.scorecard.write(cell, entries[len(entries) // 2])


@lru_cache(maxsize=1)
def _solver(scorecard: Scorecard, valuation: Valuation, gains: Gains) -> Solver:
    def payoff(scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> list[float]:
        gain = dict(gains).get(cell, 0)
        return [value + gain for value in valuation.after(scorecard, cell, entries)]

    return Solver(scorecard, payoff)
