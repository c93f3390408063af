"""One tab's use of the journal: it saves each move, and never over another tab's."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from app.storage.journal import Journal, Page, new_id
from yams.match import Match
from yams.record import Record


class Tab:
    """Saves one tab's games. It overwrites only the journal entry that it last read or wrote."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.playing: Match | None = None
        self.unsaved: dict[str, Match] = {}  # By id: the games that could not be stored yet.
        self._bases: dict[str, Page] = {}

    def fresh(self, record: Record) -> Match:
        """A new game, with its own id, that starts now."""
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        seen = self.journal.has_seen(record.seed)
        record = replace(record, id=new_id(), started=started, seen=seen)
        return Match.of(Record.from_data(record.to_data()))  # Checks that it can be read back.

    def open(self, game_id: str) -> Match | None:
        """Load a game from the journal to play on, or None if it is missing or damaged."""
        if game_id in self.unsaved:
            return self.unsaved[game_id]
        self._bases.pop(game_id, None)
        if (page := self.journal.page(game_id)) and (match := self.journal.match(page)):
            self._bases[game_id] = page
            return match
        return None

    def stored_id(self, match: Match) -> str:
        """The id that a match is saved under: its own, unless it had to be saved as a copy."""
        base = self._bases.get(match.record.id)
        return (base or match).record.id

    def save(self, match: Match) -> Match | None:
        """Save the game in play. If another tab was quicker, give that tab's game instead."""
        before, game_id = self.playing, match.record.id
        if before and before.record.id == game_id:
            if theirs := self.catch_up():
                return theirs
            if before.record == match.record and not self.unsaved:
                return None
        elif before and not (before.record.moves and before.record.id in self.unsaved):
            self.unsaved.pop(before.record.id, None)
            self._bases.pop(before.record.id, None)
        self.playing = self.unsaved[game_id] = match
        with suppress(OSError):
            for waiting in sorted(self.unsaved.values(), key=lambda other: other is not match):
                self._write(waiting)
                del self.unsaved[waiting.record.id]
        return None

    def keep(self, match: Match) -> None:
        """Save a game that was played out of the journal, whether or not it is on the table."""
        self.open(match.record.id)
        self._write(match)

    def leave_for(self, game_id: str) -> None:
        """Note that the game in play is one that is not in the journal."""
        self.playing = None
        with suppress(OSError):
            self.journal.make_last(game_id)

    def catch_up(self) -> Match | None:
        """The game in play as another tab has changed it, or None if none has.

        If that version lacks moves made in this tab, they are saved as a separate game.
        """
        mine = self.playing
        if not mine or not (base := self._bases.get(mine.record.id)):
            return None
        if self.journal.text(base.record.id) == base.text:
            return None
        page = self.journal.page(base.record.id)
        if not page or not (theirs := self.journal.match(page)):
            return None
        if page.record == base.record:
            self._bases[mine.record.id] = page
            return None
        unseen_by_them = self.unsaved.pop(mine.record.id, None) or page.revision <= base.revision
        self._bases[page.record.id] = page
        self.playing = theirs
        if unseen_by_them and not page.record.supersedes(mine.record):
            copy = mine.noting(id=new_id(), seen=True)
            self.unsaved[copy.record.id] = copy
            self.save(theirs)
        return theirs

    def _write(self, match: Match) -> None:
        journal, base, record = self.journal, self._bases.get(match.record.id), match.record
        if base:
            record = replace(record, id=base.record.id, seen=base.record.seen)
        text = journal.text(record.id)
        was_archived = base and base.over and text is None  # Then it comes back as the same game.
        if text != (base and base.text) and not was_archived:
            # Since this tab read it, it was finished elsewhere, removed or made unreadable.
            record, base = replace(record, id=new_id(), seen=journal.has_seen(record.seed)), None
        if not base or base.record != record:
            page = Page.write(record, match.game, base.revision + 1 if base else 1)
            if record.moves and not (base and base.record.moves):
                if base and journal.has_seen(record.seed):
                    journal.note_dice_shown(record)
                journal.see(record.seed)
            journal.put(page)
            self._bases[match.record.id] = page
        if match is self.playing:
            journal.make_last(record.id)
