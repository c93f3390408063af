"""How a game ended for whoever played it at this device."""

from app.core.state import State
from app.features.result.actions import Outcome
from app.features.result.standing import standing_on_table
from app.shared.rooms import own_seat


def own_seats(state: State) -> list[int]:
    """The seats that people played at this device, but for those who left a pad's game."""
    record = state.match.record
    if (seat := own_seat(state, state.match)) is not None:
        return [seat]
    people = (seat for seat in range(len(record.players)) if not record.level(seat))
    return [seat for seat in people if seat not in state.game.absent]


def outcome(state: State) -> Outcome:
    """A loss is one even with a new best, and a shared first place is no win."""
    standing, seats, game = standing_on_table(state), own_seats(state), state.game
    if not seats:
        return Outcome.ORDINARY
    best = min(seats, key=game.places.__getitem__)
    if game.places[best] > 1 or any(total > game.total(best) for total in standing.rivals):
        return Outcome.LOSS
    if any(person.is_new_best for person in standing.people if person.seat in seats):
        return Outcome.BEST
    had_rivals = game.players[1:] or standing.rivals
    is_shared = game.places.count(1) > 1 or game.total(best) in standing.rivals
    return Outcome.WIN if had_rivals and not is_shared else Outcome.ORDINARY
