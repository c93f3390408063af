"""The handlers of puzzles."""

from dataclasses import replace

from app.core.actions import Refused
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.core.value import Value
from app.features.backup.actions import ProtectStorage
from app.features.puzzles.actions import LibraryLoaded, NextPuzzle, OpenPuzzles, Recorded
from app.features.puzzles.loaded import Loaded
from app.features.puzzles.solving import PuzzleScreen
from app.features.puzzles.view import PuzzleList
from app.shared.coaching import fetch_coach_files
from app.shared.puzzles import Library, own_puzzles, read_library
from app.shared.question import Question, Verdict
from app.shared.reviews import review_games, unreviewed
from app.shared.stored import credited_to_owner, read_games
from app.storage.puzzles import keep_progress, stored_progress
from app.text.errors import storage_failed
from yams.coach.teach.citing import cite_step
from yams.coach.teach.puzzles import FILE, Puzzle, collection
from yams.history.summary import Summary
from yams.rules import Rules

feature = Feature()


class Wanted(Value):
    """Whose mistakes the library has, if not the owner's, and for which sheet."""

    player: str = ""
    rules: Rules | None = None


@feature.on(OpenPuzzles)
def open_puzzles(state: State, action: OpenPuzzles) -> State:
    screen = PuzzleScreen(None, action.topic) if action.topic else PuzzleList()
    return state.put(Wanted(action.player, action.rules)).put(Loaded()).open(screen)


@feature.task
def load_while_open(state: State) -> Effect | None:
    """Read the puzzles, and again when the page comes back into sight, as on another day."""
    if state.hidden or not (state.screen(PuzzleList) or state.screen(PuzzleScreen)):
        return None
    wanted = state.part(Wanted)
    return load(wanted.player, wanted.rules or state.game.rules)


@effect
async def load(services: Services, player: str, rules: Rules) -> None:
    browser, settings = services.browser, services.settings.current

    def show(games: list[Summary], *, is_final: bool) -> None:
        own = own_puzzles(credited_to_owner(games, settings), settings, player)
        services.send(LibraryLoaded(read_library(browser, own, rules), is_final))

    await fetch_coach_files(browser, [FILE])
    games = await read_games(services)
    show(games, is_final=not unreviewed(games))
    async for is_final in review_games(services, games):
        show(await read_games(services), is_final=is_final)


@feature.on(LibraryLoaded)
def take_library(state: State, action: LibraryLoaded) -> State:
    state = state.put(Loaded(action.library, action.is_final))
    screen = state.screen(PuzzleScreen)
    return state.send(NextPuzzle(screen.topic)) if screen and not screen.puzzle else state


@feature.on(NextPuzzle)
def next_puzzle(state: State, action: NextPuzzle) -> State:
    library = state.part(Loaded).library
    puzzle = library.next_puzzle(action.topic) if library else None
    screen = PuzzleScreen(Question(puzzle.game) if puzzle else None, action.topic, puzzle)
    return state.show(screen).open(screen)


@feature.task
def record_the_answer(state: State) -> Effect | None:
    screen, library = state.screen(PuzzleScreen), state.part(Loaded).library
    if not (library and screen and screen.puzzle and screen.question) or screen.recorded:
        return None
    verdict = screen.question.verdict
    return record(library, screen.puzzle, verdict) if verdict else None


@effect
def record(services: Services, library: Library, puzzle: Puzzle, verdict: Verdict) -> None:
    """Store an answer. Another tab may have given the first, so the storage is read again."""
    storage = services.browser.local_storage
    before = library.with_progress(stored_progress(storage))
    answered = {puzzle.id: before.after(puzzle, right=verdict.right)}
    try:
        keep_progress(storage, answered)
    except OSError:
        services.send(Refused(storage_failed()))
    after = before.with_progress(answered)
    is_rated = puzzle.id not in before.progress and puzzle in collection()
    citation = cite_step(verdict.step._replace(better=None) if verdict.right else verdict.step)
    services.send(Recorded(after, after.rating - before.rating if is_rated else None, citation))
    services.send(ProtectStorage())


@feature.on_screen(PuzzleScreen, Recorded)
def show_answer(state: State, screen: PuzzleScreen, action: Recorded) -> State:
    loaded = replace(state.part(Loaded), library=action.library)
    return state.put(loaded).show(replace(screen, recorded=action))
