"""The editor's handlers. Each change goes at once to New game below, and into storage."""

from dataclasses import replace
from functools import partial

from app.core.actions import Refused
from app.core.feature import Feature
from app.core.state import State
from app.features.editor import actions, edits
from app.features.editor.actions import EditSheet, KeepSheet
from app.features.editor.boxes import BoxCatalogue, BoxEditor
from app.features.editor.catalogue import COLUMNS, MIDDLE, OWN, UPPER, lower_boxes
from app.features.editor.columns import ColumnCatalogue, ColumnEditor
from app.features.editor.draft import Draft
from app.features.editor.saving import add_sheet, download_sheet, store_draft, store_sheet
from app.features.editor.sharing import SheetLink, shared_link, shared_rules
from app.features.editor.view import EXAMPLES, Editor
from app.features.new_game.actions import ChooseRules
from app.shared.drafts import draft_names
from app.shared.house_rules import named, saved_name, saved_rules
from app.shared.sharing import copy_link, share
from app.text.errors import explain
from app.text.i18n import _
from app.text.names import is_built_in_name, rules_name
from yams.errors import Refusal
from yams.rules import GAMES, Rules

feature = Feature()


@feature.on(EditSheet)
def open_editor(state: State, action: EditSheet) -> State:
    rules = action.rules
    name = saved_name(state.settings, rules) or ("" if rules.name in GAMES else rules.name)
    return state.put(Draft(rules, name=draft_names(state.settings).get(rules, name))).open(Editor())


@feature.on(actions.OpenPage)
def open_page(state: State, action: actions.OpenPage) -> State:
    return state.put(replace(state.part(Draft), typing=None)).open(action.screen)


@feature.on(actions.OpenBox)
def open_box(state: State, action: actions.OpenBox) -> State:
    draft = state.part(Draft)
    at = [box.name for box in draft.rules.boxes].index(action.name)
    return state.put(replace(draft, at=at)).send(actions.OpenPage(BoxEditor()))


@feature.on(actions.OpenColumn)
def open_column(state: State, action: actions.OpenColumn) -> State:
    draft = replace(state.part(Draft), at=action.at)
    return state.put(draft).send(actions.OpenPage(ColumnEditor()))


# Changing the sheet


def _put(state: State, draft: Draft) -> State:
    storing = store_draft(state.part(Draft).stored, draft.stored)
    return state.put(draft).then(storing).send(ChooseRules(draft.rules))


def _change(state: State, rules: Rules) -> State:
    return _put(state, state.part(Draft).changed_to(rules))


@feature.on(actions.SetValue)
def set_value(state: State, action: actions.SetValue) -> State:
    return _change(state, edits.with_value(state.part(Draft).rules, action.path, action.value))


@feature.on(actions.TypeLabel)
def type_label(state: State, action: actions.TypeLabel) -> State:
    return _put(state, state.part(Draft).typed(action.path, action.text, action.text))


@feature.on(actions.TypeNumber)
def type_number(state: State, action: actions.TypeNumber) -> State:
    """Take a typed number. If the sheet cannot, the one from before the typing holds."""
    typed = partial(state.part(Draft).typed, action.path, action.text)
    try:
        number = _whole_number(action.text)
        return _put(state, typed(number if number >= action.least else None))
    except Refusal as why:
        return _put(state, typed(None)).send(Refused(explain(why)))


def _whole_number(text: str) -> int:
    digits = text.strip() or "0"
    if not digits.isdecimal():
        raise Refusal("type a whole number")
    return int(digits)


@feature.on_screen(BoxCatalogue, actions.AddBox)
def add_box(state: State, _screen: BoxCatalogue, action: actions.AddBox) -> State:
    """Add a box and, unless there is nothing to choose for it, open it."""
    before = state.part(Draft).rules
    boxes = [box for box in (*UPPER, *lower_boxes(before), OWN) if box["name"] == action.name]
    rules = edits.with_boxes(before, boxes or MIDDLE)
    state = _change(state, rules).close(BoxCatalogue)
    new = next(box for box in rules.boxes if box not in before.boxes)
    return state if new.face else state.send(actions.OpenBox(new.name))


@feature.on_screen(ColumnCatalogue, actions.AddColumn)
def add_column(state: State, _screen: ColumnCatalogue, action: actions.AddColumn) -> State:
    rules = edits.with_column(state.part(Draft).rules, COLUMNS[action.at])
    return _change(state, rules).close(ColumnCatalogue)


@feature.on(actions.MovePart)
def move_part(state: State, action: actions.MovePart) -> State:
    draft = state.part(Draft)
    rules = edits.moved(draft.rules, action.kind, draft.at, action.to)
    return _put(state, replace(draft.changed_to(rules), at=action.to))


@feature.on(actions.RemovePart)
def remove_part(state: State, action: actions.RemovePart) -> State:
    draft = state.part(Draft)
    rules = edits.with_value(draft.rules, (action.kind, draft.at), None)
    return _change(state, rules).close(BoxEditor).close(ColumnEditor)


@feature.on(actions.UndoEdit)
def undo(state: State, _action: actions.UndoEdit) -> State:
    draft = state.part(Draft)
    return _put(state, Draft(draft.earlier[-1], draft.earlier[:-1], draft.name))


@feature.on_screen(Editor, actions.TurnDie)
def turn_die(state: State, screen: Editor, action: actions.TurnDie) -> State:
    dice = (face % 6 + 1 if at == action.place else face for at, face in enumerate(screen.dice))
    return state.show(replace(screen, dice=tuple(dice)))


@feature.on_screen(Editor, actions.NextExample)
def next_example(state: State, screen: Editor, _action: actions.NextExample) -> State:
    at = (screen.example + 1) % len(EXAMPLES)
    return state.show(replace(screen, dice=EXAMPLES[at], example=at))


# Saving it


@feature.on_screen(Editor, actions.NameSheet)
def name_sheet(state: State, screen: Editor, action: actions.NameSheet) -> State:
    draft = replace(state.part(Draft), name=action.name)
    return _put(state, draft).show(replace(screen, asks_to_replace=False))


@feature.on_screen(Editor, actions.SaveSheet)
def save(state: State, screen: Editor, _action: actions.SaveSheet) -> State:
    draft = state.part(Draft)
    rules, name = draft.rules, draft.name.strip()
    if rules is GAMES.get(rules.name):
        raise Refusal("these are the plain rules: change one first")
    if not name:
        raise Refusal("give these rules a name")
    taken = saved_rules(state.settings).get(name)
    if taken is rules:
        return state.close(Editor)
    if is_built_in_name(name):
        raise Refusal("a built-in game has that name: choose another")
    if taken and named(taken, name) is not named(rules, name):
        return state.show(replace(screen, asks_to_replace=True))
    return state.send(actions.ReplaceSheet())


@feature.on(actions.LeaveEditor)
def leave(state: State, _action: actions.LeaveEditor) -> State:
    draft = state.part(Draft)
    is_to_save = draft.name.strip() and draft.rules is not GAMES.get(draft.rules.name)
    return state.send(actions.SaveSheet()) if is_to_save else state.close(Editor)


@feature.on(actions.ReplaceSheet)
def store(state: State, _action: actions.ReplaceSheet) -> State:
    rules = shared_rules(state)
    state = state.then(store_draft(state.part(Draft).stored, None))
    return state.close(Editor).then(store_sheet(rules.name, rules)).send(ChooseRules(rules))


@feature.on(actions.ForgetSheet)
def forget(state: State, _action: actions.ForgetSheet) -> State:
    """Delete the saved sheet. It stays as the draft, so a slip can be saved again."""
    draft = state.part(Draft)
    return _put(state.then(store_sheet(draft.name.strip(), None)), replace(draft, name=""))


@feature.on(actions.DiscardDraft)
def discard(state: State, _action: actions.DiscardDraft) -> State:
    """Discard the draft. That is a change like any other, so Undo brings it back."""
    draft, saved = state.part(Draft), saved_rules(state.settings)
    origins = (
        saved.get(draft.name.strip()),
        GAMES.get(draft.rules.name),
        saved.get(draft.rules.name),
    )
    rules = next(filter(None, origins), GAMES["yams"])
    return _put(state, replace(draft.changed_to(rules), name=saved_name(state.settings, rules)))


@feature.on(KeepSheet)
def keep_sheet(state: State, action: KeepSheet) -> State:
    return state.then(add_sheet(action.rules))


# Sharing it


@feature.on(actions.ShareSheetLink)
def share_sheet(state: State, _action: actions.ShareSheetLink) -> State:
    text = _("Play Yams on our sheet: {game}", game=rules_name(shared_rules(state)))
    return state.then(share(text, shared_link(state), otherwise=actions.CopySheetLink()))


@feature.on(actions.CopySheetLink)
def copy_sheet(state: State, _action: actions.CopySheetLink) -> State:
    return state.then(copy_link(shared_link(state), actions.SheetLinkCopied()))


@feature.on(actions.SheetLinkCopied)
def show_copied(state: State, _action: actions.SheetLinkCopied) -> State:
    return state.show(SheetLink(copied=True))


@feature.on(actions.DownloadSheet)
def download(state: State, _action: actions.DownloadSheet) -> State:
    return state.then(download_sheet(shared_rules(state)))
