"""Exporting every stored game, and importing a file of them."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from app.storage.archive import Archive, record_text
from app.storage.database import RECORDS, Change
from app.storage.notebook import changes_to_keep, past_games
from app.storage.store import GAME, compact_json
from yams.formats.files import Contents, write_collection
from yams.history.merge import place
from yams.history.past import PastGame
from yams.match import Match
from yams.record import Record


class Export(NamedTuple):
    """The text of a file that can be imported."""

    text: str
    games: int  # How many.
    is_whole: bool  # False if the database could not be read: then it has only the store.


async def export_games(
    archive: Archive, settings: Mapping[str, Any], progress: Mapping[str, Any], rooms: list[Any]
) -> Export:
    listing = await archive.listing()
    mistakes = {game.id: game.mistakes for game in listing.games if game.mistakes}
    texts: dict[str, str] = {}
    past, is_whole = [], False
    with suppress(OSError):
        past = [game.to_data() for game in reversed(await past_games(archive.database))]
        texts, is_whole = await _archived_texts(archive), listing.is_whole
    for save in archive.store.saves():
        if save.record.moves and archive.store.replay(save):
            texts[save.record.id] = record_text(save.record)
        await asyncio.sleep(0)
    texts |= {match.record.id: record_text(match.record) for match in archive.unsaved_matches()}
    games = (_with_mistakes(text, mistakes.get(game_id)) for game_id, text in texts.items())
    parts = {**progress, "past_games": past}
    text = write_collection(games, settings, await archive.damaged(), parts, rooms)
    return Export(text, len(texts) + len(rooms) + len(past), is_whole)


async def import_games(
    archive: Archive, contents: Contents, past: Sequence[PastGame], progress: Callable[[int], None]
) -> int:
    """Import a file's games and its new `past` ones, all or none, and say how many were new."""
    store = archive.store
    taken: dict[str, Record] = {}
    changes: dict[str, list[Change]] = {}
    ahead_of_store: list[Match] = []

    async def find(game_id: str) -> Record | None:
        return taken.get(game_id) or await archive.record(game_id)

    for index in range(len(contents.games)):
        given, mistakes = contents.record(index), contents.mistakes(index)
        if record := await place(given, find):
            with contents.blaming(index):
                match = Match.of(record)
            figures = mistakes if record.moves == given.moves else None
            changes[record.id] = await archive.changes_to_archive(match, figures)
            taken[record.id] = record
            if store.text(GAME + record.id):
                ahead_of_store.append(match)
        elif mistakes and (known := await find(given.id)) and known.moves == given.moves:
            changes.setdefault(
                known.id, await archive.changes_to_archive(Match.of(known), mistakes)
            )
        progress(index + 1)
        await asyncio.sleep(0)
    await archive.database.write(chain(*changes.values(), changes_to_keep(past)))
    with suppress(OSError):
        for match in ahead_of_store:
            if (save := store.read_save(match.record.id)) and match.record.supersedes(save.record):
                store.write_save(match.record, match.game, save)
        store.note_seen(*(record.seed for record in taken.values()))
    return len(taken) + len(past)


async def _archived_texts(archive: Archive) -> dict[str, str]:
    """Each archived record as JSON, by its id."""
    texts = {}
    for text in await archive.database.texts(RECORDS):
        with suppress(ValueError, TypeError, LookupError):
            texts[json.loads(text)["id"]] = text
    for game_id in set(await archive.database.keys(RECORDS)) - texts.keys():
        await archive.archived_match(game_id)  # That sets it aside.
    return texts


def _with_mistakes(text: str, mistakes: list[float] | None) -> str:
    if not mistakes:
        return text
    return compact_json(json.loads(text) | {"mistakes": mistakes})
