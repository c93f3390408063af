"""The past games, in the database."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from operator import attrgetter

from app.storage.database import ASIDE, PAST, Change, Database
from app.storage.store import new_id
from yams.history.past import PastGame, rules_data
from yams.record import Fields
from yams.record.record import read_rules
from yams.rules import Rules


async def past_games(database: Database) -> list[PastGame]:
    """Every past game, the latest first. One that is damaged is set aside."""
    texts = await database.texts(PAST)
    games = list(filter(None, map(_read, texts)))
    if len(games) < len(texts):
        for key in set(await database.keys(PAST)) - {game.id for game in games}:
            if (text := await database.get(PAST, key)) is not None and not _read(text):
                await database.write([(ASIDE, new_id(), text), (PAST, key, None)])
    return sorted(games, key=attrgetter("day", "number"), reverse=True)


async def past_game(database: Database, game_id: str) -> PastGame | None:
    with suppress(OSError):
        return _read(await database.get(PAST, game_id) or "")
    return None


def changes_to_keep(games: Iterable[PastGame]) -> list[Change]:
    return [(PAST, game.id, _text(game)) for game in games]


def changes_to_delete(ids: Iterable[str]) -> list[Change]:
    return [(PAST, game_id, None) for game_id in ids]


def _text(game: PastGame) -> str:
    """A list of the game's fields, which is several times quicker to read than an export's form."""
    game_id, day, players, totals, rules, *numbers = game
    return json.dumps([game_id, str(day), players, totals, _rules_text(rules), *numbers])


def _read(text: str) -> PastGame | None:
    try:
        game_id, day, players, totals, rules, number, revision = json.loads(text)
        kinds = [str] * (1 + len(players)) + [int] * (2 + len(players))
        if players and list(map(type, (game_id, *players, *totals, number, revision))) == kinds:
            scores = tuple(players), tuple(totals)
            return PastGame(
                game_id, date.fromisoformat(day), *scores, _rules(rules), number, revision
            )
    except (ValueError, TypeError, RecursionError):
        pass
    return None


@lru_cache(maxsize=64)
def _rules_text(rules: Rules | None) -> str:
    return json.dumps(rules_data(rules)) if rules else ""


@lru_cache(maxsize=64)
def _rules(text: str) -> Rules | None:
    return read_rules(Fields(json.loads(text))) if text else None
