"""What must be changed in a document that shows one node, to make it show another.

>>> from app.ui.markup import h
>>> changes(h("p", h("b", "Ana"), id="a"), h("p", h("b", "Bo"), h("br"), lang="hr"))
[('text', (0, 0), 'Bo'), ('append', (), '<br>'), ('attributes', (), {'id': None, 'lang': 'hr'})]
"""

from typing import Literal, TypeAlias

from app.core.view import Child, Node
from app.ui.markup import to_html

Path: TypeAlias = tuple[int, ...]  # The index of each child on the way down from the root.
Kind: TypeAlias = Literal["text", "replace", "append", "truncate", "attributes"]
Change: TypeAlias = tuple[Kind, Path, object]


def changes(old: Node, new: Node) -> list[Change]:
    """The changes in the order to make them. `static/boot/runtime/patch.js` makes them."""
    found: list[Change] = []
    _compare(old, new, (), found)
    return found


def _compare(old: Child, new: Child, path: Path, found: list[Change]) -> None:
    if isinstance(old, str) and isinstance(new, str):
        found.append(("text", path, new))
        return
    if not (isinstance(old, Node) and isinstance(new, Node) and _same_element(old, new)):
        found.append(("replace", path, to_html(new)))
        return
    for index, (was, now) in enumerate(zip(old.children, new.children, strict=False)):
        if was is not now and was != now:
            _compare(was, now, (*path, index), found)
    if len(new.children) < len(old.children):
        found.append(("truncate", path, len(new.children)))
    elif added := new.children[len(old.children) :]:
        found.append(("append", path, "".join(map(to_html, added))))
    if old.attributes != new.attributes:
        removed = dict.fromkeys(old.attributes.keys() - new.attributes.keys())
        changed = dict(new.attributes.items() - old.attributes.items())
        found.append(("attributes", path, removed | changed))


def _same_element(old: Node, new: Node) -> bool:
    """A new `data-key` asks for a new element, which starts its animation again."""
    return old.tag == new.tag and old.attributes.get("data-key") == new.attributes.get("data-key")
