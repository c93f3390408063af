"""Every stored game: those in the journal, and the finished and imported ones in IndexedDB."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from app.storage.database import ASIDE, RECORDS, SUMMARIES, Change, Database
from app.storage.journal import Outline, Page, new_id
from app.storage.tab import Tab
from yams.errors import NewerFormat
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record

UPGRADES = 10  # How many of the first release's saves are replayed, for their totals, at a time.


class Listing(NamedTuple):
    """Every game that was begun, the latest first."""

    games: list[Summary]
    is_whole: bool  # False if the database could not be read: then only the journal is listed.


class Archive:
    """Lists, finds, changes and deletes games. Where one is in both places, the journal wins."""

    def __init__(self, tab: Tab, database: Database) -> None:
        self.tab = tab
        self.journal = tab.journal
        self.database = database

    async def listing(self) -> Listing:
        games: dict[str, Summary] = {}
        is_archived = is_whole = False
        with suppress(OSError):
            await self.archive_finished()
            is_archived = True
        with suppress(OSError):
            games, is_whole = await self._archived_summaries(), True
        games |= self._journal_summaries(with_finished=not (is_archived and is_whole))
        return Listing(sorted(games.values(), key=lambda game: game.order, reverse=True), is_whole)

    async def match(self, game_id: str) -> Match | None:
        """A stored game, to look at and not to play on."""
        if unsaved := self.tab.unsaved.get(game_id):
            return unsaved
        page = self.journal.page(game_id)
        return (page and self.journal.match(page)) or await self.archived_match(game_id)

    async def record(self, game_id: str) -> Record | None:
        """The same, without a replay."""
        found = self.tab.unsaved.get(game_id) or self.journal.page(game_id)
        return found.record if found else await self._archived_record(game_id)

    async def first_finished(self, offer: Record) -> Match | None:
        """The first game that a person finished here on the dice and rules of `offer`."""
        setup = offer.rules, offer.seed
        for game in reversed((await self.listing()).games):
            if game.over and not game.levels[0] and (game.ruleset, game.seed) == setup:
                return await self.match(game.id)
        return None

    async def annotate(self, game_id: str, **notes: Any) -> Match | None:
        """Replace fields of a stored game's record, other than its moves."""
        if not (stored := await self.record(game_id)):
            return None
        match = Match.of(replace(stored, id=game_id, **notes))
        if game_id in self.tab.unsaved:
            self.tab.unsaved[game_id] = match
        elif page := self.journal.page(game_id):
            self.journal.revise(page, match)
        else:
            await self.database.write(await self.changes_to_archive(match))
        return match

    async def archive_finished(self) -> None:
        """Move finished games out of the journal. The last played is only copied, to be resumed."""
        for game_id in [it.record.id for it in self.journal.outlines() if it.over]:
            if not (page := self.journal.page(game_id)) or not page.over:
                continue
            if await self.database.get(RECORDS, game_id) != record_text(page.record):
                if not (match := self.journal.match(page)):
                    continue
                await self.database.write(await self.changes_to_archive(match))
            if game_id != self.journal.last and self.journal.text(game_id) == page.text:
                self.journal.remove(game_id)

    async def changes_to_archive(
        self, match: Match, mistakes: list[float] | None = None
    ) -> list[Change]:
        """What would put a game in the archive. Its review's figures stay while they hold."""
        record, summary = match.record, Summary.of(match)
        old, summary = await self._summary(record.id), summary._replace(mistakes=mistakes)
        if old and old.mistakes and old.is_same_play(summary):
            summary = summary.with_review_of(old)
        return [
            (RECORDS, record.id, record_text(record)),
            (SUMMARIES, record.id, summary.to_text()),
        ]

    async def keep_review(self, reviewed: Summary) -> None:
        """Add a review's findings to the summary of an archived game, unless that has changed."""
        old = await self._summary(reviewed.id)
        if old and old.is_same_play(reviewed):
            await self.database.write([(SUMMARIES, old.id, old.with_review_of(reviewed).to_text())])

    async def delete(self, game_id: str) -> None:
        """Delete a game. Its seed is still remembered as played."""
        try:
            await self.database.write([(RECORDS, game_id, None), (SUMMARIES, game_id, None)])
        except OSError:
            if not (game_id in self.tab.unsaved or self.journal.text(game_id)):
                raise
        self.tab.unsaved.pop(game_id, None)
        self.journal.remove(game_id)

    async def damaged(self) -> list[str]:
        """The texts of the saves that could not be read."""
        with suppress(OSError):
            return self.journal.aside() + await self.database.texts(ASIDE)
        return self.journal.aside()

    async def archived_match(self, game_id: str) -> Match | None:
        """A game as the database has it. One that is damaged is set aside."""
        if not (record := await self._archived_record(game_id)):
            return None
        try:
            return Match.of(record).noting(id=game_id)
        except ValueError:
            await self._set_aside(game_id, record_text(record))
            return None

    async def _summary(self, game_id: str) -> Summary | None:
        return Summary.from_text(await self.database.get(SUMMARIES, game_id) or "")

    async def _archived_summaries(self) -> dict[str, Summary]:
        read = map(Summary.from_text, await self.database.texts(SUMMARIES))
        games = {game.id: game for game in read if game}
        for game_id in set(await self.database.keys(RECORDS)) - games.keys():
            if match := await self.archived_match(game_id):
                games[game_id] = Summary.of(match)
                with suppress(OSError):
                    await self.database.write([(SUMMARIES, game_id, games[game_id].to_text())])
        return games

    def _journal_summaries(self, *, with_finished: bool) -> dict[str, Summary]:
        """Of a game under way, only what a list shows: it is not replayed."""
        games, upgrades = {}, UPGRADES
        for outline in sorted(self.journal.outlines(), key=lambda it: -it.saved):
            game_id = outline.record.id
            if not outline.begun or (outline.over and not with_finished):
                continue
            if not outline.over and (outline.totals or not upgrades):
                games[game_id] = _brief_summary(outline)
            elif (page := self.journal.page(game_id)) and (match := self.journal.match(page)):
                games[game_id] = Summary.of(match)
                if not outline.over:
                    upgrades -= 1
                    with suppress(OSError):
                        self.journal.revise(page, match)
        unsaved = self.tab.unsaved.items()
        return games | {game_id: Summary.of(it) for game_id, it in unsaved if it.record.moves}

    async def _archived_record(self, game_id: str) -> Record | None:
        if (text := await self.database.get(RECORDS, game_id)) is None:
            return None
        try:
            return Page.read(text).record
        except NewerFormat:
            return None
        except ValueError:
            await self._set_aside(game_id, text)
            return None

    async def _set_aside(self, game_id: str, text: str) -> None:
        await self.database.write(
            [(ASIDE, new_id(), text), (RECORDS, game_id, None), (SUMMARIES, game_id, None)]
        )
        self.journal.newly_set_aside += 1


def _brief_summary(outline: Outline) -> Summary:
    unplayed = Summary.of(Match.of(outline.record))
    return unplayed._replace(turn=outline.turn, totals=list(outline.totals))


def record_text(record: Record) -> str:
    return json.dumps(record.to_data(), separators=(",", ":"))
