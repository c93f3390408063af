"""The handlers of the old notebook."""

from collections.abc import Sequence
from dataclasses import replace

from app.core.actions import Close, Refused
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.core.typed import Typed, forget
from app.features.backup.actions import ProtectStorage
from app.features.notebook.actions import (
    AddPastGame,
    AddPastPlayer,
    ChooseDateOrder,
    ChooseImportedSheet,
    DeletePastGame,
    ImportSpreadsheet,
    OpenNotebook,
    OpenPastGame,
    PastGameFound,
    PastGameSaved,
    PastGamesLoaded,
    PreviewSpreadsheet,
    SavePastGame,
    ShowMorePastGames,
    SpreadsheetImported,
    ToggleDeletePastGame,
    UndoSpreadsheet,
)
from app.features.notebook.draft import Draft
from app.features.notebook.form import PastGameForm
from app.features.notebook.games import PAGE, Notebook
from app.features.notebook.preview import Preview, SpreadsheetRead
from app.features.notebook.reading import read_spreadsheet
from app.features.notebook.sheets import sheet_choices, sheet_key
from app.shared.solo import is_default_name
from app.storage import notebook
from app.storage.database import Change
from app.storage.store import new_id
from app.text.errors import games_left_out, storage_failed
from yams.errors import Refusal
from yams.history.past import PastGame, check_day, next_number

feature = Feature()

# The list


@feature.on(OpenNotebook)
def open_notebook(state: State, _action: OpenNotebook) -> State:
    return state.open(Notebook())


@feature.task
def load_while_on_top(state: State) -> Effect | None:
    return load_games() if state.screens and isinstance(state.screens[-1], Notebook) else None


@effect
async def load_games(services: Services) -> None:
    await _send_games(services)


async def _send_games(services: Services) -> None:
    try:
        services.send(PastGamesLoaded(await notebook.past_games(services.browser.database)))
    except OSError:
        services.send(Refused(games_left_out()))


@feature.on_screen(Notebook, PastGamesLoaded)
def show_games(state: State, screen: Notebook, action: PastGamesLoaded) -> State:
    return state.show(replace(screen, games=action.games))


@feature.on_screen(Notebook, ShowMorePastGames)
def show_more(state: State, screen: Notebook, _action: ShowMorePastGames) -> State:
    return state.show(replace(screen, shown=screen.shown + PAGE))


async def _write(services: Services, changes: list[Change]) -> bool:
    """Make all of the changes, or say why none could be made."""
    try:
        await services.browser.database.write(changes)
    except OSError:
        services.send(Refused(storage_failed()))
        return False
    services.send(ProtectStorage())
    return True


# One game


@feature.on_screen(Notebook, AddPastGame)
def open_form(state: State, screen: Notebook, _action: AddPastGame) -> State:
    """Begin with the game last entered, or else with the people and the sheet on the table."""
    if last := max(screen.games or (), key=lambda game: game.number, default=None):
        draft = Draft.of(last, sheet_choices(state.settings, last.rules)).next_game()
        return state.open(PastGameForm(draft, last.rules))
    record = state.match.record
    people = [name for seat, name in enumerate(record.players) if not record.level(seat)]
    rows = tuple(("" if is_default_name(name) else name, "") for name in people)
    draft = Draft(sheet=sheet_key(sheet_choices(state.settings, record.rules), record.rules))
    return state.open(PastGameForm(draft._replace(rows=rows) if rows[1:] else draft, record.rules))


@feature.on(OpenPastGame)
def look_up(state: State, action: OpenPastGame) -> State:
    return state.then(find_game(action.game_id))


@effect
async def find_game(services: Services, game_id: str) -> None:
    if not (game := await notebook.past_game(services.browser.database, game_id)):
        raise Refusal("that game can no longer be opened")
    services.send(PastGameFound(game))


@feature.on(PastGameFound)
def show_game(state: State, action: PastGameFound) -> State:
    game = action.game
    draft = Draft.of(game, sheet_choices(state.settings, game.rules))
    return state.open(PastGameForm(draft, game.rules, game))


@feature.on_screen(PastGameForm, AddPastPlayer)
def add_row(state: State, form: PastGameForm, _action: AddPastPlayer) -> State:
    draft = form.draft(state.settings)
    return state.send(form.type(draft.with_row(len(draft.rows), "", "")))


@feature.on_screen(PastGameForm, SavePastGame)
def save(state: State, form: PastGameForm, _action: SavePastGame) -> State:
    if form.is_saving:
        return state
    game = form.typed_game(state.settings)
    if old := form.game:
        game = game._replace(id=old.id, number=old.number, revision=old.revision + 1)
    else:
        listed = state.screen(Notebook)
        known = [form.added] if form.added else (listed and listed.games) or ()
        game = game._replace(number=next_number(known))
    return state.show(replace(form, is_saving=True)).then(store_game(game, form))


@effect
async def store_game(services: Services, game: PastGame, form: PastGameForm) -> None:
    """Store the form's game, and take it out of the fields, even if they have been closed."""
    stored = None
    try:
        check_day(game.day, services.browser.device.today())
        game = game._replace(id=game.id or new_id())
        if await _write(services, notebook.changes_to_keep([game])):
            stored, draft = game, form.draft(services.settings.current)
            services.send(form.type(form.untouched if form.game else draft.next_game()))
    finally:
        services.send(PastGameSaved(stored))


@feature.on(PastGameSaved)
def show_saved(state: State, action: PastGameSaved) -> State:
    if not (form := state.screen(PastGameForm)):
        return state.then(load_games())
    if action.game and form.game:
        return state.close(PastGameForm)
    return state.show(replace(form, is_saving=False, added=action.game or form.added))


@feature.on_screen(PastGameForm, ToggleDeletePastGame)
def toggle_question(state: State, form: PastGameForm, _action: ToggleDeletePastGame) -> State:
    return state.show(replace(form, asks_to_delete=not form.asks_to_delete))


@feature.on_screen(PastGameForm, DeletePastGame)
def delete(state: State, form: PastGameForm, _action: DeletePastGame) -> State:
    return state.then(delete_game(form.game.id, form.typed)) if form.game else state


@effect
async def delete_game(services: Services, game_id: str, typed: Typed) -> None:
    if await _write(services, notebook.changes_to_delete([game_id])):
        forget(typed).run(services)
        services.send(Close(PastGameForm))


# A spreadsheet


@feature.on(PreviewSpreadsheet)
def open_preview(state: State, action: PreviewSpreadsheet) -> State:
    return state.open(Preview(action.file))


@feature.task
def read_while_open(state: State) -> Effect | None:
    screen = state.screen(Preview)
    return read_spreadsheet(screen.file, screen.day_first) if screen else None


@feature.on_screen(Preview, SpreadsheetRead)
def show_found(state: State, screen: Preview, action: SpreadsheetRead) -> State:
    return state.show(replace(screen, found=action))


@feature.on_screen(Preview, ChooseDateOrder)
def choose_date_order(state: State, screen: Preview, action: ChooseDateOrder) -> State:
    return state.show(replace(screen, day_first=action.day_first, found=None))


@feature.on_screen(Preview, ChooseImportedSheet)
def choose_sheet(state: State, screen: Preview, action: ChooseImportedSheet) -> State:
    return state.show(replace(screen, sheet=action.sheet))


@feature.on_screen(Preview, ImportSpreadsheet)
def start_import(state: State, screen: Preview, _action: ImportSpreadsheet) -> State:
    games = screen.games(state.settings)
    return state.show(replace(screen, is_saving=True)).then(store_games(games))


@effect
async def store_games(services: Services, games: Sequence[PastGame]) -> None:
    is_stored = await _write(services, notebook.changes_to_keep(games))
    services.send(SpreadsheetImported(tuple(game.id for game in games) if is_stored else ()))


@feature.on(SpreadsheetImported)
def show_imported(state: State, action: SpreadsheetImported) -> State:
    """Show the notebook with its new games, or else the preview again."""
    if not (screen := state.screen(Preview)):
        return state.then(load_games())
    if not action.ids:
        return state.show(replace(screen, is_saving=False))
    listed = Notebook(imported=action.ids)
    return state.close(Preview).open(listed).show(listed)


@feature.on_screen(Notebook, UndoSpreadsheet)
def undo_import(state: State, screen: Notebook, _action: UndoSpreadsheet) -> State:
    return state.show(Notebook()).then(delete_games(screen.imported))


@effect
async def delete_games(services: Services, ids: Sequence[str]) -> None:
    await _write(services, notebook.changes_to_delete(ids))
    await _send_games(services)
