"""The effects that write and read files of games."""

from contextlib import suppress

from app.core.actions import CheckOtherTabs, Refused
from app.core.effects import Services, effect
from app.core.ports import File
from app.core.typed import TYPED
from app.features.backup.actions import ImportEnded, ImportProgressed, ProtectStorage
from app.features.editor.actions import KeepSheet
from app.features.notebook.actions import PreviewSpreadsheet
from app.shared.drafts import add_drafts
from app.shared.house_rules import with_sheets_added
from app.shared.imports import new_past_games, read_bytes
from app.shared.stored import MERGED_NAMES, merged_names
from app.storage.lessons import keep_lessons, read_lessons, stored_lessons, write_lessons
from app.storage.puzzles import merge_progress, stored_progress, write_progress
from app.storage.rooms import read_room
from app.storage.settings import HOUSE_RULES, Settings, SettingsStore
from app.storage.transfer import export_games, import_games
from app.text.errors import explain, games_left_out, storage_failed
from app.text.i18n import _, ngettext
from yams.errors import Refusal
from yams.formats.files import read_file, write_collection, write_record
from yams.formats.rows import is_spreadsheet
from yams.history.past import past_games_in
from yams.history.people import combined
from yams.record import NamedRules, Record


@effect
def download_game(services: Services, record: Record) -> None:
    """Download a game as its record or, while it is on separate phones, as its room."""
    room = services.games.rooms.exported().get(record.id)
    text = write_collection([], {}, [], together=[room]) if room else write_record(record)
    time = record.started[:16].replace("T", "-").replace(":", "")
    name = f"{NamedRules.of(record.rules).game or 'yams'}-{time or 'game'}.json"
    services.browser.device.download(name, text)


@effect
async def download_everything(services: Services) -> None:
    archive, values = await services.games.archive(), services.settings.current.values
    settings = {
        key: value for key, value in values.items() if key != TYPED.key
    }  # It may be private.
    local_storage = services.browser.local_storage
    progress = {
        "puzzles": write_progress(stored_progress(local_storage)),
        "lessons": write_lessons(stored_lessons(local_storage)),
    }
    rooms = list(services.games.rooms.exported().values())
    export = await export_games(archive, settings, progress, rooms)
    device, kind = services.browser.device, "everything" if export.is_whole else "incomplete"
    device.download(f"yams-{kind}-{device.today()}.json", export.text)
    if not export.is_whole:
        only = ngettext(
            "This export has only {count} game.",
            "This export has only {count} games.",
            export.games,
        )
        services.send(Refused(f"{only} {games_left_out()}"))


@effect
async def import_file(services: Services, file: File) -> None:
    """Import all of a file or nothing. It goes on even if the screen is closed."""
    try:
        if is_spreadsheet(data := await read_bytes(file)):
            services.send(PreviewSpreadsheet(file))
            services.send(ImportEnded(""))
            return
        contents = read_file(data)
        past = await new_past_games(services, past_games_in(contents))
        whole, archive = len(contents.games), await services.games.archive()
        rooms = list(map(read_room, contents.together))
        new = await import_games(
            archive, contents, past, lambda done: services.send(ImportProgressed(done, whole))
        )
        new += sum(map(services.games.rooms.adopt, rooms))
        whole += len(rooms) + len(contents.past_games)
    except (Refusal, OSError) as why:
        reason = explain(why) if isinstance(why, Refusal) else storage_failed()
        services.send(ImportEnded(" ".join([reason, _("Nothing was imported.")]), failed=True))
    except Exception:
        services.send(ImportEnded(""))
        raise
    else:
        if contents.sheet:
            services.send(KeepSheet(contents.sheet))
            services.send(
                ImportEnded(_("The sheet is imported. Choose it under New game, More games."))
            )
            return
        services.send(ProtectStorage())
        _take_settings(services.settings, Settings(contents.settings))
        with suppress(OSError):  # Like the settings, it is still in the file.
            merge_progress(services.browser.local_storage, contents.puzzles)
            keep_lessons(services.browser.local_storage, read_lessons(contents.lessons))
        services.send(CheckOtherTabs())  # The file may have had more of the game in play.
        outcome = _("Games imported: {new}. Already here: {old}.", new=new, old=whole - new)
        services.send(ImportEnded(outcome))


def _take_settings(store: SettingsStore, theirs: Settings) -> None:
    """Add another device's sheets, drafts and merges, and take the settings never chosen here."""
    if sheets := theirs[HOUSE_RULES]:
        store.set(HOUSE_RULES, with_sheets_added(store.latest()[HOUSE_RULES], sheets))
    if merges := merged_names(theirs):
        store.set(MERGED_NAMES, combined(merges, merged_names(store.latest())))
    add_drafts(store, theirs)
    store.fill_in(theirs.values)
