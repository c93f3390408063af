"""The keys for all that a cell can hold, and for the throws that it took where those matter."""

from collections.abc import Callable

from app.core.action import Action
from app.core.view import Node
from app.features.pad.actions import ChooseThrows
from app.text.hands import pays_for_served
from app.text.i18n import _
from app.ui.markup import Content, h
from app.ui.throw_field import throw_field
from app.ui.widgets import button, inline_dice, screen_reader_text
from yams import Game
from yams.pad import Line
from yams.rules import Cell
from yams.scorecard import Entry
from yams.turn import Turn


def score_keys(
    game: Game,
    turn: Turn,
    cell: Cell,
    throws: int | None,
    write: Callable[[int, int, int | None], Action],
    *,
    current: Line | None = None,
    can_end_game: bool = True,
) -> Content:
    """A key for each score, and a second for one that wins if it was served.

    Where throws are saved, each writes a turn of as near to `throws` as its score allows.
    """
    asks, entries = game.rules.saved_throws, turn.possible_entries(cell)
    told = min(throws, turn.throws) if throws and asks else turn.own_throws
    has_won = can_end_game and game.served is not None

    def wins(entry: Entry, throw: int) -> bool:
        return game.is_served_win(cell, entry.points, throw)

    def keys(entry: Entry) -> list[Node]:
        possible = turn.possible_throws(cell, entry)
        nearest = min(possible, key=lambda throw: abs(throw - told))
        can_win = can_end_game and nearest > 1 and 1 in possible and wins(entry, 1)
        is_served = possible == [1] and pays_for_served(cell.box)
        detail = _("served") if is_served and not entry.extra else _detail(cell, entry)
        return [key(entry, throw, detail) for throw in ([nearest, 1] if can_win else [nearest])]

    def key(entry: Entry, throw: int, detail: Content) -> Node:
        is_win = wins(entry, throw)
        detail = _("served: wins") if is_win else detail
        is_current = current and current.entry == entry and is_win == has_won
        return button(
            write(*entry, None if throw == turn.usual_throw(cell, entry) else throw),
            h("b", entry.points),
            [screen_reader_text(", "), h("small", detail)] if detail else None,
            aria_current=bool(is_current),
        )

    is_roomy = bool(cell.box.face) or len(entries) < 4 or any(entry.extra for entry in entries)
    return [
        throw_field(_("Throws used"), turn.throws, told, ChooseThrows) if asks else None,
        h("div.tiles.scores", map(keys, entries), data_roomy=is_roomy),
    ]


def _detail(cell: Cell, entry: Entry) -> Content:
    """Any bonus for a later Yams or, in an upper box, how many dice the points are."""
    if entry.extra:
        return _("+{points} later Yams", points=entry.extra)
    face = cell.box.face
    return [entry.points // face, " × ", inline_dice([face])] if face else None
