"""Markup as plain values, which compare equal when they would look the same.

>>> print(h("button.roll", "Tom & <Ana>", data_action="roll", disabled=False, aria_pressed=False))
<button class="roll" data-action="roll" aria-pressed="false">Tom &amp; &lt;Ana&gt;</button>
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

_VOID = {"br", "hr", "img", "input"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\0": "\ufffd"})


class Node(NamedTuple):
    """An element. A child of None holds a place, so that its siblings keep theirs."""

    tag: str
    attributes: dict[str, str]
    children: tuple["Child", ...]

    def __str__(self) -> str:
        pairs = self.attributes.items()
        attributes = "".join([f' {name}="{text.translate(_ESCAPES)}"' for name, text in pairs])
        if self.tag in _VOID:
            return f"<{self.tag}{attributes}>"
        return f"<{self.tag}{attributes}>{''.join(map(to_html, self.children))}</{self.tag}>"


Child: TypeAlias = Node | str | None
Content: TypeAlias = "Child | int | Iterable[Content]"


def h(selector: str, /, *content: Content, **attributes: object) -> Node:
    """The element `tag.class.class`. Strings are always text, never markup.

    In an attribute's name `_` stands for `-`, and a last one is dropped, as in `for_`.
    None leaves an attribute out, and so does False but in `aria-*`.
    """
    tag, classes = _parse(selector)
    spelt = {"class": classes} if classes else {}
    for key, value in attributes.items():
        name, is_aria = _spell(key)
        if isinstance(value, bool):
            if is_aria or value:
                spelt[name] = str(value).lower() if is_aria else ""
        elif value is not None:
            spelt[name] = str(value)
    children: list[Child] = []
    _gather(content, children)
    return Node(tag, spelt, tuple(children))


def to_html(child: Child) -> str:
    if child is None:
        return "<!---->"
    return child.translate(_ESCAPES) if isinstance(child, str) else str(child)


def text_of(child: Child) -> str:
    """What a screen reader would read.

    >>> text_of(h("p", "Hold", h("span", role="img", aria_label="6, 6"), h("i", aria_hidden=True)))
    'Hold 6, 6'
    """
    if not isinstance(child, Node):
        return (child or "").strip()
    if child.tag == "button" or child.attributes.get("aria-hidden") == "true":
        return ""
    return child.attributes.get("aria-label") or " ".join(
        filter(None, map(text_of, child.children))
    )


def _gather(content: Iterable[Content], children: list[Child]) -> None:
    """Flatten content into the very nodes that a browser would parse its HTML into."""
    for item in content:
        if item is None or isinstance(item, Node):
            children.append(item)
        elif not isinstance(item, str | int):
            _gather(item, children)
        elif children and isinstance(children[-1], str):
            children[-1] += str(item)
        else:
            children.append(str(item) or None)


@cache
def _parse(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag, " ".join(classes)


@cache
def _spell(key: str) -> tuple[str, bool]:
    return key.rstrip("_").replace("_", "-"), key.startswith("aria_")
