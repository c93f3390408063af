"""The screens on which a turn is entered or corrected."""

from collections.abc import Callable, Sequence

from app.core.action import Action
from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.pad.actions import (
    AddFace,
    ChooseCell,
    EnterDice,
    EraseFace,
    SwapWith,
    WriteCorrection,
    WriteScore,
)
from app.text.i18n import _, isolated, ngettext
from app.text.names import cell_name
from app.ui.dialog import dialog
from app.ui.fields import select
from app.ui.keypad import entered_dice, face_keys
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, inline_dice, screen_reader_text
from yams import Game
from yams.match import Match
from yams.moves import Write
from yams.pad import Line
from yams.rules import Cell
from yams.scorecard import Entry


class ScorePicker(Screen):
    """The screen that offers every score that an open cell can hold, and no other."""

    game: Game
    seat: int
    cell: Cell

    def draw(self, state: State) -> Dialog:
        game, seat, name = self.game, self.seat, cell_name(self.cell)
        title = f"{isolated(game.players[seat])} · {name}" if len(game.players) > 1 else name
        scores = _scores(self.cell, game.turn_of(seat).possible_entries(self.cell), WriteScore)
        dice = button(EnterDice(seat), icon("dice"), _("Enter the dice"), kind="quiet")
        return dialog(self, state, title, scores, None if game.turn.dice else dice)


class Correction(Screen):
    """The screen that corrects a finished turn, in its cell or in one open at the time."""

    match: Match
    line: Line
    chosen: Cell
    swaps: Sequence[Line] = ()
    earlier: tuple[tuple[range, Write], ...] = ()  # Corrections that wait for this one,
    why: str = ""  # and why they do.

    def draw(self, state: State) -> Dialog:
        turn, name = self.line.turn, self.match.game.players[self.line.seat]
        cells = {cell: cell_name(cell) for cell in turn.cells}
        current = self.line.entry if self.chosen is self.line.cell else None
        also = _("Correct this turn too, or close to leave everything as it was.")
        body = [
            h("p", self.why, " ", also, role="alert") if self.why else None,
            h("label.field.inline", _("Box"), select("cell", cells, self.chosen, ChooseCell)),
            _scores(self.chosen, turn.possible_entries(self.chosen), WriteCorrection, current),
            self._swaps() if self.swaps else None,
        ]
        title = _("Correct turn {turn} of {name}", turn=turn.number, name=name)
        return dialog(self, state, title, body)

    def _swaps(self) -> Node:
        def offer(seat: int, cell: Cell, points: int) -> Node:
            own = seat == self.line.seat
            place = cell_name(cell) if own else h("bdi", self.match.game.players[seat])
            return button(SwapWith(seat, cell), place, " ", h("b", points))

        offers = (
            offer(line.seat, line.cell, line.entry.points) for line in self.swaps if line.cell
        )
        return h("details", h("summary", _("Swap with another entry")), h("div.row", offers))


class DiceKeypad(Screen):
    """The screen that takes one tap for each of the `count` dice thrown."""

    seat: int
    count: int
    faces: tuple[int, ...] = ()

    def draw(self, state: State) -> Dialog:
        body = [entered_dice(self.faces, self.count), face_keys(AddFace)]
        footer = button(
            EraseFace(), _("Erase the last"), disabled=not self.faces, data_repeatable=True
        )
        title = ngettext("Tap in {count} die", "Tap in {count} dice", self.count)
        return dialog(self, state, title, body, footer)


def _scores(
    cell: Cell,
    entries: Sequence[Entry],
    write: Callable[[int, int], Action],
    current: Entry | None = None,
) -> Node:
    """A button for each score. In an upper box, it says how many dice that is."""
    is_roomy = bool(cell.box.face) or len(entries) < 4 or any(entry.extra for entry in entries)

    def score(entry: Entry) -> Node:
        face = cell.box.face
        if entry.extra:
            detail: Content = _("+{points} later Yams", points=entry.extra)
        else:
            detail = [entry.points // face, " × ", inline_dice([face])] if face else None
        return button(
            write(entry.points, entry.extra),
            h("b", entry.points),
            [screen_reader_text(", "), h("small", detail)] if detail else None,
            aria_current=entry == current,
        )

    return h("div.tiles.scores", map(score, entries), data_roomy=is_roomy)
