"""The effects that write and read files of games."""

from app.core.actions import CheckOtherTabs
from app.core.effects import Services, effect
from app.core.ports import File
from app.features.backup.actions import Imported, ImportEnded, ImportFailed, ImportProgressed
from app.text.errors import explain
from app.text.i18n import _
from yams.errors import Refusal
from yams.files import check_size, read_file, write_record
from yams.record import Record


@effect
def download_game(services: Services, record: Record) -> None:
    time = record.started[:16].replace("T", "-").replace(":", "")
    services.browser.device.download(f"{record.rules}-{time or 'game'}.json", write_record(record))


@effect
async def download_everything(services: Services) -> None:
    text = await (await services.games.archive()).export(services.settings.current.values)
    device = services.browser.device
    device.download(f"yams-everything-{device.today()}.json", text)


@effect
async def import_file(services: Services, file: File) -> None:
    """Import all of a file or nothing. It goes on to its end even if the screen is closed."""
    try:
        contents = read_file(await _read(file))
        whole, archive = len(contents.games), await services.games.archive()
        new = await archive.merge(
            contents, lambda done: services.send(ImportProgressed(done, whole))
        )
    except Refusal as why:
        services.send(ImportFailed(explain(why)))
    except OSError:
        services.send(ImportFailed(_("The browser's storage is full or blocked.")))
    else:
        services.settings.fill_in(contents.settings)
        services.send(CheckOtherTabs())  # The file may have had more of the game in play.
        services.send(Imported(new, old=whole - new))
    finally:
        services.send(ImportEnded())


async def _read(file: File) -> bytes:
    check_size(file.size)
    try:
        return await file.read()
    except OSError:
        raise Refusal("the file could not be read") from None
