"""The rows of what is waiting."""

from app.core.state import State
from app.core.value import Value
from app.core.view import Decorations, Node
from app.features.history.actions import Resume
from app.features.opponents.actions import PlayOpponent
from app.features.puzzles.actions import OpenPuzzles
from app.features.waiting.actions import GoToDaily
from app.features.waiting.reading import WaitingGames
from app.shared.house_rules import rules_title
from app.shared.opponents import face, opponent_name
from app.shared.puzzles import DAILY, MISTAKES, topic_name
from app.shared.rooms import KnownRooms, is_own_turn
from app.text.i18n import _, isolated, ngettext
from app.ui.widgets import entry, icon
from yams.history.daily import can_count
from yams.together import rematch
from yams.together.room import Room

ROWS_IN_SIGHT = 4  # On a small phone.


class Waiting(Value):
    """What was last found, and the keys of the rows in the order that they first showed."""

    found: WaitingGames | None = None
    order: tuple[str, ...] = ()


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not state.table.welcome:
        return decorations
    return decorations._replace(waiting=tuple(rows(state).values()))


def rows(state: State) -> dict[str, Node]:
    """The rows by their keys. One that comes late, as a friend's move does, goes below the rest."""
    waiting = state.part(Waiting)
    if not waiting.found:
        return {}
    current = _rows_by_urgency(state, waiting.found)
    return {key: current[key] for key in (*waiting.order, *current) if key in current}


def _rows_by_urgency(state: State, found: WaitingGames) -> dict[str, Node]:
    rooms = state.part(KnownRooms).unfinished
    current = {"daily": _daily(found)}
    current |= {room.id: _friends(state, room) for room in rooms if room.over or is_own_turn(room)}
    if puzzles := _puzzles(found):
        current["puzzles"] = puzzles
    has_room = 1 + len(rooms) + bool(puzzles) < ROWS_IN_SIGHT  # Any room may yet need a row.
    if has_room and (state.game.over or found.opponent not in state.match.record.levels):
        current["opponent"] = _opponent(state, found.opponent)
    return current


def _daily(found: WaitingGames) -> Node:
    attempt, days = found.attempt, found.streak
    is_open = can_count(attempt, dice_seen=found.dice_seen)
    if not attempt:
        standing = _("New dice every day") if is_open else _("Played today")
    elif is_open:
        standing = _("Finish today's")
    else:
        standing = ngettext("Done: {count} point", "Done: {count} points", attempt.totals[0])
    streak = ngettext("Streak: {count} day", "Streak: {count} days", days) if days else ""
    return entry(
        GoToDaily(),
        icon("daily" if is_open else "check"),
        _("Daily Yams"),
        " · ".join(filter(None, [standing, streak])),
        data_offer="daily" if is_open else None,
    )


def _friends(state: State, room: Room) -> Node:
    if asker := rematch.offered_by(room):
        title = _("{name} wants a rematch.", name=room.name_of(asker))
    else:
        others = (isolated(room.name_of(key)) for key in room.keys if key != room.me)
        title = _("Your turn against {names}", names=", ".join(others))
    game = rules_title(state.settings, room.invitation.rules)
    return entry(Resume(room.id), icon("people"), title, game, data_called=True)


def _puzzles(found: WaitingGames) -> Node | None:
    """The daily set and, once that is done, the player's mistakes."""
    topic, count = (
        (DAILY, found.daily_puzzles) if found.daily_puzzles else (MISTAKES, found.mistakes)
    )
    detail = ngettext("{count} to solve", "{count} to solve", count)
    return entry(OpenPuzzles(topic), icon("puzzles"), topic_name(topic), detail) if count else None


def _opponent(state: State, level: str) -> Node:
    title = _("Can you beat {name}?", name=opponent_name(level))
    detail = _("Your next computer opponent")
    action = PlayOpponent(state.game.rules, level)
    return entry(action, face(level), title, detail, data_offer="opponent")
