"""The screens that pick a column, and that change one."""

from dataclasses import replace

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.editor.actions import AddColumn, Path
from app.features.editor.catalogue import COLUMNS
from app.features.editor.draft import Draft, options, toggle
from app.features.editor.edits import data_of, with_column
from app.features.editor.frame import part_dialog
from app.text.i18n import _, pgettext
from app.text.names import column_name
from app.text.rules import column_rule
from app.ui.columns import column_icon
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.widgets import button
from yams.errors import BadSheet
from yams.rules import Access, Column, Rules


class ColumnCatalogue(Screen):
    """The well-known columns that can be added to the sheet."""

    def draw(self, state: State) -> Dialog:
        entries = (_entry(state.part(Draft).rules, at) for at in range(len(COLUMNS)))
        return dialog(self, state, _("Add a column"), h("div.catalogue", entries), size="page")


def _entry(rules: Rules, at: int) -> Node | None:
    try:
        column = with_column(rules, COLUMNS[at]).columns[-1]
    except BadSheet:
        return None
    title = h("b", column_icon(column), " ", column_name(column))
    return button(AddColumn(at), title, " ", h("small", column_rule(column)))


class ColumnEditor(Screen):
    """One column: how it is played, its name and its place."""

    def draw(self, state: State) -> Dialog:
        draft = state.part(Draft)
        columns, path = draft.rules.columns, ("columns", draft.at)
        column, data = columns[draft.at], data_of(draft.rules)["columns"][draft.at]
        orders = {
            "any": pgettext("order", "Any"),
            "down": pgettext("order", "Top to bottom"),
            "up": pgettext("order", "Bottom to top"),
            "outward": pgettext("order", "From the middle"),
            "inward": pgettext("order", "To the middle"),
        }
        accesses = {
            "any": _("After any throw"),
            "first_throw": _("After the first throw"),
            "all_thrown": _("With every die thrown"),
            "nominated": _("When nominated"),
            "directed": _("When directed"),
        }
        times = {factor: f"× {factor}" for factor in sorted({1, 2, 3, 4, 5, column.times})}
        refusable = [
            options(_("Order"), (*path, "order"), orders, data.get("order", "any")),
            options(_("Scores"), (*path, "access"), accesses, data.get("access", "any")),
        ]
        body = [
            h("p.preview", column_icon(column), " ", column_rule(column), role="status"),
            h("div.fields", refusable, data_key=state.problem),
            _about_access(column, path),
            options(_("Its total counts"), (*path, "times"), times, column.times),
            toggle(_("Opens after the others"), (*path, "last"), True, on=column.last),
            toggle(_("Only the best scores"), (*path, "only_best"), True, on=column.only_best),
            draft.place("columns", list(map(column_name, columns))),
            draft.label((*path, "label"), column.label, column_name(replace(column, label=""))),
        ]
        return part_dialog(
            self, state, column_name(column), body, "columns" if columns[1:] else None
        )


def _about_access(column: Column, path: Path) -> Node | None:
    """The switch that only a nominated column has, or that of a directed one."""
    if column.access is Access.NOMINATION:
        label = _("Also open when every die is thrown")
        return toggle(label, (*path, "or_all_thrown"), True, on=column.or_all_thrown)
    if column.access is Access.DIRECTION:
        return toggle(_("Can be played alone"), (*path, "solo"), True, on=column.solo)
    return None
