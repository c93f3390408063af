"""The editor's main screen: the sheet as it stands, scoring an example throw."""

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.editor import actions
from app.features.editor.boxes import BoxCatalogue
from app.features.editor.columns import ColumnCatalogue
from app.features.editor.draft import Draft, toggle
from app.features.editor.settings import BonusEditor, DiceEditor
from app.features.editor.sharing import SheetLink
from app.shared.drafts import draft_names
from app.shared.house_rules import saved_name
from app.text.house_rules import bonus_in_brief, later_yams_in_brief
from app.text.i18n import _
from app.text.names import column_name, game_name
from app.ui.columns import column_icon
from app.ui.dialog import dialog
from app.ui.fields import name_field
from app.ui.grid import grid
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, icon_button, pips
from yams.rules import Access, Cell, Dice, Rules
from yams.rules.limits import MAX_BOXES, MAX_COLUMNS
from yams.scorecard import Scorecard

EXAMPLES = [
    (5, 5, 5, 3, 3, 1),
    (4, 4, 4, 4, 6, 2),
    (2, 3, 4, 5, 6, 6),
    (6,) * 6,
    (1, 2, 3, 4, 4, 1),
]


class Editor(Screen):
    """The screen that shows the `Draft`, and leads to the screens that change it."""

    dice: Dice = EXAMPLES[0]  # Six, of which a sheet for five shows the first.
    example: int = 0
    asks_to_replace: bool = False

    def draw(self, state: State) -> Dialog:
        draft = state.part(Draft)
        rules, dice = draft.rules, self.dice[: draft.rules.dice]
        discard = button(actions.DiscardDraft(), _("Discard this draft"), kind="quiet")
        body = [
            h("div.catalogue.paired", _dice_and_bonus(rules)),
            h("h3", _("Columns")),
            _columns(rules),
            h("h3", _("Boxes")),
            h("p.small-print", _("Tap a box to change it. Tap the dice to try another throw.")),
            _example(dice),
            h("div.edited", _sheet(rules, dice)),
            _add(BoxCatalogue(), _("Add a box")) if len(rules.boxes) < MAX_BOXES else None,
            _name(draft, is_saved=saved_name(state.settings, rules) == draft.name.strip() != ""),
            button(actions.OpenPage(SheetLink()), icon("share"), _("Share this sheet")),
            discard if rules in draft_names(state.settings) else None,
        ]
        title = _("{game}, house rules", game=game_name(rules))
        return dialog(self, state, title, body, self._footer(draft), size="page")

    def _footer(self, draft: Draft) -> Content:
        if not self.asks_to_replace:
            return [
                button(actions.UndoEdit(), icon("undo"), _("Undo"), disabled=not draft.earlier),
                button(actions.LeaveEditor(), _("Done"), kind="primary"),
            ]
        taken = _(
            "Other rules are saved as {name}. Replace them, or type another name.", name=draft.name
        )
        return [
            h("p", taken, role="alert"),
            button(actions.ReplaceSheet(), _("Replace them"), kind="danger"),
            button(Close(), _("Play without saving")),
        ]


def _dice_and_bonus(rules: Rules) -> Content:
    def card(screen: Screen, title: str, detail: str) -> Node:
        return button(actions.OpenPage(screen), h("b", title), " ", h("small", detail))

    dice, throws = _("Dice: {count}", count=rules.dice), _("Throws: {count}", count=rules.throws)
    if rules.saved_throws:
        throws = " · ".join([throws, _("Unused throws are saved")])
    later = later_yams_in_brief(rules)
    return [card(DiceEditor(), dice, throws), card(BonusEditor(), bonus_in_brief(rules), later)]


def _columns(rules: Rules) -> Content:
    chips = (
        button(actions.OpenColumn(at), column_icon(column), column_name(column))
        for at, column in enumerate(rules.columns)
    )
    add = _add(ColumnCatalogue(), _("Add a column")) if len(rules.columns) < MAX_COLUMNS else None
    passes = toggle(_("One column after the other"), ("passes",), True, on=rules.passes)
    lock = toggle(
        _("A missed nomination locks the sheet"),
        ("missed_nomination",),
        "lock",
        on=rules.missed_nomination_locks,
    )
    return [
        h("div.row.chips", chips, add),
        passes if rules.columns[1:] else None,
        lock if rules.column_with(Access.NOMINATION) else None,
    ]


def _add(screen: Screen, label: str) -> Node:
    return button(actions.OpenPage(screen), icon("plus"), label, kind="quiet")


def _example(dice: Dice) -> Node:
    faces = (
        h(
            "button.icon-button",
            pips(face),
            type="button",
            aria_label=_("Die {number} shows {face}", number=place + 1, face=face),
            data_repeatable=True,
        ).on_click(actions.TurnDie(place))
        for place, face in enumerate(dice)
    )
    another = icon_button(actions.NextExample(), "dice", _("Another throw"), data_repeatable=True)
    return h("div.example", faces, another, role="group", aria_label=_("Example throw"))


def _sheet(rules: Rules, dice: Dice) -> Node:
    scorecard = Scorecard(rules)
    entries = scorecard.entries(rules.cells.values(), dice, throw=1)

    def points(_index: int, cell: Cell) -> Node:
        return h("span.cell", entries[cell].points, data_zero=not entries[cell].points)

    return grid([scorecard], [game_name(rules)], points, on_box=actions.OpenBox)


def _name(draft: Draft, *, is_saved: bool) -> Node:
    field = name_field("name", draft.name, actions.NameSheet)
    if is_saved:
        keep = button(actions.ForgetSheet(), _("Forget"), kind="danger")
    else:
        keep = button(actions.SaveSheet(), _("Save"))
    return h("div.aside", h("label.field", _("Save these rules as"), field), keep)
