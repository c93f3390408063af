"""The handlers of moves, and of how the table is looked at."""

from dataclasses import replace

from app.core.actions import Begin, MatchChanged
from app.core.effects import Effect, Services, announce, effect, scroll_to_cell
from app.core.feature import Feature
from app.core.state import State
from app.features.lock_warning.actions import WarnOfLock
from app.features.pad.actions import EnterDice, PickScore
from app.features.play.actions import (
    ChooseColumn,
    CorrectionUndone,
    Fold,
    Hold,
    LookAt,
    OfferColumns,
    PlayCell,
    PlayMove,
    PointedAt,
    Rematch,
    Roll,
    SaveView,
    Shake,
    ShowResult,
    TouchZero,
    Undo,
)
from app.features.play.offers import ColumnChooser
from app.features.play.saved_view import replace_saved_view_soon, save_view
from app.features.play.scene import KNOWS_HOLD, KNOWS_SWIPE
from app.features.play.zero import zero_warning
from app.storage.settings import UNFOLDED, Setting
from app.text.i18n import _
from yams.dice import new_seed
from yams.match import HoldDice, TakeBack, ThrowDice, places_of
from yams.moves import Keep, Nominate, Score, parse_move
from yams.record import Record
from yams.turn import Reroll

feature = Feature()


@feature.on(Roll)
def roll(state: State, _action: Roll) -> State:
    turn = state.game.turn
    if not state.table.persons_turn:
        return state
    if not turn.awaits_roll and turn.reroll is Reroll.LOCKS:
        return state.send(WarnOfLock())
    if state.table.mode.has_real_dice:
        return state.send(EnterDice())
    return state.play(ThrowDice())


@feature.on(Shake)
def shake(state: State, _action: Shake) -> State:
    return roll(state, Roll())


@feature.on(Hold)
def hold(state: State, action: Hold) -> State:
    if not state.table.persons_turn:
        return state
    return _mark_as_known(state, KNOWS_HOLD).play(HoldDice(state.match.held ^ {action.place}))


@feature.on(PlayCell)
def play_cell(state: State, action: PlayCell) -> State:
    if not state.table.persons_turn:
        return state
    cell = action.cell
    nominates = cell in state.game.turn.nominations and not action.at_once
    move = Nominate(cell.box.name) if nominates else Score(cell.name)
    return state.play(move)


@feature.on(TouchZero)
def touch_zero(state: State, action: TouchZero) -> State:
    turn = state.game.turn
    if turn.nominated and turn.throw == 1 and not state.match.held:  # That was the first tap.
        return play_cell(state, PlayCell(action.cell))
    state = replace(state, table=replace(state.table, armed=action.cell))
    return state.then(announce(" ".join(zero_warning(action.cell))))


@feature.on(PlayMove)
def play_move(state: State, action: PlayMove) -> State:
    if isinstance(move := parse_move(action.move), Keep):
        places = places_of(move.dice, state.game.turn.dice, prefer=state.match.held)
        return state.play(HoldDice(places), then=Roll())
    return state.play(move)


@feature.on(OfferColumns)
def offer_columns(state: State, action: OfferColumns) -> State:
    box = next(box for box in state.game.rules.boxes if box.name == action.box)
    return state.open(ColumnChooser(state.game, box))


@feature.on_screen(ColumnChooser, ChooseColumn)
def choose_column(state: State, screen: ColumnChooser, action: ChooseColumn) -> State:
    state = state.close(ColumnChooser)
    if screen.game.turn != state.game.turn:  # Another tab has played on.
        return state
    return state.send(PlayCell(action.cell) if state.game.turn.dice else PickScore(action.cell))


@feature.on(Undo)
def undo(state: State, _action: Undo) -> State:
    if state.match.undoes_correction:
        return state.amend(TakeBack(), then=CorrectionUndone())
    return state.play(TakeBack())


@feature.on(CorrectionUndone)
def report_undone_correction(state: State, _action: CorrectionUndone) -> State:
    return state.note(_("The correction is taken back."))


@feature.on(Rematch)
def rematch(state: State, _action: Rematch) -> State:
    return state.then(begin_rematch(state.table.practised or state.match.record))


@effect
def begin_rematch(services: Services, record: Record) -> None:
    services.send(Begin(services.games.new(record.rematch(new_seed()))))


@feature.on(ShowResult)
def show_result(state: State, _action: ShowResult) -> State:
    return replace(state, table=replace(state.table, welcome=False))


@feature.on(Fold)
def fold(state: State, _action: Fold) -> State:
    if state.table.mode.has_real_dice:
        return state
    state = replace(state, table=replace(state.table, slides=True))
    return _mark_as_known(state, KNOWS_SWIPE).set(UNFOLDED, not state.settings[UNFOLDED])


@feature.on(LookAt)
def look_at(state: State, action: LookAt) -> State:
    another = action.seat != state.game.seat or state.game.over
    table = replace(state.table, looking_at=action.seat if another else None, animated=False)
    return replace(state, table=table)


@feature.on(PointedAt)
def point_at(state: State, action: PointedAt) -> State:
    return replace(state, table=replace(state.table, pointed=action.cell))


@feature.task
def show_the_only_open_cell(state: State) -> Effect | None:
    cells = state.game.turn.cells
    return scroll_to_cell(cells[0]) if len(cells) == 1 else None


@feature.on(MatchChanged)
def return_here_after_a_reload(state: State, action: MatchChanged) -> State:
    if action.before or state.table.mode.is_practice:
        return state
    return state.then(remember_game(state.match.record.id))


@effect
def remember_game(services: Services, game_id: str) -> None:
    services.browser.page.remember_game(game_id)


@feature.task
def keep_the_saved_view_current(state: State) -> Effect | None:
    table = state.table
    return None if table.mode.is_practice else replace_saved_view_soon(table.match, table.welcome)


@feature.on(SaveView)
def save_the_view(state: State, _action: SaveView) -> State:
    if state.table.mode.is_practice or not state.saving:
        return state
    return state.then(save_view(state.table, state.settings))


def _mark_as_known(state: State, knows: Setting[bool]) -> State:
    """Note that the player has done what a tip teaches, so that it is never shown again."""
    return state if state.settings[knows] else state.set(knows, True)
