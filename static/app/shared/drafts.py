"""The sheets that were edited and not saved, each with the name that was typed for it."""

from contextlib import suppress
from typing import NamedTuple

from app.storage.settings import Setting, Settings, SettingsStore
from app.text.i18n import cached_once
from yams.errors import Refusal
from yams.rules import GAMES, Rules

DRAFTS = Setting[list[object]]("drafts", [])  # The oldest first.
ONLY_DRAFT = Setting[dict[str, object]]("draft", {})  # From before there could be several.


class StoredDraft(NamedTuple):
    """An entry of `DRAFTS`."""

    rules: Rules
    name: str

    def to_data(self) -> dict[str, object]:
        return {"sheet": self.rules.to_dict(), "name": self.name}


@cached_once
def draft_names(settings: Settings) -> dict[Rules, str]:
    """Each draft's name, by its rules. Any that this release cannot read are skipped."""
    return dict(filter(None, map(_read, _entries(settings))))


def replace_draft(store: SettingsStore, old: StoredDraft, new: StoredDraft | None) -> None:
    """Store `new`, if any, in place of `old`. Every other draft stays, another tab's too."""
    entries = _entries(store.latest())
    with suppress(ValueError):
        entries.remove(old.to_data())
    _store(store, [*entries, new.to_data()] if new else entries)


def add_drafts(store: SettingsStore, others: Settings) -> None:
    """Take the drafts of another device's settings, beside those here."""
    ours = _entries(store.latest())
    if added := [entry for entry in _entries(others) if entry not in ours]:
        _store(store, [*added, *ours])


def _entries(settings: Settings) -> list[object]:
    with suppress(Refusal):
        rules = Rules.from_dict(settings[ONLY_DRAFT])
        only = StoredDraft(rules, "" if rules.name in GAMES else rules.name)
        return [only.to_data(), *settings[DRAFTS]]
    return list(settings[DRAFTS])


def _store(store: SettingsStore, entries: list[object]) -> None:
    store.change({DRAFTS.key: entries, ONLY_DRAFT.key: {}})


def _read(entry: object) -> StoredDraft | None:
    with suppress(Refusal):
        match entry:
            case {"sheet": sheet, "name": str(name)}:
                return StoredDraft(Rules.from_dict(sheet), name)
    return None
