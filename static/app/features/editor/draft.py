"""The sheet being edited, which all of the editor's screens show a part of."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self, TypeVar

from app.core.value import Value
from app.core.view import Node
from app.features.editor.actions import Kind, MovePart, Path, SetValue, TypeLabel, TypeNumber
from app.features.editor.edits import with_value
from app.shared.drafts import StoredDraft
from app.text.i18n import _
from app.ui.fields import name_field, radio_group, select, switch, text_field
from app.ui.markup import h
from yams.rules import GAMES, Rules

T = TypeVar("T")


class Typing(NamedTuple):
    """The field last typed in, its text, and the draft as it was before the first key."""

    path: Path
    text: str
    before: "Draft"


class Draft(Value):
    """A sheet that can always be played, and how it came to be. It draws its own fields."""

    rules: Rules = GAMES["yams"]
    earlier: tuple[Rules, ...] = ()  # For Undo, the oldest first.
    name: str = ""  # As typed.
    at: int = 0  # The index of the box or column being edited.
    typing: Typing | None = None

    @property
    def stored(self) -> StoredDraft:
        return StoredDraft(self.rules, self.name)

    def changed_to(self, rules: Rules) -> Self:
        earlier = self.earlier if rules is self.rules else (*self.earlier, self.rules)
        return replace(self, rules=rules, earlier=earlier, typing=None)

    def typed(self, path: Path, text: str, value: object) -> "Draft":
        """The draft with a field's text and its value or, given None, the value that it had.

        Each key starts from before the first, so all of them are one step of Undo.
        """
        typing = self.typing
        before = typing.before if typing and typing.path == path else replace(self, typing=None)
        rules = before.rules if value is None else with_value(before.rules, path, value)
        return replace(before.changed_to(rules), typing=Typing(path, text, before))

    def number(self, label: str, path: Path, value: int, least: int = 0) -> Node:
        """A field for a number. While it is empty, the number in force shows faintly."""
        text, send = self._text(path, str(value)), partial(TypeNumber, path, least)
        field = text_field(
            field_name(path),
            text,
            send,
            placeholder=value,
            inputmode="numeric",
            maxlength=3,
            size=3,
        )
        return h("label.field.inline.number", label, field)

    def label(self, path: Path, label: str, default: str) -> Node:
        text, send = self._text(path, label), partial(TypeLabel, path)
        field = name_field(field_name(path), text, send, placeholder=default)
        return h("label.field.inline", _("Name"), field)

    def place(self, kind: Kind, names: list[str]) -> Node | None:
        """Where the part being edited stands, among those with these names."""
        others = (name for at, name in enumerate(names) if at != self.at)
        places = [_("First"), *(_("After {part}", part=name) for name in others)]
        field = select("place", dict(enumerate(places)), self.at, partial(MovePart, kind))
        return h("label.field.inline", _("Place"), field) if names[1:] else None

    def _text(self, path: Path, otherwise: str) -> str:
        return self.typing.text if self.typing and self.typing.path == path else otherwise


def field_name(path: Path) -> str:
    return " ".join(map(str, path))


def radios(legend: str, path: Path, labels: Mapping[T, str], chosen: T) -> Node:
    return radio_group(field_name(path), legend, labels, chosen, partial(SetValue, path))


def options(label: str, path: Path, labels: Mapping[T, str], chosen: T) -> Node:
    field = select(field_name(path), labels, chosen, partial(SetValue, path))
    return h("label.field.inline", label, field)


def toggle(
    label: str, path: Path, value: object, otherwise: object = None, *, on: bool, detail: str = ""
) -> Node:
    """A switch that sets `value` or, turned off, `otherwise`."""

    def send(is_on: bool) -> SetValue:
        return SetValue(path, value if is_on else otherwise)

    return switch(f"{field_name(path)}?", label, send, on=on, detail=detail)
