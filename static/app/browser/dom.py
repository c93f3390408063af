"""Making the document match the markup. Only what differs is changed, so focus and motion go on."""

import json

import js

from app.browser.interop import Element
from app.core.view import Node
from app.ui.changes import changes
from app.ui.markup import to_html


class Mount:
    """A place in the document that shows one node."""

    def __init__(self, parent: Element) -> None:
        self.parent = parent
        self.shown: Node | None = None

    def show(self, node: Node) -> None:
        shown, self.shown = self.shown, None  # Should patching fail, the next draw starts afresh.
        if shown is None:
            js.yamsHost.draw(self.parent, to_html(node))
        elif needed := changes(shown, node):
            js.yamsHost.patch(self.parent, json.dumps(needed, check_circular=False))
        self.shown = node
