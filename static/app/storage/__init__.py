"""Where the page keeps its games. See docs/saves.md."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

import js
from pyodide.ffi import create_proxy

from app import assets
from app.storage.database import COPIES, Database, as_os_error
from app.storage.shelf import LocalShelf
from yams.history.journal import Journal
from yams.history.tab import Tab
from yams.match import Match
from yams.record import Record

if TYPE_CHECKING:
    from app.storage.archive import Archive


class Listener(Protocol):
    """Whoever shows the game."""

    def saving_changed(self) -> None: ...

    def changed_elsewhere(self, match: Match) -> None:
        """Another tab has moved this game on. It may be called from within `save`."""

    def set_aside(self, count: int) -> None: ...


async def open_store(listener: Listener) -> "Store":
    """The store. Where storage is blocked it opens all the same, and holds games in memory."""
    database = Database()
    journal = Journal(LocalShelf(database))
    with suppress(OSError):
        journal.restore(await database.texts(COPIES))
    store = Store(Tab(journal), database, listener)
    catch_up = create_proxy(lambda _event: store.catch_up())
    for event in ("storage", "pageshow", "focus"):  # A tab that sleeps may miss the first.
        js.addEventListener(event, catch_up)
    return store


class Store:
    """The journal for games under way and, once the page has more than started, the archive."""

    def __init__(self, tab: Tab, database: Database, listener: Listener) -> None:
        self.tab = tab
        self.saving = True
        self._database = database
        self._listener = listener
        self._archive: Archive | None = None
        self._filing: asyncio.Future[None] | None = None
        self._asked_to_persist = False

    def fresh(self, record: Record) -> Match:
        """Begin a new game. A `Refusal` says why it cannot be played."""
        return self.tab.fresh(record)

    def save(self, match: Match) -> None:
        """Save the game in play. One without an id is practice, and is not kept."""
        if not match.record.id:
            return
        before = self.tab.playing
        theirs = self.tab.save(match)
        if before and before.game.over != match.game.over:
            self._filing = asyncio.ensure_future(self._file_finished())
        if not self._asked_to_persist and match.game.sheets[0].points:
            self._ask_to_persist()
        self.report(theirs)

    async def last_played(self) -> Match | None:
        last = self.tab.journal.last
        match = self.tab.open(last) if last else None
        self.report()
        return match

    async def take_up(self, offer: Record) -> Match:
        """The solo game offered: resumed if it is under way, else begun."""
        match = await self._under_way(offer) or self.fresh(offer)
        return match.noting(rival=offer.rival or match.record.rival)

    async def _under_way(self, offer: Record) -> Match | None:
        seed, setup = offer.seed, (offer.rules, offer.options, offer.seed)

        def is_wanted(record: Record) -> bool:
            return len(record.players) == 1 and (record.rules, record.options, record.seed) == setup

        journal = self.tab.journal
        pages = sorted(journal.pages(), key=lambda page: (not page.record.moves, -page.saved))
        records = [match.record for match in self.tab.unsaved.values() if not match.game.over]
        records += [page.record for page in pages if not page.over]
        ids = [record.id for record in records if is_wanted(record)]
        if not ids and journal.has_seen(seed):  # It may have been imported.
            with suppress(OSError):
                games = await (await self.archive()).summaries()
                ids = [game.id for game in games if game.seed == seed and not game.over]
        for game_id in ids:
            if (match := await self.load(game_id)) and is_wanted(match.record):
                return match
        self.report()
        return None

    async def load(self, game_id: str) -> Match | None:
        """A game to play on."""
        match = self.tab.open(game_id)
        if not match:
            with suppress(OSError):
                match = await (await self.archive()).match(game_id)
        self.report()
        return match

    async def archive(self) -> "Archive":
        """Every game. An OSError means that the rest of the page could not be fetched."""
        await assets.load_rest()
        from app.storage.archive import Archive

        self._archive = self._archive or Archive(self, self._database)
        return self._archive

    def catch_up(self) -> None:
        self.report(self.tab.catch_up())

    def report(self, theirs: Match | None = None) -> None:
        """Tell the listener what has changed."""
        journal = self.tab.journal
        if count := journal.newly_set_aside:
            journal.newly_set_aside = 0
            self._listener.set_aside(count)
        if self.saving != (saving := not self.tab.unsaved):
            self.saving = saving
            self._listener.saving_changed()
        if theirs:
            self._listener.changed_elsewhere(theirs)

    async def _file_finished(self) -> None:
        with suppress(OSError):  # They stay in the journal until the next time.
            await (await self.archive()).file_finished()

    def _ask_to_persist(self) -> None:
        self._asked_to_persist = True
        with suppress(OSError), as_os_error():
            js.navigator.storage.persist().catch(lambda _error: None)
