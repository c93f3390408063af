"""The handlers of setting up a position, and of its analysis."""

from dataclasses import replace

from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.core.typed import PASTED, forget
from app.features.analysis import marking
from app.features.analysis.actions import (
    AddDie,
    Analyse,
    ChangePosition,
    ChangeTurn,
    CopyPosition,
    EraseDie,
    FoundImpossible,
    OpenPosition,
    OpenSetup,
    OpenTyped,
    PlayOn,
    PositionCopied,
    Ranked,
    RankMoves,
    SetPlayers,
    SetPoints,
    SetSavedThrows,
    SetUpGame,
    SetUpperSum,
    SharePosition,
    ShowColumn,
    ToggleAllWritten,
    ToggleWritten,
)
from app.features.analysis.setup import LINE, Setup, names_for
from app.features.analysis.view import Analysis
from app.features.practice.actions import Practise
from app.shared.coaching import prepare_coach
from app.shared.sharing import copy_link, share
from app.text.errors import explain
from app.text.i18n import _
from yams import Game, Match, Record, Refusal
from yams.coach import expected_total, recommend
from yams.coach.play.levels import LEVELS
from yams.coach.teach.citing import cite_ranking
from yams.coach.teach.prospects import prospects_of
from yams.dice import new_seed
from yams.formats.position import Position, seats_in_position
from yams.rules import Dice, Rules
from yams.scorecard import Scorecard

feature = Feature()

# Setting up


@feature.on(OpenSetup)
def open_setup(state: State, _action: OpenSetup) -> State:
    return state.open(_empty(state.game.rules))


@feature.on(SetUpGame)
def set_up_game(state: State, action: SetUpGame) -> State:
    return state.show(_empty(action.rules))


def _empty(rules: Rules) -> Setup:
    return Setup(Position((Scorecard(rules),) * rules.min_players))


@feature.on_screen(Setup, SetPlayers)
def set_players(state: State, screen: Setup, action: SetPlayers) -> State:
    """An added player gets the last one's scorecard, which then needs the fewest changes."""
    scorecards = screen.position.scorecards
    position = Position(
        (*scorecards, *[scorecards[-1]] * action.count)[: action.count], screen.position.dice
    )
    return state.show(replace(screen, position=position, seat=min(screen.seat, action.count - 1)))


@feature.on_screen(Setup, ShowColumn)
def show_column(state: State, screen: Setup, action: ShowColumn) -> State:
    return state.show(replace(screen, seat=action.seat, column_index=action.column))


@feature.on_screen(Setup, ToggleWritten)
def toggle_written(state: State, screen: Setup, action: ToggleWritten) -> State:
    mark = marking.with_open if action.cell in screen.scorecard.points else marking.with_written
    return state.show(_with_scorecard(screen, mark(screen.scorecard, [action.cell])))


@feature.on_screen(Setup, ToggleAllWritten)
def toggle_all_written(state: State, screen: Setup, _action: ToggleAllWritten) -> State:
    scorecard, column = screen.scorecard, screen.column
    mark = marking.with_open if scorecard.is_full(column) else marking.with_written
    return state.show(
        _with_scorecard(screen, mark(scorecard, scorecard.rules.grid[column].values()))
    )


@feature.on_screen(Setup, SetUpperSum)
def set_upper_sum(state: State, screen: Setup, action: SetUpperSum) -> State:
    points = marking.upper_sums(screen.scorecard, screen.column)[action.points]
    return state.show(_with_scorecard(screen, marking.with_points(screen.scorecard, points)))


@feature.on_screen(Setup, SetPoints)
def set_points(state: State, screen: Setup, action: SetPoints) -> State:
    scorecard = marking.with_points(screen.scorecard, {action.cell: action.points})
    return state.show(_with_scorecard(screen, scorecard))


@feature.on_screen(Setup, SetSavedThrows)
def set_saved_throws(state: State, screen: Setup, action: SetSavedThrows) -> State:
    return state.show(_with_scorecard(screen, replace(screen.scorecard, saved_throws=action.count)))


def _with_scorecard(screen: Setup, scorecard: Scorecard) -> Setup:
    old = screen.position
    scorecards = tuple(
        scorecard if seat == screen.seat else other for seat, other in enumerate(old.scorecards)
    )
    return replace(screen, position=Position(scorecards, old.dice, old.throw))


@feature.on_screen(Setup, AddDie)
def add_die(state: State, screen: Setup, action: AddDie) -> State:
    """After a whole throw, a die begins the next."""
    dice, count = screen.position.dice, screen.position.rules.dice
    dice = (*dice, action.face) if len(dice) < count else (action.face,)
    state = state.show(_with_dice(screen, dice))
    return state.send(RankMoves()) if len(dice) == count else state


@feature.on_screen(Setup, EraseDie)
def erase_die(state: State, screen: Setup, _action: EraseDie) -> State:
    return state.show(_with_dice(screen, screen.position.dice[:-1]))


def _with_dice(screen: Setup, dice: Dice) -> Setup:
    return replace(screen, position=replace(screen.position, dice=dice, kept=None))


@feature.on_screen(Setup, RankMoves)
def rank_moves(state: State, screen: Setup, _action: RankMoves) -> State:
    position = screen.position
    position = (
        replace(position, throw=position.throw or 1)
        if position.dice
        else Position(position.scorecards, directed=position.directed)
    )
    return state.open(Analysis(position, screen.players))


@feature.on(OpenTyped)
def open_typed(state: State, _action: OpenTyped) -> State:
    return state.send(OpenPosition(LINE.text(state.settings)))


# The analysis


@feature.on(OpenPosition)
def open_position(state: State, action: OpenPosition) -> State:
    try:
        return state.open(Analysis(Position.parse(action.text))).then(forget(PASTED))
    except Refusal as why:
        if state.screens:
            raise
        return state.note(_("This link cannot be opened."), explain(why), topic="link")


@feature.on(Analyse)
def analyse(state: State, action: Analyse) -> State:
    players = tuple(action.game.players[seat] for seat in seats_in_position(action.game))
    return state.open(Analysis(Position.of(action.game), players))


@feature.task
def rank_while_open(state: State) -> Effect | None:
    screen = state.screen(Analysis)
    if not screen or screen.ranked or screen.refusal:
        return None
    return rank(screen.position, names_for(screen.position, screen.players))


@effect
async def rank(services: Services, position: Position, players: tuple[str, ...]) -> None:
    try:
        game = position.game(players)
    except Refusal as why:
        services.send(FoundImpossible(explain(why)))
        return
    await prepare_coach(services.browser, game)
    moves = recommend(game)
    prospects = prospects_of(game, moves[0].move) if moves else None
    services.send(Ranked(game, moves, expected_total(game), prospects, cite_ranking(game, moves)))


@feature.on_screen(Analysis, Ranked)
def show_ranking(state: State, screen: Analysis, action: Ranked) -> State:
    return state.show(replace(screen, ranked=action))


@feature.on_screen(Analysis, FoundImpossible)
def show_refusal(state: State, screen: Analysis, action: FoundImpossible) -> State:
    return state.show(replace(screen, refusal=action.reason))


@feature.on_screen(Analysis, ChangeTurn)
def change_turn(state: State, screen: Analysis, action: ChangeTurn) -> State:
    if action.position == screen.position:
        return state
    return state.show(Analysis(action.position, screen.players))


@feature.on_screen(Analysis, ChangePosition)
def change_position(state: State, screen: Analysis, _action: ChangePosition) -> State:
    """Show the column in play, unless the position is still being set up under the analysis."""
    position, state = screen.position, state.close(Analysis)
    if (setup := state.screen(Setup)) and setup.position.scorecards == position.scorecards:
        return state.show(replace(setup, position=position))
    seat = screen.ranked.game.seat if screen.ranked else 0
    columns = position.scorecards[seat].columns_in_play or position.rules.columns
    setup = Setup(position, screen.players, seat, position.rules.columns.index(columns[0]))
    return state.show(setup).open(setup)


@feature.on_screen(Analysis, PlayOn)
def play_on(state: State, screen: Analysis, _action: PlayOn) -> State:
    return state.then(practise_from(screen.ranked.game)) if screen.ranked else state


@effect
def practise_from(services: Services, game: Game) -> None:
    """Begin a practice, in which the computer's top level plays the other seats."""
    levels = tuple(None if seat == game.seat else LEVELS[-1] for seat in range(len(game.players)))
    record = Record(game.rules, game.players, seed=new_seed(), levels=levels)
    services.send(Practise(Match.of(record).with_game(game)))


@feature.on_screen(Analysis, SharePosition)
def share_position(state: State, screen: Analysis, _action: SharePosition) -> State:
    link = screen.position.link(state.device.address)
    return state.then(share(_("What would you play?"), link, otherwise=CopyPosition()))


@feature.on_screen(Analysis, CopyPosition)
def copy_position(state: State, screen: Analysis, _action: CopyPosition) -> State:
    return state.then(copy_link(screen.position.link(state.device.address), PositionCopied()))


@feature.on_screen(Analysis, PositionCopied)
def show_copied(state: State, screen: Analysis, _action: PositionCopied) -> State:
    return state.show(replace(screen, copied=True))
