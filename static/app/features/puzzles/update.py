"""The handlers of puzzles."""

from dataclasses import replace

from app.core.actions import Refused
from app.core.effects import Effect, Services, announce, effect
from app.core.feature import Feature
from app.core.state import State
from app.features.backup.actions import ProtectStorage
from app.features.puzzles.actions import (
    Answer,
    HoldInPuzzle,
    Judged,
    LibraryLoaded,
    NextPuzzle,
    OpenPuzzles,
)
from app.features.puzzles.view import Loaded, PuzzleList, PuzzleScreen, verdict_words
from app.shared.coaching import fetch_coach_files, fetch_value_tables
from app.shared.puzzles import Library, own_puzzles, read_library
from app.shared.reviews import review_games, unreviewed
from app.shared.stored import credited_to_owner, read_games
from app.storage.puzzles import keep_progress
from app.text.errors import storage_failed
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.puzzles import FILE, Puzzle
from yams.coach.teach.review import judge
from yams.history.summary import Summary

feature = Feature()


@feature.on(OpenPuzzles)
def open_puzzles(state: State, action: OpenPuzzles) -> State:
    screen = PuzzleScreen(action.theme) if action.theme else PuzzleList()
    return state.put(Loaded(action.player)).open(screen)


@feature.task
def load_while_open(state: State) -> Effect | None:
    """Read the puzzles, and again when the page comes back into sight, as on another day."""
    is_open = state.screen(PuzzleList) or state.screen(PuzzleScreen)
    return load(state.part(Loaded).player) if is_open and not state.hidden else None


@effect
async def load(services: Services, player: str) -> None:
    browser, settings = services.browser, services.settings.current

    def show(games: list[Summary], *, is_final: bool) -> None:
        own = own_puzzles(credited_to_owner(games, settings), settings, player)
        services.send(LibraryLoaded(read_library(browser, own), is_final))

    await fetch_coach_files(browser, [FILE])
    games = await read_games(services)
    show(games, is_final=not unreviewed(games))
    async for is_final in review_games(services, games):
        show(await read_games(services), is_final=is_final)


@feature.on(LibraryLoaded)
def take_library(state: State, action: LibraryLoaded) -> State:
    state = state.put(Loaded(state.part(Loaded).player, action.library, action.is_final))
    screen = state.screen(PuzzleScreen)
    return state.send(NextPuzzle(screen.topic)) if screen and not screen.puzzle else state


@feature.on(NextPuzzle)
def next_puzzle(state: State, action: NextPuzzle) -> State:
    library = state.part(Loaded).library
    waiting = library.waiting(action.topic) if library else []
    screen = PuzzleScreen(action.topic, next(iter(waiting), None))
    return state.show(screen).open(screen)


@feature.on_screen(PuzzleScreen, HoldInPuzzle)
def hold(state: State, screen: PuzzleScreen, action: HoldInPuzzle) -> State:
    return state.show(replace(screen, held=screen.held ^ {action.place}))


@feature.on_screen(PuzzleScreen, Answer)
def answer(state: State, screen: PuzzleScreen, action: Answer) -> State:
    return state.show(replace(screen, answer=action.move))


@feature.task
def judge_the_answer(state: State) -> Effect | None:
    screen, library = state.screen(PuzzleScreen), state.part(Loaded).library
    if library and screen and screen.puzzle and screen.answer and not screen.judged:
        return judge_answer(library, screen.puzzle, screen.answer)
    return None


@effect
async def judge_answer(services: Services, library: Library, puzzle: Puzzle, move: str) -> None:
    await fetch_value_tables(services.browser, puzzle.game.rules)
    step, right = judge(puzzle.game, move), puzzle.is_solved_by(move)
    progress = library.after(puzzle, right=right)
    try:
        keep_progress(services.browser.local_storage, {puzzle.id: progress})
    except OSError:
        services.send(Refused(storage_failed()))
    services.send(ProtectStorage())
    services.send(Judged(puzzle, step, right, None if right else Explanation.of(step), progress))


@feature.on_screen(PuzzleScreen, Judged)
def show_verdict(state: State, screen: PuzzleScreen, action: Judged) -> State:
    loaded = state.part(Loaded)
    if library := loaded.library:
        progress = {**library.progress, action.puzzle.id: action.progress}
        state = state.put(replace(loaded, library=replace(library, progress=progress)))
    return state.show(replace(screen, judged=action)).then(announce(verdict_words(action)))
