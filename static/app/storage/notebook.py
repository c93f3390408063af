"""The past games, in the database."""

import json
from collections.abc import Iterable
from contextlib import suppress

from app.storage.database import PAST, Change, Database
from app.storage.store import compact_json
from yams.history.past import PastGame


async def past_games(database: Database) -> list[PastGame]:
    """Every past game that can be read, the latest first. A failure is an OSError."""
    games = filter(None, map(_read, await database.texts(PAST)))
    return sorted(games, key=lambda game: game.order, reverse=True)


def changes_to_keep(games: Iterable[PastGame]) -> list[Change]:
    return [(PAST, game.id, compact_json(game.to_data())) for game in games]


def _read(text: str) -> PastGame | None:
    with suppress(ValueError, RecursionError):
        return PastGame.from_data(json.loads(text))
    return None
