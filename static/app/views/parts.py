"""The small things that the table and every screen are made of."""

from collections.abc import Iterable, Mapping
from functools import cache

from app.i18n import _
from app.markup import Content, Node, h


@cache
def icon(name: str) -> Node:
    """A drawing from `styles/icons.css`. It says nothing: give its control a name."""
    return h(f"span.icon.i-{name}", aria_hidden=True)


def unseen(text: str) -> Node:
    """Text for screen readers alone."""
    return h("span.unseen", text)


def button(action: str, *content: Content, kind: str = "", **attributes: object) -> Node:
    """A button that calls `on_ACTION`, with its `data_arg` if it has one.

    Its `kind` may be "primary", "quiet" or "danger".
    """
    selector = f"button.button.{kind}" if kind else "button.button"
    return h(selector, content, type="button", data_action=action, **attributes)


def icon_button(action: str, name: str, label: str, **attributes: object) -> Node:
    return h(
        "button.icon-button",
        icon(name),
        type="button",
        data_action=action,
        aria_label=label,
        title=label,
        **attributes,
    )


@cache
def pips(face: int) -> Node:
    """The picture of a die, as large as the text around it."""
    return h(f"span.pips.face-{face}", aria_hidden=True)


def pictured(dice: Iterable[int]) -> Node:
    """Dice in a line of text."""
    faces = list(dice)
    return h("span.pictured", map(pips, faces), role="img", aria_label=", ".join(map(str, faces)))


def note(*content: Content, dismiss: str = "", arg: str | None = None, kind: str = "plain") -> Node:
    """A card on the table. Its cross, if it has one, calls the action `dismiss` with `arg`."""
    cross = icon_button(dismiss, "close", _("Dismiss"), data_arg=arg) if dismiss else None
    return h(f"div.note.{kind}", h("div.note-text", content), cross)


def select(name: str, labels: Mapping[str, str], chosen: str, **attributes: object) -> Node:
    """One of many values. A screen hears of it in `changed`."""
    options = (
        h("option", label, value=value, selected=value == chosen) for value, label in labels.items()
    )
    return h("select", options, name=name, **attributes)


def progress(label: str, done: int = 0, whole: int = 0) -> Node:
    bar = h("progress", value=done if whole else None, max=whole or None)
    return h("label.field.waiting", label, bar)


def switch(name: str, label: str, *, on: bool, detail: str = "") -> Node:
    """A setting that is on or off. A screen hears of it in `changed`."""
    return h(
        "label.switch",
        h("span", label, h("small", " ", detail) if detail else None),
        h("input", type="checkbox", role="switch", name=name, checked=on),
    )


def choice(name: str, legend: str, labels: Mapping[str, str], chosen: str) -> Node:
    """One of a few values, side by side. A screen hears of it in `changed`."""
    options = (
        h("label", h("input", type="radio", name=name, value=value, checked=value == chosen), label)
        for value, label in labels.items()
    )
    return h("fieldset.choice", h("legend", legend), h("div", options))
