"""The small things that the table and every screen are made of."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import takewhile
from typing import Literal

from app.core.action import Action
from app.core.view import Node
from app.text.i18n import _
from app.ui.markup import Content, h
from yams.order import places_by

SHORT_NAME = 3  # Letters that fit over the narrowest column of a sheet.


@cache
def icon(name: str) -> Node:
    """A drawing from `styles/icons.css`. Screen readers skip it, so its control needs a label."""
    return h(f"span.icon.i-{name}", aria_hidden=True)


def screen_reader_text(text: str) -> Node:
    return h("span.unseen", text)


def player_name(name: str, among: Sequence[str]) -> Node:
    """A name that still differs from the others when it is cut short to fit.

    The start that it shares with another is a part of its own, and is cut first.
    """
    others = [other for other in among if other != name]
    starts = (name[:end] for end in range(1, len(name) + 1))
    shared = len(list(takewhile(lambda it: any(other.startswith(it) for other in others), starts)))
    parts = [name[:shared], name[shared:]] if 1 < shared < len(name) else [name]
    are_short = all(len(it) <= SHORT_NAME for it in among)
    return h("bdi.player-name", (h("span", part) for part in parts), data_short=are_short)


def ranking(
    names: Sequence[str],
    totals: Sequence[int],
    absent: Collection[int] = (),
    served: int | None = None,
) -> Node:
    """The names, from the winner down. Equal totals share a place; the absent have none."""
    places = places_by(totals, absent, served)
    rows = (
        h(
            "li",
            h("span.place", "–" if index in absent else places[index]),
            screen_reader_text(". "),
            player_name(names[index], names),
            screen_reader_text(", "),
            [h("small", _("served")), screen_reader_text(", ")] if index == served else None,
            h("b", totals[index]),
            screen_reader_text(", " + _("left")) if index in absent else None,
            data_won=places[index] == 1,
        )
        for index in sorted(range(len(names)), key=places.__getitem__)
    )
    return h("ol.ranking", rows)


def button(
    action: Action,
    *content: Content,
    kind: Literal["", "primary", "quiet", "danger"] = "",
    **attributes: object,
) -> Node:
    selector = f"button.button.{kind}" if kind else "button.button"
    return h(selector, content, type="button", **attributes).on_click(action)


def icon_button(action: Action, name: str, label: str, **attributes: object) -> Node:
    return h(
        "button.icon-button", icon(name), type="button", aria_label=label, title=label, **attributes
    ).on_click(action)


def entry(
    action: Action, picture: Node, label: str, detail: str = "", **attributes: object
) -> Node:
    """A row of a list of choices, with a line of detail under its label."""
    words = h("span.words", label, " ", h("small", detail) if detail else None)
    return h("button.entry", picture, words, type="button", **attributes).on_click(action)


def main_button(action: Action, label: str, detail: str = "", *, enabled: bool = True) -> Node:
    """The big button under the thumb."""
    return h(
        "button.big",
        h("b", label),
        " ",
        h("small", detail) if detail else None,
        type="button",
        aria_label=f"{label}, {detail}" if detail else None,
        disabled=not enabled,
    ).on_click(action)


def side_button(
    action: Action, icon_name: str, label: str, *, enabled: bool = True, pressed: bool | None = None
) -> Node:
    """A button on either side of the main one."""
    node = h(
        "button.side",
        icon(icon_name),
        label,
        type="button",
        disabled=not enabled,
        aria_pressed=pressed,
    )
    return node.on_click(action)


@cache
def pips(face: int) -> Node:
    """The picture of a die, as large as the text around it."""
    return h(f"span.pips.face-{face}", aria_hidden=True)


def inline_dice(dice: Iterable[int]) -> Node:
    """Pictures of dice in a line of text."""
    faces = list(dice)
    return h("span.pictured", map(pips, faces), role="img", aria_label=", ".join(map(str, faces)))


def note(*content: Content, dismiss: Action | None = None, kind: str = "plain") -> Node:
    """A card on the table, with a cross if it can be dismissed."""
    cross = icon_button(dismiss, "close", _("Dismiss")) if dismiss else None
    return h(f"div.note.{kind}", h("div.note-text", content), cross)


def progress(label: str, done: int = 0, whole: int = 0) -> Node:
    bar = h("progress", value=done if whole else None, max=whole or None)
    return h("label.field.waiting", label, bar)
