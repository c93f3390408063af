"""Saving the game in play, and finding one to play on."""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from app.storage.database import COPIES, Database
from app.storage.journal import Journal
from app.storage.mirror import ROOM, MirroredStorage
from app.storage.tab import Tab
from yams.match import Match
from yams.record import Record
from yams.together.match import SharedMatch

if TYPE_CHECKING:  # They are imported when first used, as the first throw needs neither.
    from app.storage.archive import Archive
    from app.storage.rooms import RoomStore


class GameStore:
    """The journal of games under way and, on request, the archive of all games.

    Where storage is full or blocked, it holds games in memory and `saving` is False.
    """

    def __init__(
        self,
        local_storage: MutableMapping[str, str],
        database: Database,
        *,
        load_rest: Callable[[], Awaitable[None]],
    ) -> None:
        self.on_room_change: Callable[[], None] = lambda: None
        self._storage = MirroredStorage(local_storage, database)
        self._journal = Journal(self._storage)
        self._tab = Tab(self._journal)
        self._database = database
        self._load_rest = load_rest
        self._archive: Archive | None = None
        self._rooms: RoomStore | None = None
        self._shared_id = ""  # Of the game in play, while it is on separate phones.
        self._archiving: asyncio.Future[None] | None = None

    async def restore(self) -> None:
        """Put back the moves that reached only the database, as when the browser was killed."""
        with suppress(OSError):
            copies = await self._database.texts(COPIES)
            self._journal.restore(copies)
            for room_id in self._storage.restore_rooms(copies):
                self._journal.make_last(room_id)

    @property
    def saving(self) -> bool:
        return not self._tab.unsaved and (not self._rooms or self._rooms.saving)

    @property
    def rooms(self) -> "RoomStore":
        """The games on separate phones. It is there once `load_rest` has been awaited."""
        if not self._rooms:
            from app.storage.rooms import RoomStore

            self._rooms = RoomStore(self._storage, self._database, self._tab, self._report_room)
        return self._rooms

    def _report_room(self) -> None:
        self.on_room_change()

    def take_damaged_count(self) -> int:
        """How many saves have been set aside since this was last called."""
        count, self._journal.newly_set_aside = self._journal.newly_set_aside, 0
        return count

    def new(self, record: Record) -> Match:
        """A new game that starts now. A `Refusal` says why it cannot be played."""
        return self._tab.fresh(record)

    def save(self, match: Match) -> Match | None:
        """Save the game in play. If another tab was quicker, give that tab's game instead."""
        game_id, was_shared = match.record.id, self._shared_id == match.record.id
        self._shared_id = game_id if isinstance(match, SharedMatch) else ""
        if self._shared_id:
            if not was_shared:
                self._tab.leave_for(game_id)
            self.rooms.play(match)
            return None
        if was_shared:  # It has just ended, and its room has put it in the journal.
            self._tab.open(game_id)
        before = self._tab.playing
        theirs = self._tab.save(match)
        if before and before.game.over != match.game.over:
            self._archiving = asyncio.ensure_future(self._archive_finished())
        return theirs

    def catch_up(self) -> Match | None:
        """The game in play, if another tab or an import has changed it."""
        if self._rooms:
            self._rooms.catch_up()
        return self._tab.catch_up()

    async def catch_up_with_archive(self) -> Match | None:
        """The same for a finished game that another tab has moved out of the journal."""
        mine = self._tab.playing
        if not mine or not mine.game.over or self._journal.text(self._tab.stored_id(mine)):
            return None
        with suppress(OSError):
            theirs = await (await self.archive()).match(mine.record.id)
            if theirs and self._tab.playing is mine and theirs.record != mine.record:
                self._tab.playing = theirs
                return theirs
        return None

    def has_seen(self, seed: str) -> bool:
        """Whether a game on these dice has been begun here, even one since deleted."""
        return self._journal.has_seen(seed)

    async def last_played(self) -> Match | None:
        last = self._journal.last
        return (await self._shared(last) or self._tab.open(last)) if last else None

    async def load(self, game_id: str) -> Match | None:
        """A stored game, to play on."""
        if match := await self._shared(game_id) or self._tab.open(game_id):
            return match
        with suppress(OSError):
            return await (await self.archive()).match(game_id)
        return None

    async def resume_or_begin(self, offer: Record) -> Match:
        """The solo game with the rules and seed of `offer`: the one under way, or a new one."""
        match = await self._under_way(offer) or self.new(offer)
        return replace(match, record=match.record.with_rivals(*offer.rivals))

    async def archive(self) -> "Archive":
        """Every game. An OSError means that its code could not be fetched."""
        await self._load_rest()
        from app.storage.archive import Archive

        self._archive = self._archive or Archive(self._tab, self._database)
        return self._archive

    async def _shared(self, game_id: str) -> Match | None:
        """The game with this id, if it is under way on separate phones."""
        with suppress(OSError):
            if self._rooms or ROOM + game_id in self._storage:
                await self._load_rest()
                if (kept := self.rooms.open(game_id)) and not kept.room.over:
                    return kept.room.match
        return None

    async def _under_way(self, offer: Record) -> Match | None:
        seed, setup = offer.seed, (offer.rules, offer.seed)

        def is_wanted(record: Record) -> bool:
            return len(record.players) == 1 and (record.rules, record.seed) == setup

        saves = sorted(self._journal.outlines(), key=lambda it: (not it.begun, -it.saved))
        records = [match.record for match in self._tab.unsaved.values() if not match.game.over]
        records += [save.record for save in saves if not save.over]
        ids = [record.id for record in records if is_wanted(record)]
        if not ids and self._journal.has_seen(seed):  # It may have been imported.
            with suppress(OSError):
                games = (await (await self.archive()).listing()).games
                ids = [game.id for game in games if game.seed == seed and not game.over]
        for game_id in ids:
            if (match := await self.load(game_id)) and is_wanted(match.record):
                return match
        return None

    async def _archive_finished(self) -> None:
        with suppress(OSError):  # They stay in the journal until the next time.
            await (await self.archive()).archive_finished()
