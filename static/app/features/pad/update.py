"""The pad's handlers."""

from dataclasses import replace

from app.core.actions import CorrectScore, EnterDice, PickScore
from app.core.effects import announce
from app.core.feature import Feature
from app.core.state import State
from app.features.pad.actions import AddFace, ChooseCell, EraseFace, WriteCorrection, WriteScore
from app.features.pad.view import Correction, DiceKeypad, ScorePicker
from app.text.i18n import _
from yams.moves import Write
from yams.pad import correct, line_at
from yams.sheet import Entry

feature = Feature()


@feature.on(PickScore)
def open_picker(state: State, action: PickScore) -> State:
    return state.open(ScorePicker(state.game, action.cell))


@feature.on_screen(ScorePicker, WriteScore)
def write_score(state: State, picker: ScorePicker, action: WriteScore) -> State:
    state = state.close(ScorePicker)
    if state.game != picker.game:  # Another tab has moved meanwhile.
        return state
    return state.advance(state.match.play(Write(picker.cell.name, action.points, action.extra)))


@feature.on(CorrectScore)
def open_correction(state: State, action: CorrectScore) -> State:
    line = line_at(state.match, action.seat, action.cell)
    return state.open(Correction(line, written=action.cell, chosen=action.cell))


@feature.on_screen(Correction, ChooseCell)
def choose_cell(state: State, correction: Correction, action: ChooseCell) -> State:
    return state.show(replace(correction, chosen=action.cell))


@feature.on_screen(Correction, WriteCorrection)
def write_correction(state: State, correction: Correction, action: WriteCorrection) -> State:
    line = line_at(state.match, correction.line.seat, correction.written)
    match = correct(state.match, line, correction.chosen, Entry(action.points, action.extra))
    news = _("Corrected. Total: {points}.", points=match.game.total(line.seat))
    return state.close(Correction).amend(match).then(announce(news))


@feature.on(EnterDice)
def open_keypad(state: State, _action: EnterDice) -> State:
    return state.open(DiceKeypad(count=state.game.rules.dice - len(state.match.held)))


@feature.on_screen(DiceKeypad, AddFace)
def add_face(state: State, keypad: DiceKeypad, action: AddFace) -> State:
    faces = (*keypad.faces, action.face)
    if len(faces) < keypad.count:
        return state.show(replace(keypad, faces=faces))
    return state.close(DiceKeypad).advance(state.match.roll(faces))


@feature.on_screen(DiceKeypad, EraseFace)
def erase_face(state: State, keypad: DiceKeypad, _action: EraseFace) -> State:
    return state.show(replace(keypad, faces=keypad.faces[:-1]))
