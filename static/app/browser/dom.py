"""Making the document match the markup. Only what differs is changed, so focus and motion go on."""

import json

from app.browser.interop import Element, host
from app.core.view import Node
from app.ui.changes import changes
from app.ui.markup import to_html

_to_json = json.JSONEncoder(check_circular=False).encode


class Mount:
    """A place in the document that shows one node."""

    def __init__(self, parent: Element) -> None:
        self.parent = parent
        self.shown: Node | None = None

    def show(self, node: Node) -> None:
        shown, self.shown = self.shown, None  # Should patching fail, the next draw starts afresh.
        if shown is None:
            host("draw")(self.parent, to_html(node))
        elif needed := changes(shown, node):
            host("patch")(self.parent, _to_json(needed))
        self.shown = node
