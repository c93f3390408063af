"""The archive of finished and imported games, in IndexedDB, and the list of every game."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from app.storage.database import ASIDE, RECORDS, SUMMARIES, Change
from app.storage.local_game import LocalGame
from app.storage.saves import Outline, Save
from app.storage.store import GAME, Store, compact_json, new_id
from yams.errors import NewerFormat
from yams.history.summary import Summary
from yams.match import Match
from yams.moves import Leave
from yams.record import Record

UPGRADES = 10  # How many of the first release's saves are replayed, for their totals, at a time.
AT_A_TIME = 1000  # How many summaries are parsed before the page gets a turn.

# Parsing is most of a listing's work. The texts are read each time, as another tab may change them.
_read_summary = lru_cache(maxsize=2**15)(Summary.from_text)


class Listing(NamedTuple):
    """Every game that was begun, the latest first."""

    games: list[Summary]
    is_whole: bool  # False if the database could not be read: then only the store is listed.


class Archive:
    """Lists, finds, changes and deletes games. Where one is in both places, the store wins."""

    def __init__(self, store: Store, unsaved: dict[str, LocalGame]) -> None:
        self.store = store
        self.database = store.database
        self.unsaved = unsaved

    async def listing(self) -> Listing:
        games: dict[str, Summary] = {}
        is_archived = is_whole = False
        with suppress(OSError):
            await self.archive_finished()
            is_archived = True
        with suppress(OSError):
            games, is_whole = await self._archived_summaries(), True
        games |= self._store_summaries(with_finished=not (is_archived and is_whole))
        return Listing(sorted(games.values(), key=attrgetter("order"), reverse=True), is_whole)

    async def match(self, game_id: str) -> Match | None:
        """A stored game, to look at and not to play on."""
        if unsaved := self.unsaved.get(game_id):
            return unsaved.match
        save = self.store.read_save(game_id)
        return (save and self.store.replay(save)) or await self.archived_match(game_id)

    async def record(self, game_id: str) -> Record | None:
        """A stored game's record, which is not replayed."""
        if unsaved := self.unsaved.get(game_id):
            return unsaved.match.record
        save = self.store.read_save(game_id)
        return save.record if save else await self._archived_record(game_id)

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
        if game_id in self.unsaved:
            self.unsaved[game_id].match = match
        elif save := self.store.read_save(game_id):
            self.store.write_save(match.record, match.game, save)
        else:
            await self.database.write(await self.changes_to_archive(match))
        return match

    async def archive_finished(self) -> None:
        """Move finished games out of the store. The last played is only copied, to be resumed."""
        for game_id in [outline.record.id for outline in self.store.outlines() if outline.over]:
            if not (save := self.store.read_save(game_id)) or not save.over:
                continue
            if await self.database.get(RECORDS, game_id) != record_text(save.record):
                if not (match := self.store.replay(save)):
                    continue
                await self.database.write(await self.changes_to_archive(match))
            if game_id != self.store.last_played and self.store.text(GAME + game_id) == save.text:
                self.store.remove(GAME + game_id)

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
            if not (game_id in self.unsaved or self.store.text(GAME + game_id)):
                raise
        self.unsaved.pop(game_id, None)
        self.store.remove(GAME + game_id)

    def unsaved_matches(self) -> list[Match]:
        """The games that were begun, and that storage has refused."""
        return [game.match for game in self.unsaved.values() if game.match.record.moves]

    async def damaged(self) -> list[str]:
        """The texts of the saves that could not be read."""
        with suppress(OSError):
            return self.store.aside() + await self.database.texts(ASIDE)
        return self.store.aside()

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
        games: dict[str, Summary] = {}
        texts, ids = await asyncio.gather(
            self.database.texts(SUMMARIES), self.database.keys(RECORDS)
        )
        for start in range(0, len(texts), AT_A_TIME):
            if start:
                await asyncio.sleep(0)
            read = map(_read_summary, texts[start : start + AT_A_TIME])
            games |= {game.id: game for game in read if game}
        for game_id in set(ids) - games.keys():
            if match := await self.archived_match(game_id):
                games[game_id] = Summary.of(match)
                with suppress(OSError):
                    await self.database.write([(SUMMARIES, game_id, games[game_id].to_text())])
        return games | await self._with_leavers(games.values())

    async def _with_leavers(self, games: Iterable[Summary]) -> dict[str, Summary]:
        """Add who left to the summaries that earlier releases stored. It is done once for each."""
        old = [game for game in games if game.left is None and game.levels.count(None) > 1]
        if not old:
            return {}
        known = {game.id: game._replace(left=[]) for game in old}
        for text in await self.database.texts(RECORDS):
            if f'"{Leave()}"' in text:  # Few are, and only those need to be replayed.
                with suppress(ValueError):
                    game = Summary.of(Match.of(Save.read(text).record))
                    if game.id in known:
                        known[game.id] = known[game.id]._replace(left=game.left)
        with suppress(OSError):
            await self.database.write((SUMMARIES, it.id, it.to_text()) for it in known.values())
        return known

    def _store_summaries(self, *, with_finished: bool) -> dict[str, Summary]:
        """The summaries of the store's games. One under way is not replayed for its summary."""
        games, upgrades = {}, UPGRADES
        for outline in sorted(self.store.outlines(), key=lambda outline: -outline.saved):
            game_id = outline.record.id
            if not outline.begun or (outline.over and not with_finished):
                continue
            if not outline.over and (outline.totals or not upgrades):
                games[game_id] = _brief_summary(outline)
            elif (save := self.store.read_save(game_id)) and (match := self.store.replay(save)):
                games[game_id] = Summary.of(match)
                if not outline.over:
                    upgrades -= 1
                    with suppress(OSError):
                        self.store.write_save(match.record, match.game, save)
        return games | {match.record.id: Summary.of(match) for match in self.unsaved_matches()}

    async def _archived_record(self, game_id: str) -> Record | None:
        if (text := await self.database.get(RECORDS, game_id)) is None:
            return None
        try:
            return Save.read(text).record
        except NewerFormat:
            return None
        except ValueError:
            await self._set_aside(game_id, text)
            return None

    async def _set_aside(self, game_id: str, text: str) -> None:
        await self.database.write(
            [(ASIDE, new_id(), text), (RECORDS, game_id, None), (SUMMARIES, game_id, None)]
        )
        self.store.newly_set_aside += 1


def _brief_summary(outline: Outline) -> Summary:
    unplayed = Summary.of(Match.of(outline.record))
    return unplayed._replace(turn=outline.turn, totals=list(outline.totals))


def record_text(record: Record) -> str:
    return compact_json(record.to_data())
