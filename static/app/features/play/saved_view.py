"""The saved view: the table as HTML, which the boot script shows until Python is up."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress

from app.core.effects import Services, effect
from app.core.table import Table
from app.features.play.actions import SaveView
from app.features.play.scene import Scene
from app.features.play.view import draw
from app.storage.settings import Settings
from app.text import i18n
from app.ui.markup import to_html
from yams.match import Match
from yams.record import Record
from yams.rules.games import MAIN_GAMES

KEY = "yams:table"
PAUSE = 0.4  # Seconds without a move before it is stored.


def first_views(catalogues: Mapping[str, bytes]) -> dict[str, dict[str, str]]:
    """For the build: the HTML of each main game before its first throw, in each language."""
    views: dict[str, dict[str, str]] = {rules: {} for rules in MAIN_GAMES}
    for locale, catalogue in [*catalogues.items(), ("en", None)]:
        i18n.set_language(locale.replace("_", "-"), catalogue)
        for rules in MAIN_GAMES:
            match = Match.of(Record(rules, (i18n._("Player"),), seed=""))
            table = Table.of(match)._replace(is_first=True)
            views[rules][i18n.language()] = _html(table, Settings({}))
    return views


@effect
async def replace_saved_view_soon(services: Services, *_restarted_by: object) -> None:
    """Remove the stale view, and save another after a pause."""
    with suppress(OSError):
        services.browser.local_storage.pop(KEY, None)
    await asyncio.sleep(PAUSE)
    services.send(SaveView())


@effect
def save_view(services: Services, table: Table, settings: Settings) -> None:
    page, plain = services.browser.page, Table.of(table.match)._replace(is_first=table.is_first)
    entry = {
        "release": page.release(),
        "language": i18n.language(),
        "search": page.query(),
        "game": table.match.record.id,
        "html": _html(plain, settings),
    }
    if table.can_welcome:
        entry["welcome"] = _html(plain._replace(welcome=True), settings)
        entry["day"] = "" if table.welcome else str(services.browser.device.today())
    with suppress(OSError):
        services.browser.local_storage[KEY] = json.dumps(entry)


def _html(table: Table, settings: Settings) -> str:
    return to_html(draw(Scene(table, settings)))
