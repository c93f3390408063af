"""Building markup as plain values, and writing it as HTML.

>>> print(to_html(h("button.roll", "Tom & <Ana>", disabled=False, aria_pressed=False)))
<button class="roll" aria-pressed="false">Tom &amp; &lt;Ana&gt;</button>
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from app.core.view import Child, Node

_VOID = {"br", "hr", "img", "input"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\0": "\ufffd"})

Content: TypeAlias = "Child | int | Iterable[Content]"


def h(selector: str, /, *content: Content, **attributes: object) -> Node:
    """The element `tag.class.class`. Strings are always text, never markup.

    In an attribute's name `_` stands for `-`, and a last one is dropped, as in `for_`.
    None leaves an attribute out, and so does False, except in `aria-*`.
    """
    tag, classes = _parse_selector(selector)
    written = {"class": classes} if classes else {}
    for key, value in attributes.items():
        name, is_aria = _attribute_name(key)
        if value is True:
            written[name] = "true" if is_aria else ""
        elif value is False:
            if is_aria:
                written[name] = "false"
        elif value is not None:
            written[name] = str(value)
    children: list[Child] = []
    _flatten(content, children)
    return Node(tag, written, tuple(children))


def to_html(child: Child) -> str:
    if child is None:
        return "<!---->"
    if isinstance(child, str):
        return child.translate(_ESCAPES)
    pairs = child.attributes.items()
    attributes = "".join([f' {name}="{text.translate(_ESCAPES)}"' for name, text in pairs])
    if child.tag in _VOID:
        return f"<{child.tag}{attributes}>"
    return f"<{child.tag}{attributes}>{''.join(map(to_html, child.children))}</{child.tag}>"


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


def _flatten(content: Iterable[Content], children: list[Child]) -> None:
    """Flatten content into the same nodes that a browser would parse its HTML into."""
    for item in content:
        if item is None or isinstance(item, Node):
            children.append(item)
        elif not isinstance(item, (str, int)):
            _flatten(item, children)
        elif children and isinstance(children[-1], str):
            children[-1] += str(item)
        else:
            children.append(str(item) or None)


@cache
def _parse_selector(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag, " ".join(classes)


@cache
def _attribute_name(key: str) -> tuple[str, bool]:
    return key.rstrip("_").replace("_", "-"), key.startswith("aria_")
