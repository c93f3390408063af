"""This tab's games: finding one to play, and the owner of the one on the table."""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from app.storage.database import COPIES, Database
from app.storage.local_game import LocalGame
from app.storage.owner import Owner, PracticeGame
from app.storage.store import GAME, ROOM, Store, new_id
from yams.match import Match, Step
from yams.record import Record

if TYPE_CHECKING:  # They are imported when first used, as the first throw needs neither.
    from app.storage.archive import Archive
    from app.storage.rooms import Rooms


class Games:
    """Finds games, and hands the steps of the open one to its owner.

    Where storage is full or blocked, it holds games in memory and `saving` is False.
    """

    def __init__(
        self,
        local_storage: MutableMapping[str, str],
        database: Database,
        *,
        load_rest: Callable[[], Awaitable[None]],
    ) -> None:
        self.store = Store(local_storage, database)
        self.unsaved: dict[str, LocalGame] = {}  # By id: the games that storage has refused.
        self._load_rest = load_rest
        self._owner: Owner | None = None
        self._kept: Owner | None = None  # The same or, in a practice, the one before it.
        self._loaded: dict[str, LocalGame] = {}  # By id: those read since a game was last opened.
        self._was_over: bool | None = None  # Of the last game on the table that is kept.
        self._rooms: Rooms | None = None
        self._archiving: asyncio.Future[None] | None = None  # asyncio keeps only a weak reference.

    async def restore(self) -> None:
        """Put back the moves that reached only the database, as when the browser was killed."""
        with suppress(OSError):
            self.store.restore(await self.store.database.texts(COPIES))

    @property
    def saving(self) -> bool:
        return not self.unsaved and (not self._rooms or self._rooms.saving)

    def take_damaged_count(self) -> int:
        """How many saves have been set aside since this was last called."""
        count, self.store.newly_set_aside = self.store.newly_set_aside, 0
        return count

    # The game on the table

    @property
    def owner(self) -> Owner:
        """The owner of the game last opened."""
        assert self._owner
        return self._owner

    def open(self, match: Match) -> Match:
        """Make this the game in play, and save it. If another tab is ahead, give its game."""
        if self._owner and self._owner.match is match:
            return match
        if match.is_shared:
            self._hand_to(self.rooms.open(match.record.id) or PracticeGame(match))
            with suppress(OSError):
                self.store.note_last_played(match.record.id)
        else:
            self._open_local(match)
        self._archive_if_due()
        return self.owner.match

    def practise(self, match: Match) -> None:
        """Make this the game in play, and never save it."""
        self._hand_to(PracticeGame(match))

    def play(self, *steps: Step) -> bool:
        """Have the owner take and save these steps. False if another tab has played on instead."""
        owner = self.owner
        if owner.catch_up():
            return False
        owner.play(*steps)
        self._archive_if_due()
        return True

    def catch_up(self) -> bool:
        """Take in what other tabs or an import have stored. True if the game in play changed."""
        if self._rooms:
            self._rooms.catch_up()
        return self.owner.catch_up()

    async def catch_up_with_archive(self) -> bool:
        """Follow a finished game that another tab has archived. True if it has changed there."""
        owner, mine = self.owner, self.owner.match
        if not isinstance(owner, LocalGame) or not mine.game.over:
            return False
        if self.store.text(GAME + owner.stored_id):
            return False
        with suppress(OSError):
            theirs = await (await self.archive()).match(mine.record.id)
            if theirs and self.owner.match is mine and theirs.record != mine.record:
                owner.match = theirs
                return True
        return False

    def _open_local(self, match: Match) -> None:
        game_id, game = match.record.id, self._loaded.get(match.record.id)
        if not game and isinstance(self._kept, LocalGame):
            game = self._kept if self._kept.match.record.id == game_id else None
        game = game or self._local_game(match)
        self._hand_to(game)
        if not game.catch_up():
            game.save(match)

    def _hand_to(self, owner: Owner) -> None:
        """Change the game in play. One that was neither begun nor saved is forgotten."""
        if self._owner and not self._owner.match.record.moves:
            self.unsaved.pop(self._owner.match.record.id, None)
        self._owner = owner
        if not isinstance(owner, PracticeGame):
            self._kept = owner
        self._loaded.clear()

    def _archive_if_due(self) -> None:
        """Archive the finished games as one ends, and again as it is left."""
        over = self.owner.match.game.over
        if over == self._was_over or isinstance(self._owner, PracticeGame):
            return
        if self._was_over is not None:
            self._archiving = asyncio.ensure_future(self._archive_finished())
        self._was_over = over

    async def _archive_finished(self) -> None:
        with suppress(OSError):  # They stay in the store until the next time.
            await (await self.archive()).archive_finished()

    # Finding a game

    def new(self, record: Record) -> Match:
        """A new game, with its own id, that starts now, or a `Refusal`."""
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        record = replace(
            record, id=new_id(), started=started, seen=self.store.has_seen(record.seed)
        )
        return Match.of(Record.from_data(record.to_data()))  # Checks that it can be read back.

    async def last_played(self) -> Match | None:
        last = self.store.last_played
        return (await self._load_shared(last) or self.load_local(last)) if last else None

    async def load(self, game_id: str) -> Match | None:
        """A stored game, to play on."""
        if match := await self._load_shared(game_id) or self.load_local(game_id):
            return match
        with suppress(OSError):
            return await (await self.archive()).match(game_id)
        return None

    def load_local(self, game_id: str) -> Match | None:
        """A game of this device that is not yet archived, unless it is missing or damaged."""
        self._loaded.pop(game_id, None)
        if not (game := self.unsaved.get(game_id) or self._read(game_id)):
            return None
        self._loaded[game_id] = game
        return game.match

    async def resume_or_begin(self, offer: Record) -> Match:
        """The solo game with the rules and seed of `offer`: the one under way, or a new one."""
        match = await self._under_way(offer) or self.new(offer)
        return match.noting(rivals=match.record.with_rivals(*offer.rivals).rivals)

    async def archive(self) -> "Archive":
        """Every game, finished or not. An OSError means that its code could not be fetched."""
        await self._load_rest()
        from app.storage.archive import Archive

        return Archive(self.store, self.unsaved)

    def _read(self, game_id: str) -> LocalGame | None:
        if (save := self.store.read_save(game_id)) and (match := self.store.replay(save)):
            return LocalGame(match, save, self.store, self.unsaved)
        return None

    def _local_game(self, match: Match) -> LocalGame:
        """An owner for a game that is not in the store."""
        return self.unsaved.get(match.record.id) or LocalGame(match, None, self.store, self.unsaved)

    async def _under_way(self, offer: Record) -> Match | None:
        seed, setup = offer.seed, (offer.rules, offer.seed)

        def is_wanted(record: Record) -> bool:
            return len(record.players) == 1 and (record.rules, record.seed) == setup

        saves = sorted(self.store.outlines(), key=lambda save: (not save.begun, -save.saved))
        matches = [game.match for game in self.unsaved.values()]
        records = [match.record for match in matches if not match.game.over]
        records += [save.record for save in saves if not save.over]
        ids = [record.id for record in records if is_wanted(record)]
        if not ids and self.store.has_seen(seed):  # It may have been imported.
            with suppress(OSError):
                games = (await (await self.archive()).listing()).games
                ids = [game.id for game in games if game.seed == seed and not game.over]
        for game_id in ids:
            if (match := await self.load(game_id)) and is_wanted(match.record):
                return match
        return None

    # Games on separate phones

    @property
    def rooms(self) -> "Rooms":
        """The games on separate phones. They are there once `load_rest` has been awaited."""
        if not self._rooms:
            from app.storage.rooms import Rooms

            self._rooms = Rooms(self.store, file=self._file, ended=self._take_over)
        return self._rooms

    async def _load_shared(self, game_id: str) -> Match | None:
        """The game with this id, if it is under way on separate phones."""
        if self._rooms or self.store.text(ROOM + game_id) is not None:
            with suppress(OSError):
                await self._load_rest()
                if (game := self.rooms.open(game_id)) and not (game.room.over or game.room.deleted):
                    return game.match
        return None

    def _file(self, match: Match) -> None:
        """Save the finished game of a room like any other, or raise an OSError."""
        (self._read(match.record.id) or self._local_game(match)).write(match)

    def _take_over(self, ended: Owner) -> None:
        """If the game in play is this one, which has ended in its room, make it a local game."""
        if ended is self._owner:
            self.load_local(ended.match.record.id)
            self._open_local(ended.match)
            self._archive_if_due()
