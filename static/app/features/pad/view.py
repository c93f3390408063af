"""The screens on which a turn is entered or corrected."""

from collections.abc import Sequence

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
from app.features.pad.scores import score_keys
from app.text.i18n import _, isolated, ngettext
from app.text.names import cell_name
from app.ui.dialog import dialog
from app.ui.fields import select
from app.ui.keypad import entered_dice, face_keys
from app.ui.markup import h
from app.ui.widgets import button, icon
from yams import Game
from yams.match import Match
from yams.moves import Write
from yams.pad import Line
from yams.rules import Cell


class ScorePicker(Screen):
    """The screen that offers every score that an open cell can hold, and no other."""

    game: Game
    seat: int
    cell: Cell
    throws: int | None = None  # How many the turn took, once that is told.

    def draw(self, state: State) -> Dialog:
        game, seat, name = self.game, self.seat, cell_name(self.cell)
        title = f"{isolated(game.players[seat])} · {name}" if len(game.players) > 1 else name
        scores = score_keys(game, game.turn_of(seat), self.cell, self.throws, WriteScore)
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
    throws: int | None = None  # How many the turn took, if that is being corrected too.

    def draw(self, state: State) -> Dialog:
        line, game = self.line, self.match.game
        turn, name = line.turn, game.players[line.seat]
        cells = {cell: cell_name(cell) for cell in turn.cells}
        scores = score_keys(
            game,
            turn,
            self.chosen,
            self.throws or line.throws,
            WriteCorrection,
            current=line if self.chosen is line.cell else None,
            can_end_game=line.moves.stop == len(self.match.moves),
        )
        also = _("Correct this turn too, or close to leave everything as it was.")
        body = [
            h("p", self.why, " ", also, role="alert") if self.why else None,
            h("label.field.inline", _("Box"), select("cell", cells, self.chosen, ChooseCell)),
            scores,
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
