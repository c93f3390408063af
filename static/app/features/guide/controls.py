"""The chapter on playing by touch, mouse and keyboard."""

from app.text.i18n import _
from app.ui.markup import Content, h


def controls() -> Content:
    pointing = [
        _("Tap or click a die to hold it, and again to let it go."),
        _("Every box that can be played shows its score. Tap it to write it."),
        _("By touch, a 0 takes a second tap while throws remain. The first shows the box's rule."),
        _("In the Nominated column, the first tap nominates and the next one writes."),
        _("On a phone, swipe up anywhere to unfold the sheet, and down to fold it."),
        _("Tap a box's name to see its rule. On a phone, unfold the sheet first."),
        _("Tap a player's name to see their sheet."),
        _("Undo takes back a box, a nomination or a lock, until the next throw."),
    ]
    keys = {
        "R": _("Roll or reroll"),
        "1 – 6": _("Hold a die, or let it go"),
        "← ↑ ↓ →": _("Move about the sheet"),
        _("Enter"): _("Write the box, or press the button"),
        "U": _("Undo"),
        "H": _("Hint"),
        "S": _("Fold or unfold the sheet"),
        "N": _("New game"),
        "M": _("Menu"),
        "?": _("Guide"),
    }
    shortcuts = (h("div", h("dt", h("kbd", key)), h("dd", does)) for key, does in keys.items())
    return [
        h("h3", _("Touch and mouse")),
        h("ul", (h("li", text) for text in pointing)),
        h("h3", _("Keyboard")),
        h("dl.keys", shortcuts),
    ]
