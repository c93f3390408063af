"""The banner for five alike, thrown or written, and for a bonus."""

from app.core.table import Table
from app.core.view import Node
from app.text.i18n import _
from app.text.names import box_name
from app.text.narration import just_threw_five_alike, just_written
from app.text.numbers import signed
from app.ui.markup import h
from yams.match import Match


def celebration(table: Table) -> Node | None:
    """An animation over the table. Screen readers skip it, as the same news is announced."""
    if not table.animated or not (news := _news(table.match)):
        return None
    title, points = news
    return h(
        "div.moment",
        h("div.sparks", [h("i")] * 12),
        h("p", h("b", title), signed(points) if points else None),
        aria_hidden=True,
        data_key=len(table.match.positions),
    )


def _news(match: Match) -> tuple[str, int] | None:
    """What the last move gave to celebrate, and the points that it earned."""
    if just_threw_five_alike(match):
        return _("Five alike!"), 0
    written = just_written(match)
    if written is None or written.cell is None:
        return None
    if written.extra:
        return _("Another Yams!"), written.extra
    if written.is_five_alike:
        return _("{box}!", box=box_name(written.cell.box)), written.points
    return (_("Bonus!"), written.bonus) if written.bonus else None
