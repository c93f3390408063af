"""The owner of a game that is played on this device alone."""

from contextlib import suppress
from dataclasses import replace

from app.storage.saves import Save
from app.storage.store import GAME, Store, new_id
from yams.match import Match, Step
from yams.record import Record


class LocalGame:
    """Saves each step, and only over the save that it last read or wrote: never another tab's."""

    def __init__(
        self, match: Match, base: Save | None, store: Store, unsaved: dict[str, "LocalGame"]
    ) -> None:
        """`base` is the save that `match` comes from. `unsaved` has, by id, the games refused."""
        self.match = match
        self._base = base
        self._store = store
        self._unsaved = unsaved

    @property
    def stored_id(self) -> str:
        """The id that the game is saved under: its own, unless it had to be saved as a copy."""
        return (self._base or self.match).record.id

    def play(self, *steps: Step) -> None:
        self.save(self.match.take(*steps))

    def save(self, match: Match) -> None:
        """Go on to `match`, as the game last played. What storage refused before is tried again."""
        try:
            self.write(match)
            self._store.note_last_played(self.stored_id)
        except OSError:
            self.match, self._unsaved[match.record.id] = match, self
            return
        if self._unsaved:
            with suppress(OSError):
                for other in list(self._unsaved.values()):
                    other.write(other.match)

    def write(self, match: Match) -> None:
        """Store `match` as this game's next revision, or raise an OSError."""
        store, base, record = self._store, self._base, match.record
        if base and (base.record.id, base.record.seen) != (record.id, record.seen):
            record = replace(record, id=base.record.id, seen=base.record.seen)
        text = store.text(GAME + record.id)
        was_archived = base and base.over and text is None  # Then it comes back as the same game.
        if text != (base and base.text) and not was_archived:
            # Since this tab read it, it was finished elsewhere, removed or made unreadable.
            record, base = replace(record, id=new_id(), seen=store.has_seen(record.seed)), None
        if not base or base.record != record:
            if record.moves and not (base and base.record.moves):
                if base and store.has_seen(record.seed):
                    self._mark_games_on_same_dice(record)
                store.note_seen(record.seed)
            self._base = store.write_save(record, match.game, base)
        self.match = match
        self._unsaved.pop(match.record.id, None)

    def catch_up(self) -> bool:
        """Follow another tab's save. If that lacks moves made here, they become a separate game."""
        store, base, mine = self._store, self._base, self.match
        if not base or store.changed_text(GAME + base.record.id, base.text) is None:
            return False
        if not (save := store.read_save(base.record.id)) or not (theirs := store.replay(save)):
            return False
        self._base = save
        if save.record == base.record:
            return False
        unseen_by_them = self._unsaved.pop(mine.record.id, None) or save.revision <= base.revision
        self.match = theirs
        if unseen_by_them and not save.record.supersedes(mine.record):
            copy = mine.noting(id=new_id(), seen=True)
            self._unsaved[copy.record.id] = waiting = LocalGame(copy, None, store, self._unsaved)
            with suppress(OSError):
                waiting.write(copy)
        return True

    def _mark_games_on_same_dice(self, record: Record) -> None:
        """Mark the other games on this seed, whose dice to come this one is about to show."""
        store = self._store
        begun = [outline.record for outline in store.outlines() if outline.begun]
        ids = {other.id for other in begun if other.seed == record.seed} - {record.id}
        for save in filter(None, map(store.read_save, ids)):
            if match := store.replay(save):
                marked = match.noting(final=True) if save.over else match.noting(helped=True)
                store.write_save(marked.record, marked.game, save)
