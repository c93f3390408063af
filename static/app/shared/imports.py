"""What the imports of an export and of a spreadsheet have in common."""

from collections.abc import Sequence
from datetime import date

from app.core.effects import Services
from app.core.ports import File
from app.shared.stored import merged_names, read_games
from app.storage.notebook import past_games
from yams.errors import Refusal
from yams.formats.files import check_size
from yams.history.past import PastGame, news
from yams.history.results import results


async def read_bytes(file: File) -> bytes:
    check_size(file.size)
    try:
        return await file.read()
    except OSError:
        raise Refusal("the file could not be read") from None


async def new_past_games(services: Services, given: Sequence[PastGame]) -> list[PastGame]:
    """Those that are not here yet, as past games or as played ones. A failure is an OSError."""
    if not given:
        return []
    played = [
        PastGame("", date.fromisoformat(game.day), tuple(game.totals), tuple(game.totals.values()))
        for game in results(await read_games(services))
        if game.day
    ]
    stored = await past_games(services.browser.database)
    return news(given, stored, played, merged_names(services.settings.current))
