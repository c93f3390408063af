"""Form fields. Each has a name that is unique on its screen, and makes an action of its value."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from app.core.action import Action
from app.core.ports import File
from app.core.typed import Type, Typed
from app.core.view import Node
from app.storage.settings import NAME_LENGTH, Settings
from app.text.i18n import _
from app.ui.markup import h

T = TypeVar("T")


def text_field(name: str, text: str, send: Callable[[str], Action], **attributes: object) -> Node:
    return h("input", name=name, value=text, autocomplete="off", **attributes).on_input(send)


def name_field(name: str, text: str, send: Callable[[str], Action], **attributes: object) -> Node:
    """A field for the name of a player, or of house rules."""
    return text_field(name, text, send, maxlength=NAME_LENGTH, **attributes)


def kept_name_field(name: str, typed: Typed, settings: Settings, **attributes: object) -> Node:
    """A field for a name, which is stored as it is typed."""
    return name_field(name, typed.text(settings), partial(Type, typed), **attributes)


def paste_target(name: str, typed: Typed, settings: Settings, **attributes: object) -> Node:
    """A field whose text is stored too, and gives way to whatever is pasted."""
    text, send = typed.text(settings), partial(Type, typed)
    return text_field(name, text, send, data_replaced_by_paste=True, **attributes)


def not_saved(settings: Settings, *fields: Typed) -> Node | None:
    """A reminder, while the text in these fields is not what is in force."""
    is_changed = any(typed.text(settings) != typed.default for typed in fields)
    return h("p.small-print", _("Not saved yet.")) if is_changed else None


def file_field(name: str, accept: str, send: Callable[[File], Action]) -> Node:
    """An invisible file chooser, which a click on the label around it opens."""
    return h("input.unseen", type="file", name=name, accept=accept).on_input(send)


def slider(name: str, value: int, most: int, send: Callable[[int], Action], label: str) -> Node:
    node = h("input", type="range", name=name, max=most, value=value, aria_label=label)
    return node.on_input(lambda text: send(int(text)))


def switch(
    name: str, label: str, send: Callable[[bool], Action], *, on: bool, detail: str = ""
) -> Node:
    box = h("input", type="checkbox", role="switch", name=name, checked=on)
    return h(
        "label.switch",
        h("span", label, h("small", " ", detail) if detail else None),
        box.on_input(lambda text: send(bool(text))),
    )


def select(
    name: str, labels: Mapping[T, str], chosen: T, send: Callable[[T], Action], **attributes: object
) -> Node:
    """One of many values, in a drop-down list."""
    options = (
        h("option", label, value=str(value), selected=value == chosen)
        for value, label in labels.items()
    )
    return h("select", options, name=name, **attributes).on_input(_by_text(labels, send))


def radio_group(
    name: str, legend: str, labels: Mapping[T, str], chosen: T, send: Callable[[T], Action]
) -> Node:
    """One of a few values, side by side."""

    def radio(value: T) -> Node:
        node = h("input", type="radio", name=name, value=str(value), checked=value == chosen)
        return node.on_input(_by_text(labels, send))

    options = (h("label", radio(value), label) for value, label in labels.items())
    return h("fieldset.choice", h("legend", legend), h("div", options))


def _by_text(labels: Mapping[T, str], send: Callable[[T], Action]) -> Callable[[str], Action]:
    return lambda text: send(next(value for value in labels if str(value) == text))
