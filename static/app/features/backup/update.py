"""The handlers of export and import."""

import re
from dataclasses import replace

from app.core.actions import CheckOtherTabs, MatchChanged, Refused
from app.core.effects import Effect, Services, effect, send
from app.core.feature import Feature
from app.core.state import State
from app.core.typed import PASTED, forget
from app.features.analysis.actions import OpenPosition
from app.features.backup.actions import (
    CancelImport,
    DamagedSavesCounted,
    DismissInstallAdvice,
    ExportAll,
    ExportGame,
    FollowLink,
    ImportEnded,
    ImportFile,
    ImportProgressed,
    OpenBackup,
    PersistenceAnswered,
    ProtectStorage,
)
from app.features.backup.eviction import KNOWS_INSTALL, Persistence, decorate, has_something_to_lose
from app.features.backup.files import download_everything, download_game, import_file
from app.features.backup.links import follow_link
from app.features.backup.view import Backup, Import
from app.features.editor.actions import KeepSheet
from app.features.invitation.actions import FollowTogetherLink
from app.shared.solo import own_name
from app.text.i18n import _
from yams.formats.links import read_link
from yams.record import Record
from yams.rules import is_built_in
from yams.together.links import is_together_link

feature = Feature(decorate=decorate)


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
    return state.show(replace(screen, outcome="")).dismiss("import").put(Import(action.file))


@feature.task
def import_until_cancelled(state: State) -> Effect | None:
    file = state.part(Import).file
    return import_file(file) if file else None


@feature.on(ImportProgressed)
def show_progress(state: State, action: ImportProgressed) -> State:
    return state.put(replace(state.part(Import), done=action.done, whole=action.whole))


@feature.on(CancelImport)
def cancel_import(state: State, _action: CancelImport) -> State:
    return state.send(ImportEnded(_("The import was cancelled. Nothing was imported.")))


@feature.on(ImportEnded)
def show_outcome(state: State, action: ImportEnded) -> State:
    """Say how the import went, on its screen or else on the table."""
    state, screen = state.put(Import()), state.screen(Backup)
    if not screen:
        return state.note(action.outcome, topic="import") if action.outcome else state
    if action.failed:
        return state.send(Refused(action.outcome))
    return state.show(replace(screen, outcome=action.outcome))


@feature.on(FollowLink)
def follow_pasted_link(state: State, _action: FollowLink) -> State:
    link = PASTED.text(state.settings)
    if is_together_link(link):
        return state.send(FollowTogetherLink(link))
    if re.search("[?&;]position=", link):
        return state.send(OpenPosition(link))
    offer = read_link(link, own_name(state.settings))
    return state.then(forget(PASTED)).then(begin_linked_game(offer))


@effect
async def begin_linked_game(services: Services, offer: Record) -> None:
    linked = await follow_link(services.games, services.settings.current, offer)
    services.send(CheckOtherTabs())  # It may be the game on the table, which now has a rival.
    services.send(linked)
    if not is_built_in(offer.rules) and not offer.rivals:
        services.send(KeepSheet(offer.rules))


@feature.on(DismissInstallAdvice)
def dismiss_install_advice(state: State, _action: DismissInstallAdvice) -> State:
    return state.set(KNOWS_INSTALL, True)


@feature.on(MatchChanged)
def note_a_finished_game(state: State, _action: MatchChanged) -> State:
    if not state.game.over:
        return state
    return state.put(replace(state.part(Persistence), has_played=True))


@feature.task
def protect_what_can_be_lost(state: State) -> Effect | None:
    is_due = not state.part(Persistence).is_asked and has_something_to_lose(state)
    return send(ProtectStorage()) if is_due else None


@feature.on(ProtectStorage)
def ask_to_persist(state: State, _action: ProtectStorage) -> State:
    persistence = state.part(Persistence)
    if persistence.is_asked:
        return state
    return state.put(replace(persistence, is_asked=True)).then(persist())


@effect
async def persist(services: Services) -> None:
    services.send(PersistenceAnswered(await services.browser.device.persist_storage()))


@feature.on(PersistenceAnswered)
def keep_answer(state: State, action: PersistenceAnswered) -> State:
    return state.put(replace(state.part(Persistence), is_refused=not action.granted))
