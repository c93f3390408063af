"""Making the document match the markup. Only what differs is changed, so focus and motion go on."""

import js

from app.browser.interop import Element
from app.core.view import Child, Node
from app.ui.markup import to_html


class Mount:
    """A place in the document that shows one node."""

    def __init__(self, parent: Element) -> None:
        self.parent = parent
        self.shown: Node | None = None

    def show(self, node: Node) -> None:
        shown, self.shown = self.shown, None  # Should patching fail, the next draw starts afresh.
        if shown is None:
            self._replace(node)
        elif shown != node:
            _patch(self.parent, self.parent.firstElementChild, shown, node)
        self.shown = node

    def _replace(self, node: Node) -> None:
        """Show `node` from scratch, unless the boot script has painted the very same."""
        painted, fresh = self.parent.firstElementChild, _create(node, self.parent).firstChild
        if not (painted and painted.isEqualNode(fresh)):
            self.parent.replaceChildren(fresh)


def _create(child: Child, parent: Element) -> Element:
    context = js.document.createRange()  # It knows how to parse inside a table or a drawing.
    context.selectNodeContents(parent)
    return context.createContextualFragment(to_html(child))


def _patch(parent: Element, element: Element, old: Child, new: Child) -> None:
    if isinstance(old, str) and isinstance(new, str):
        element.data = new
    elif isinstance(old, Node) and isinstance(new, Node) and _same_element(old, new):
        _patch_children(element, old.children, new.children)
        if old.attributes != new.attributes:
            _patch_attributes(element, old.attributes, new.attributes)
    else:
        element.replaceWith(_create(new, parent))


def _same_element(old: Node, new: Node) -> bool:
    """A new `data-key` asks for a new element, which starts its animation again."""
    return old.tag == new.tag and old.attributes.get("data-key") == new.attributes.get("data-key")


def _patch_attributes(element: Element, old: dict[str, str], new: dict[str, str]) -> None:
    for name in old.keys() - new.keys():
        element.removeAttribute(name)
    for name, text in new.items() - old.items():
        element.setAttribute(name, text)
    # Once a control has been used, these attributes no longer say what it shows.
    for name in ("checked", "selected"):
        if (name in old) != (name in new):
            setattr(element, name, name in new)
    if old.get("value") != (value := new.get("value", "")) and "name" in new:
        element.value = value


def _patch_children(element: Element, old: tuple[Child, ...], new: tuple[Child, ...]) -> None:
    for index, (was, now) in enumerate(zip(old, new, strict=False)):
        if was != now:
            _patch(element, element.childNodes.item(index), was, now)
    for _ in old[len(new) :]:
        element.lastChild.remove()
    for child in new[len(old) :]:
        element.append(_create(child, element))
