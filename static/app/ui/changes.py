"""What must be changed in a document that shows one node, to make it show another.

`static/boot/runtime/patch.js` makes the changes.

>>> from app.ui.markup import h
>>> changes(h("p", h("b", "Ana"), id="a"), h("p", h("b", "Bo"), h("br"), lang="hr"))
{'children': [(0, {'children': [(0, 'Bo')]})], 'append': '<br>', 'set': {'id': None, 'lang': 'hr'}}
"""

from typing import TypeAlias, TypedDict

from app.core.view import Child, Node
from app.ui.markup import to_html


class Edit(TypedDict, total=False):
    """The changes to one node, in the order to make them."""

    replace: str  # With this HTML.
    children: list[tuple[int, "Change"]]  # Those that change, by their indexes.
    truncate: int  # To this many children.
    append: str  # This HTML.
    set: dict[str, str | None]  # These attributes. None removes one.


Change: TypeAlias = Edit | str  # A string is the new text of a text node.


def changes(old: Child, new: Child) -> Change:
    if isinstance(old, str) and isinstance(new, str):
        return new
    if not (isinstance(old, Node) and isinstance(new, Node) and _same_element(old, new)):
        return {"replace": to_html(new)}
    edit: Edit = {}
    pairs = enumerate(zip(old.children, new.children, strict=False))
    inner = [(at, changes(was, now)) for at, (was, now) in pairs if was is not now and was != now]
    if inner:
        edit["children"] = inner
    if len(new.children) < len(old.children):
        edit["truncate"] = len(new.children)
    elif added := new.children[len(old.children) :]:
        edit["append"] = "".join(map(to_html, added))
    if old.attributes != new.attributes:
        removed = dict.fromkeys(old.attributes.keys() - new.attributes.keys())
        edit["set"] = removed | dict(new.attributes.items() - old.attributes.items())
    return edit


def _same_element(old: Node, new: Node) -> bool:
    """A new `data-key` asks for a new element, which starts its animation again."""
    return old.tag == new.tag and old.attributes.get("data-key") == new.attributes.get("data-key")
