"""What a reroll without a nomination would do, said before it is done."""

from app.i18n import _, ngettext
from app.markup import Content, h
from app.screens import Screen
from app.views.parts import button
from app.words import box_name


class LockWarning(Screen):
    """The boxes are offered right here. Locking is far from where the thumb just was."""

    def title(self) -> str:
        return _("Nominate a box first")

    def body(self) -> Content:
        turn = self.table.match.game.turn
        warning = ngettext(
            "Rerolling without a nomination locks your sheet: your game ends with {count} point.",
            "Rerolling without a nomination locks your sheet: your game ends with {count} points.",
            turn.sheet.total,
        )
        boxes = (
            button("nominate", box_name(cell.box), data_arg=cell.name) for cell in turn.nominations
        )
        return [
            h("p", warning),
            button("lock", _("Lock my sheet"), kind="danger"),
            h("h3", _("Nominate instead")),
            h("div.tiles", boxes),
        ]

    def footer(self) -> Content:
        return button("close", _("Back to the dice"), kind="primary")

    def on_nominate(self, cell: str) -> None:
        self.close()
        self.table.on_cell(cell)

    def on_lock(self) -> None:
        self.close()
        self.table.advance(self.table.match.lock())
