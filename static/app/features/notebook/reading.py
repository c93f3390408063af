"""The effect that reads a spreadsheet, and stores nothing."""

import asyncio
from collections.abc import Iterator, Sequence

from app.core.effects import Services, effect
from app.core.ports import File
from app.features.notebook.preview import SpreadsheetRead
from app.features.notebook.sheets import sheets_by_name
from app.shared.imports import new_past_games, read_bytes
from app.text.errors import explain, storage_failed
from app.text.i18n import _, language
from yams.errors import Refusal
from yams.history.past import PastGame, identified
from yams.history.spreadsheet import Doubt, Spreadsheet

# What Windows saves a plain CSV in, where these languages are spoken.
CODE_PAGES = {"hr": "cp1250", "sr": "cp1250"}
BATCH = 500  # How many games are read before the page gets a turn.


@effect
async def read_spreadsheet(services: Services, file: File, day_first: bool | None) -> None:
    try:
        services.send(await _read(services, file, day_first))
    except Refusal as why:
        services.send(SpreadsheetRead(problem=explain(why)))
    except OSError:
        services.send(SpreadsheetRead(problem=storage_failed()))


async def _read(services: Services, file: File, day_first: bool | None) -> SpreadsheetRead:
    code_page = CODE_PAGES.get(language()[:2], "cp1252")
    table = Spreadsheet(await read_bytes(file), services.browser.device.today(), code_page)
    await asyncio.sleep(0)
    order = table.day_first() if day_first is None else day_first
    if isinstance(order, Doubt):
        return SpreadsheetRead(doubt=order)
    games = []
    for game in identified(table.games(sheets_by_name(services.settings.current), day_first=order)):
        games.append(game)
        if len(games) % BATCH == 0:
            await asyncio.sleep(0)
    if not games:
        raise Refusal("the file has no totals")
    if games[0].day > games[-1].day:  # Then a day's games are listed from the latest too.
        games.reverse()
    new = await new_past_games(services, games)
    return SpreadsheetRead(new, len(games) - len(new), list(_remarks(table, new)))


def _remarks(table: Spreadsheet, games: Sequence[PastGame]) -> Iterator[str]:
    """What was assumed or left out."""
    if table.left_out:
        yield _("Columns left out: {list}.", list=", ".join(table.left_out))
    if table.sums:
        yield _("Rows left out, since they sum up: {list}.", list=", ".join(map(str, table.sums)))
    if table.has_undated:
        yield _("A row without a date takes the date above it.")
    if table.has_zeros:
        yield _("A total of 0 is read as someone who did not play.")
    if table.unknown_sheets:
        yield _("Sheets not known here: {list}.", list=", ".join(sorted(table.unknown_sheets)))
    if any(len(game.players) == 1 for game in games):
        yield _("A game with only one total does not count in the standings.")
