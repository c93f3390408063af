"""The handlers of export and import."""

from dataclasses import replace

from app.core.actions import Begin, ExportGame, Refused
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.solo import own_name
from app.core.state import State
from app.core.view import MenuEntry
from app.features.backup.actions import (
    DamagedSavesCounted,
    DismissInstallAdvice,
    ExportAll,
    FollowLink,
    Imported,
    ImportEnded,
    ImportFailed,
    ImportFile,
    ImportProgressed,
    OpenBackup,
    TypeLink,
)
from app.features.backup.files import download_everything, download_game, import_file
from app.features.backup.view import KNOWS_INSTALL, Backup, decorate
from app.text.i18n import _
from yams.links import read_link
from yams.record import Record

feature = Feature(
    menu=[MenuEntry(OpenBackup(), "export", lambda: _("Export and import"))], decorate=decorate
)


@feature.on(OpenBackup)
def open_backup(state: State, _action: OpenBackup) -> State:
    return state.open(Backup())


@feature.task
def load_while_open(state: State) -> Effect | None:
    return count_damaged_saves() if state.screen(Backup) else None


@effect
async def count_damaged_saves(services: Services) -> None:
    services.send(DamagedSavesCounted(len(await (await services.games.archive()).damaged())))


@feature.on_screen(Backup, DamagedSavesCounted)
def show_damaged_saves(state: State, screen: Backup, action: DamagedSavesCounted) -> State:
    return state.show(replace(screen, damaged=action.count))


@feature.on(ExportGame)
def export_game(state: State, action: ExportGame) -> State:
    return state.then(download_game(action.record))


@feature.on(ExportAll)
def export_all(state: State, _action: ExportAll) -> State:
    return state.then(download_everything())


@feature.on_screen(Backup, ImportFile)
def start_import(state: State, screen: Backup, action: ImportFile) -> State:
    return state.show(replace(screen, outcome="")).then(import_file(action.file))


@feature.on_screen(Backup, ImportProgressed)
def show_progress(state: State, screen: Backup, action: ImportProgressed) -> State:
    return state.show(replace(screen, importing=(action.done, action.whole)))


@feature.on_screen(Backup, ImportEnded)
def hide_progress(state: State, screen: Backup, _action: ImportEnded) -> State:
    return state.show(replace(screen, importing=None))


@feature.on_screen(Backup, Imported)
def show_outcome(state: State, screen: Backup, action: Imported) -> State:
    outcome = _("Games imported: {new}. Already here: {old}.", new=action.new, old=action.old)
    return state.show(replace(screen, outcome=outcome))


@feature.on_screen(Backup, ImportFailed)
def show_failure(state: State, _screen: Backup, action: ImportFailed) -> State:
    return state.send(Refused(" ".join([action.reason, _("Nothing was imported.")])))


@feature.on_screen(Backup, TypeLink)
def type_link(state: State, screen: Backup, action: TypeLink) -> State:
    return state.show(replace(screen, link=action.link))


@feature.on_screen(Backup, FollowLink)
def follow_link(state: State, screen: Backup, _action: FollowLink) -> State:
    return state.then(begin_linked_game(read_link(screen.link, own_name(state.settings))))


@effect
async def begin_linked_game(services: Services, offer: Record) -> None:
    services.send(Begin(await services.games.resume_or_begin(offer)))


@feature.on(DismissInstallAdvice)
def dismiss_install_advice(state: State, _action: DismissInstallAdvice) -> State:
    return state.set(KNOWS_INSTALL, True)
