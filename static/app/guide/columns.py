"""How each column is filled."""

from app.i18n import _
from yams.rules import Column


def column_rule(column: Column) -> str:
    return {
        "down": _("From top to bottom, in order."),
        "free": _("In any order."),
        "up": _("From bottom to top, in order."),
        "nominated": _(
            "Name a box straight after the first throw. You must then write it, made or not."
        ),
        "hand": _("Any box, but only straight after the first throw."),
        "outward": _("From Max upwards and from Min downwards, each in order."),
        "inward": _("From both ends towards Max and Min, each in order."),
        "directed": _(
            "When the previous player writes a nominated box, you must play for the same one "
            "here. It opens freely once they can nominate no more. For two players or more."
        ),
    }[column.name]
