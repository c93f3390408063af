"""The pad's handlers."""

import asyncio
from dataclasses import replace
from functools import reduce

from app.core.effects import Effect, Services, announce, effect
from app.core.feature import Feature
from app.core.state import State
from app.core.typed import forget
from app.features.pad.actions import (
    AddFace,
    ChooseCatchingUp,
    ChooseCell,
    ChooseThrows,
    ComeBack,
    Corrected,
    CorrectScore,
    EnterDice,
    EraseFace,
    FinishWithout,
    JoinLate,
    LeaveEarly,
    OpenPlayers,
    PadChanged,
    PickScore,
    SwapWith,
    WriteCorrection,
    WriteScore,
)
from app.features.pad.players import LATECOMER, PadPlayers
from app.features.pad.view import Correction, DiceKeypad, ScorePicker
from app.shared.players import check_names_differ
from app.text.errors import explain
from app.text.i18n import _
from app.text.narration import Written, describe_written
from yams.errors import Refusal
from yams.match import Match, Revise, ThrowDice
from yams.moves import GiveTurn, Write, parse_move
from yams.pad import Conflict, come_back, correct, join, line_at, step_out, swap, swappable, write

feature = Feature()


@feature.task
def follow_the_turn(state: State) -> Effect | None:
    return scroll_to_player(state.game.seat) if state.table.mode.has_real_dice else None


@effect
async def scroll_to_player(services: Services, _seat: int) -> None:
    """Bring the lanes of the player in turn into view, where the pad is wider than the screen."""
    await asyncio.sleep(0.05)  # Measuring them sooner would hold up the paint.
    services.browser.display.scroll_to_player()


@feature.on(PickScore)
def open_picker(state: State, action: PickScore) -> State:
    seat = state.game.seat if action.seat is None else action.seat
    return state.open(ScorePicker(state.game, seat, action.cell))


@feature.on(ChooseThrows)
def choose_throws(state: State, action: ChooseThrows) -> State:
    screen = state.screen(ScorePicker) or state.screen(Correction)
    return state.show(replace(screen, throws=action.throws)) if screen else state


@feature.on_screen(ScorePicker, WriteScore)
def write_score(state: State, picker: ScorePicker, action: WriteScore) -> State:
    game, seat = state.game, picker.seat
    if game != picker.game:  # Another tab has moved meanwhile.
        return state.close(ScorePicker)
    entry = Write(picker.cell.name, action.points, action.extra, action.throws)
    match = write(state.match, seat, entry)
    # Beside another's dice, the table does not tell what was written.
    news = game.turn.dice and describe_written(game, Written(seat, picker.cell, action.points))
    return _go_on_to(match, state.close(ScorePicker), news or "")


def _go_on_to(match: Match, state: State, news: str) -> State:
    """Have the game's owner reach `match`: by its new moves, or else by a revised record."""
    old, new = state.match.record, match.record
    then = PadChanged(news) if news else None
    if (new.players, new.edits) == (old.players, old.edits):
        return state.play(*map(parse_move, new.moves[len(old.moves) :]), then=then)
    fields = ("players", "levels", "moves", "edits", "final")
    return state.play(Revise({field: getattr(new, field) for field in fields}), then=then)


@feature.on(PadChanged)
def announce_change(state: State, action: PadChanged) -> State:
    return state.then(announce(action.news))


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
    entry = Write(correction.chosen.name, action.points, action.extra, action.throws)
    changes = (*correction.earlier, (correction.line.moves, entry))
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
def open_keypad(state: State, action: EnterDice) -> State:
    seat = state.game.seat if action.seat is None else action.seat
    count = state.game.rules.dice - len(state.match.held)
    return state.close(ScorePicker).open(DiceKeypad(seat, count))


@feature.on_screen(DiceKeypad, AddFace)
def add_face(state: State, keypad: DiceKeypad, action: AddFace) -> State:
    faces = (*keypad.faces, action.face)
    if len(faces) < keypad.count:
        return state.show(replace(keypad, faces=faces))
    out_of_turn = [GiveTurn(keypad.seat)] if keypad.seat != state.game.seat else []
    return state.close(DiceKeypad).play(*out_of_turn, ThrowDice(faces))


@feature.on_screen(DiceKeypad, EraseFace)
def erase_face(state: State, keypad: DiceKeypad, _action: EraseFace) -> State:
    return state.show(replace(keypad, faces=keypad.faces[:-1]))


@feature.on(OpenPlayers)
def open_players(state: State, _action: OpenPlayers) -> State:
    return state.open(PadPlayers())


@feature.on_screen(PadPlayers, ChooseCatchingUp)
def choose_catching_up(state: State, _screen: PadPlayers, action: ChooseCatchingUp) -> State:
    return state.show(PadPlayers(action.catches_up))


@feature.on_screen(PadPlayers, JoinLate)
def join_late(state: State, screen: PadPlayers, _action: JoinLate) -> State:
    if not (name := LATECOMER.text(state.settings).strip()):
        raise Refusal("every player needs a name")
    check_names_differ([*state.game.players, name])
    match = join(state.match, name, catches_up=screen.catches_up)
    state = state.close(PadPlayers).then(forget(LATECOMER))
    return _go_on_to(match, state, _("{name} joins the game.", name=name))


@feature.on_screen(PadPlayers, ComeBack)
def let_back(state: State, screen: PadPlayers, action: ComeBack) -> State:
    match = come_back(state.match, action.seat, catches_up=screen.catches_up)
    news = _("{name} joins the game.", name=state.game.players[action.seat])
    return _go_on_to(match, state.close(PadPlayers), news)


@feature.on(LeaveEarly)
def leave_early(state: State, action: LeaveEarly) -> State:
    news = _("{name} leaves the game.", name=state.game.players[action.seat])
    return _go_on_to(step_out(state.match, action.seat), state.close(PadPlayers), news)


@feature.on(FinishWithout)
def finish_without(state: State, action: FinishWithout) -> State:
    return _go_on_to(reduce(step_out, action.seats, state.match), state, news="")
