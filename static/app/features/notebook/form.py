"""The form in which a past game is entered or corrected."""

from app.core.action import Action
from app.core.state import Screen, State
from app.core.typed import Type, Typed
from app.core.view import Dialog, Node
from app.features.notebook.actions import (
    AddPastPlayer,
    DeletePastGame,
    SavePastGame,
    ToggleDeletePastGame,
)
from app.features.notebook.draft import Draft
from app.features.notebook.sheets import sheet_choices, sheet_field
from app.storage.settings import Settings
from app.text.i18n import _, isolated
from app.ui.dialog import dialog
from app.ui.fields import name_field, not_saved, text_field
from app.ui.markup import Content, h
from app.ui.widgets import button, icon
from yams.history.past import MAX_PLAYERS, PastGame
from yams.rules import Rules


class PastGameForm(Screen):
    """A date, a sheet, and a name and total for each person. What is typed is stored at once."""

    untouched: Draft  # What the fields hold until something is typed.
    rules: Rules | None = None  # Of the game that those texts come from.
    game: PastGame | None = None  # The one being corrected.
    added: PastGame | None = None  # The one last entered.
    is_saving: bool = False
    asks_to_delete: bool = False

    @property
    def typed(self) -> Typed:
        key = f"past game {self.game.id}" if self.game else "past game"
        return Typed(key, self.untouched.to_text())

    def draft(self, settings: Settings) -> Draft:
        return Draft.from_text(self.typed.text(settings))

    def type(self, draft: Draft) -> Action:
        return Type(self.typed, draft.to_text())

    def typed_game(self, settings: Settings) -> PastGame:
        return self.draft(settings).game(sheet_choices(settings, self.rules))

    def draw(self, state: State) -> Dialog:
        settings, draft = state.settings, self.draft(state.settings)
        day = text_field(
            "date", draft.day, lambda it: self.type(draft._replace(day=it)), type="date"
        )
        sheet = sheet_field(
            "past-sheet",
            settings,
            draft.sheet,
            lambda it: self.type(draft._replace(sheet=it)),
            self.rules,
        )
        is_full = len(draft.rows) >= MAX_PLAYERS
        body = [
            h("label.field.inline", _("Date"), day),
            h("div.past-scores", (self._row(draft, index) for index in range(len(draft.rows)))),
            button(AddPastPlayer(), icon("plus"), _("Add a name"), disabled=is_full),
            h("p.small-print", _("Leave a total empty for someone who did not play.")),
            sheet,
            not_saved(settings, self.typed) if self.game else None,
        ]
        return dialog(self, state, _("Past game"), body, self._footer(draft), size="page")

    def _row(self, draft: Draft, index: int) -> list[Node]:
        name, total = draft.rows[index]
        label = _("Name {number}", number=index + 1)
        return [
            name_field(
                f"past-name-{index}",
                name,
                lambda text: self.type(draft.with_row(index, text, total)),
                placeholder=_("Name"),
                aria_label=label,
                autocapitalize="words",
            ),
            text_field(
                f"past-total-{index}",
                total,
                lambda text: self.type(draft.with_row(index, name, text)),
                placeholder=_("Total"),
                aria_label=", ".join([name.strip() or label, _("Total")]),
                inputmode="numeric",
                maxlength=6,
                enterkeyhint="next" if draft.rows[index + 1 :] else "done",
            ),
        ]

    def _footer(self, draft: Draft) -> Content:
        if self.asks_to_delete:
            return [
                h("p", _("Delete this game for good?"), role="alert"),
                button(ToggleDeletePastGame(), _("Keep it"), kind="primary"),
                button(DeletePastGame(), _("Delete"), kind="danger"),
            ]
        is_blank = not any(total for _name, total in draft.rows)
        save = button(SavePastGame(), _("Save"), kind="primary", disabled=is_blank)
        if self.game:
            return [button(ToggleDeletePastGame(), _("Delete"), kind="danger"), save]
        return [h("p.news", self._last_saved(), role="status"), save]

    def _last_saved(self) -> str:
        if not (game := self.added):
            return ""
        scores = zip(map(isolated, game.players), game.totals, strict=True)
        return _(
            "Saved: {totals}", totals=", ".join(f"{name}\xa0{total}" for name, total in scores)
        )
