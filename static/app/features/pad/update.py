"""The pad's handlers."""

from dataclasses import replace

from app.core.effects import announce
from app.core.feature import Feature
from app.core.state import State
from app.features.pad.actions import (
    AddFace,
    ChooseCell,
    Corrected,
    CorrectScore,
    EnterDice,
    EraseFace,
    PickScore,
    SwapWith,
    WriteCorrection,
    WriteScore,
)
from app.features.pad.view import Correction, DiceKeypad, ScorePicker
from app.text.errors import explain
from app.text.i18n import _
from yams.errors import Refusal
from yams.match import Match, Revise, ThrowDice
from yams.moves import Write
from yams.pad import Conflict, correct, line_at, swap, swappable

feature = Feature()


@feature.on(PickScore)
def open_picker(state: State, action: PickScore) -> State:
    return state.open(ScorePicker(state.game, action.cell))


@feature.on_screen(ScorePicker, WriteScore)
def write_score(state: State, picker: ScorePicker, action: WriteScore) -> State:
    state = state.close(ScorePicker)
    if state.game != picker.game:  # Another tab has moved meanwhile.
        return state
    return state.play(Write(picker.cell.name, action.points, action.extra))


@feature.on(CorrectScore)
def open_correction(state: State, action: CorrectScore) -> State:
    line = line_at(state.match, action.seat, action.cell)
    swaps = swappable(state.match, line)
    return state.open(Correction(state.match, line, chosen=action.cell, swaps=swaps))


@feature.on_screen(Correction, ChooseCell)
def choose_cell(state: State, correction: Correction, action: ChooseCell) -> State:
    return state.show(replace(correction, chosen=action.cell))


@feature.on_screen(Correction, WriteCorrection)
def write_correction(state: State, correction: Correction, action: WriteCorrection) -> State:
    """Make the correction or, if that would spoil a later entry, ask for that one too."""
    write = Write(correction.chosen.name, action.points, action.extra)
    changes = (*correction.earlier, (correction.line.moves, write))
    try:
        match = correct(correction.match, dict(changes))
    except Conflict as conflict:
        cells = conflict.line.turn.cells
        freed = next((cell for cell in cells if cell is correction.line.cell), cells[0])
        return state.show(
            Correction(
                correction.match, conflict.line, freed, earlier=changes, why=explain(conflict)
            )
        )
    return _apply_correction(state, correction, match)


@feature.on_screen(Correction, SwapWith)
def swap_with(state: State, correction: Correction, action: SwapWith) -> State:
    other = line_at(correction.match, action.seat, action.cell)
    return _apply_correction(state, correction, swap(correction.match, correction.line, other))


def _apply_correction(state: State, correction: Correction, match: Match) -> State:
    if state.match.record.moves != correction.match.record.moves:
        raise Refusal("this game has moved on in another tab")
    record = match.record
    step = Revise({"moves": record.moves, "edits": record.edits, "final": record.final})
    return state.close(Correction).amend(step, then=Corrected(correction.line.seat))


@feature.on(Corrected)
def announce_correction(state: State, action: Corrected) -> State:
    news = _("Corrected. Total: {points}.", points=state.game.total(action.seat))
    return state.then(announce(news))


@feature.on(EnterDice)
def open_keypad(state: State, _action: EnterDice) -> State:
    return state.open(DiceKeypad(count=state.game.rules.dice - len(state.match.held)))


@feature.on_screen(DiceKeypad, AddFace)
def add_face(state: State, keypad: DiceKeypad, action: AddFace) -> State:
    faces = (*keypad.faces, action.face)
    if len(faces) < keypad.count:
        return state.show(replace(keypad, faces=faces))
    return state.close(DiceKeypad).play(ThrowDice(faces))


@feature.on_screen(DiceKeypad, EraseFace)
def erase_face(state: State, keypad: DiceKeypad, _action: EraseFace) -> State:
    return state.show(replace(keypad, faces=keypad.faces[:-1]))
