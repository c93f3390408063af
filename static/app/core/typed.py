"""Text that is typed and not yet used. It is stored, so that neither Back nor a reload loses it."""

from typing import NamedTuple

from app.core.action import Action
from app.core.effects import Services, effect
from app.storage.settings import Setting, Settings
from yams.record import Record

TYPED = Setting[dict[str, object]]("typed", {})  # By key, the latest last.
MOST_TEXTS = 30
MOST_LETTERS = 25_000  # More than any link has, and little of the storage that games need.


class Typed(NamedTuple):
    """Where a field's text is stored, and what the field holds while there is none."""

    key: str
    default: str = ""

    def text(self, settings: Settings) -> str:
        text = settings[TYPED].get(self.key)
        return text if isinstance(text, str) else self.default


class Type(Action):
    """Change the text of a field."""

    typed: Typed
    text: str


PASTED = Typed("link")  # Every field for a friend's link shows the same text.


def typed_name(record: Record, seat: int) -> Typed:
    """Another name for a player of a stored game."""
    return Typed(f"name {seat} {record.id}", record.players[seat])


@effect
def keep_text(services: Services, typed: Typed, text: str) -> None:
    others = [entry for entry in services.settings.current[TYPED].items() if entry[0] != typed.key]
    texts = others if text == typed.default else [*others, (typed.key, text[:MOST_LETTERS])]
    services.settings.set(TYPED, dict(texts[-MOST_TEXTS:]))


@effect
def forget(services: Services, *used: Typed) -> None:
    texts, keys = services.settings.current[TYPED], {typed.key for typed in used}
    if keys & texts.keys():
        services.settings.set(TYPED, {key: text for key, text in texts.items() if key not in keys})
