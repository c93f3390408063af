"""Exporting every stored game, and importing a file of them."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from app.storage.archive import Archive
from app.storage.database import RECORDS, SUMMARIES, Change
from yams.files import Contents, write_collection
from yams.history.merge import place
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record


class Export(NamedTuple):
    """The text of a file that can be imported."""

    text: str
    games: int  # How many.
    is_whole: bool  # False if the database could not be read: then it has only the journal.


async def export_games(archive: Archive, settings: Mapping[str, Any]) -> Export:
    games: dict[str, str] = {}
    is_whole = False
    with suppress(OSError):
        await archive.archive_finished()
    with suppress(OSError):
        games, is_whole = await _archived_texts(archive), True
    matches = dict(archive.tab.unsaved)
    for page in archive.journal.pages():
        is_archived = page.over and _has_moves(games.get(page.record.id), page.record)
        if not is_archived and (match := archive.journal.match(page)):
            matches.setdefault(page.record.id, match)
        await asyncio.sleep(0)
    games |= {key: _json(it.record.to_data()) for key, it in matches.items() if it.record.moves}
    text = write_collection(games.values(), settings, await archive.damaged())
    return Export(text, len(games), is_whole)


async def import_games(
    archive: Archive, contents: Contents, progress: Callable[[int], None]
) -> int:
    """Import a file's games, all or none, and say how many brought something new."""
    journal = archive.journal
    taken: dict[str, Record] = {}
    changes: dict[str, list[Change]] = {}
    ahead_of_journal: list[Match] = []

    async def find(game_id: str) -> Record | None:
        return taken.get(game_id) or await archive.record(game_id)

    for index in range(len(contents.games)):
        given, mistakes = contents.record(index), contents.mistakes(index)
        if record := await place(given, find):
            with contents.blaming(index):
                match = Match.of(record)
            holding = mistakes if record.moves == given.moves else None
            changes[record.id] = await archive.changes_to_archive(match, holding)
            taken[record.id] = record
            if journal.text(record.id):
                ahead_of_journal.append(match)
        elif mistakes and (known := await find(given.id)) and known.moves == given.moves:
            changes.setdefault(
                known.id, await archive.changes_to_archive(Match.of(known), mistakes)
            )
        progress(index + 1)
        await asyncio.sleep(0)
    await archive.database.write(change for game in changes.values() for change in game)
    with suppress(OSError):
        for match in ahead_of_journal:
            if (page := journal.page(match.record.id)) and match.record.supersedes(page.record):
                journal.revise(page, match)
        journal.see(*(record.seed for record in taken.values()))
    return len(taken)


async def _archived_texts(archive: Archive) -> dict[str, str]:
    """Each archived record as JSON, with its review's figures."""
    database, texts = archive.database, {}
    summaries = map(Summary.from_text, await database.texts(SUMMARIES))
    mistakes = {game.id: game.mistakes for game in summaries if game and game.mistakes}
    for text in await database.texts(RECORDS):
        with suppress(ValueError, TypeError, LookupError):
            data = json.loads(text)
            figures = mistakes.get(data["id"])
            texts[data["id"]] = _json(data | {"mistakes": figures}) if figures else text
    for game_id in set(await database.keys(RECORDS)) - texts.keys():
        await archive.archived_match(game_id)  # That sets it aside.
    return texts


def _has_moves(text: str | None, record: Record) -> bool:
    return text is not None and json.loads(text).get("moves") == list(record.moves)


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
