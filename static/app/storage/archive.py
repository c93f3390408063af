"""Every stored game: those in the journal, and the finished and imported ones in IndexedDB."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from app.storage.database import ASIDE, RECORDS, SUMMARIES, Change, Database
from yams.files import Contents, write_collection
from yams.history.journal import Page, new_id
from yams.history.merge import place
from yams.history.summary import Summary
from yams.history.tab import Tab
from yams.match import Match
from yams.record import NewerFormat, Record


class Archive:
    """Lists, deletes, exports and imports games. Where one is in both places, the journal wins."""

    def __init__(self, tab: Tab, database: Database) -> None:
        self._tab = tab
        self._journal = tab.journal
        self._database = database
        self._journal_games: dict[str, tuple[Record, Summary]] = {}  # A cache, by id.

    async def summaries(self) -> list[Summary]:
        """Every game that was begun, the latest first."""
        games: dict[str, Summary] = {}
        with suppress(OSError):
            await self.archive_finished()
        with suppress(OSError):
            read = map(Summary.from_text, await self._database.texts(SUMMARIES))
            games = {game.id: game for game in read if game}
            for game_id in set(await self._database.keys(RECORDS)) - games.keys():
                if match := await self._archived_match(game_id):
                    games[game_id] = Summary.of(match)
                    await self._database.write([(SUMMARIES, game_id, games[game_id].to_text())])
        for game in self._journal_summaries():
            archived = games.get(game.id)
            if not archived or (archived.points, archived.over) != (game.points, True):
                games[game.id] = game
        return sorted(games.values(), key=lambda game: game.started, reverse=True)

    async def match(self, game_id: str) -> Match | None:
        """A stored game, to look at and not to play on."""
        if unsaved := self._tab.unsaved.get(game_id):
            return unsaved
        page = self._journal.page(game_id)
        return (page and self._journal.match(page)) or await self._archived_match(game_id)

    async def archive_finished(self) -> None:
        """Move finished games out of the journal. The last played is only copied, to be resumed."""
        for page in self._journal.pages():
            game_id = page.record.id
            if not page.over:
                continue
            if await self._database.get(RECORDS, game_id) != _text(page.record):
                if not (match := self._journal.match(page)):
                    continue
                await self._database.write(_changes_to_archive(match))
            if game_id != self._journal.last and self._journal.text(game_id) == page.text:
                self._journal.remove(game_id)

    async def update_summary(self, game: Summary) -> None:
        """Keep what the coach has added to the summary of an archived game."""
        with suppress(OSError):
            if await self._database.get(SUMMARIES, game.id):
                await self._database.write([(SUMMARIES, game.id, game.to_text())])

    async def delete(self, game_id: str) -> None:
        """Delete a game. Its seed is still remembered as played."""
        with suppress(OSError):
            await self._database.write([(RECORDS, game_id, None), (SUMMARIES, game_id, None)])
        self._tab.unsaved.pop(game_id, None)
        self._journal.remove(game_id)

    async def damaged(self) -> list[str]:
        """The texts of the saves that could not be read."""
        with suppress(OSError):
            return self._journal.aside() + await self._database.texts(ASIDE)
        return self._journal.aside()

    async def export(self, settings: Mapping[str, Any]) -> str:
        """Every game and the settings, as the text of a file that can be imported."""
        texts = {}
        with suppress(OSError):
            for text in await self._database.texts(RECORDS):
                with suppress(ValueError, TypeError, LookupError):
                    texts[json.loads(text)["id"]] = text
            for game_id in set(await self._database.keys(RECORDS)) - texts.keys():
                await self._archived_match(game_id)  # That sets it aside.
        self._journal_summaries()
        texts |= {game_id: _text(record) for game_id, (record, _) in self._journal_games.items()}
        return write_collection(texts.values(), settings, await self.damaged())

    async def merge(self, contents: Contents, progress: Callable[[int], None]) -> int:
        """Import a file's games, all or none, and say how many brought something new."""
        taken: dict[str, Record] = {}
        changes: dict[str, list[Change]] = {}
        ahead_of_journal: list[Match] = []

        async def find(game_id: str) -> Record | None:
            return taken.get(game_id) or await self._record(game_id)

        for index in range(len(contents.games)):
            if record := await place(contents.record(index), find):
                with contents.blaming(index):
                    match = Match.of(record)
                    changes[record.id] = _changes_to_archive(match)
                taken[record.id] = record
                if self._journal.text(record.id):
                    ahead_of_journal.append(match)
            progress(index + 1)
            await asyncio.sleep(0)
        await self._database.write(change for game in changes.values() for change in game)
        with suppress(OSError):
            for match in ahead_of_journal:
                page = self._journal.page(match.record.id)
                if page and match.record.continues(page.record):
                    revision = page.revision + 1
                    self._journal.put(Page.write(match.record, match.game.over, revision))
            self._journal.see(*(record.seed for record in taken.values()))
        return len(taken)

    def _journal_summaries(self) -> list[Summary]:
        known, self._journal_games = self._journal_games, {}
        for page in self._journal.pages():
            game_id = page.record.id
            if game_id in known and known[game_id][0] == page.record:
                self._journal_games[game_id] = known[game_id]
            elif page.record.moves and (match := self._journal.match(page)):
                self._journal_games[game_id] = page.record, Summary.of(match)
        for game_id, match in self._tab.unsaved.items():
            if match.record.moves:
                self._journal_games[game_id] = match.record, Summary.of(match)
        return [game for _, game in self._journal_games.values()]

    async def _record(self, game_id: str) -> Record | None:
        found = self._tab.unsaved.get(game_id) or self._journal.page(game_id)
        return found.record if found else await self._archived_record(game_id)

    async def _archived_record(self, game_id: str) -> Record | None:
        if (text := await self._database.get(RECORDS, game_id)) is None:
            return None
        try:
            return Page.read(text).record
        except NewerFormat:
            return None
        except ValueError:
            await self._set_aside(game_id, text)
            return None

    async def _archived_match(self, game_id: str) -> Match | None:
        if not (record := await self._archived_record(game_id)):
            return None
        try:
            return Match.of(record).noting(id=game_id)
        except ValueError:
            await self._set_aside(game_id, _text(record))
            return None

    async def _set_aside(self, game_id: str, text: str) -> None:
        await self._database.write(
            [(ASIDE, new_id(), text), (RECORDS, game_id, None), (SUMMARIES, game_id, None)]
        )
        self._journal.newly_set_aside += 1


def _text(record: Record) -> str:
    return json.dumps(record.to_data(), separators=(",", ":"))


def _changes_to_archive(match: Match) -> list[Change]:
    record = match.record
    return [
        (RECORDS, record.id, _text(record)),
        (SUMMARIES, record.id, Summary.of(match).to_text()),
    ]
