"""The sheets that a past game can be given."""

from collections.abc import Callable, Mapping

from app.core.action import Action
from app.core.view import Node
from app.shared.house_rules import rules_title, saved_rules
from app.storage.settings import Settings
from app.text.i18n import _
from app.ui.fields import select
from app.ui.markup import h
from yams.rules import GAMES, Rules
from yams.rules.games import TITLES


def sheet_choices(settings: Settings, own: Rules | None = None) -> dict[str, Rules]:
    """The built-in and the saved sheets, and a game's `own`, each by a key that lasts."""
    choices = {**GAMES, **{f"saved {name}": it for name, it in saved_rules(settings).items()}}
    return choices | {"own": own} if own and own not in choices.values() else choices


def sheet_key(choices: Mapping[str, Rules], rules: Rules | None) -> str:
    return next((key for key, choice in choices.items() if choice == rules), "")


def sheets_by_name(settings: Settings) -> dict[str, Rules]:
    """What a spreadsheet may call each sheet, in lower case."""
    names = {
        **{TITLES[name]: rules for name, rules in GAMES.items()},
        **{rules_title(settings, rules): rules for rules in GAMES.values()},
        **saved_rules(settings),
    }
    return {name.casefold(): rules for name, rules in names.items()}


def sheet_field(
    name: str, settings: Settings, chosen: str, send: Callable[[str], Action], own: Rules | None
) -> Node:
    titles = {key: rules_title(settings, it) for key, it in sheet_choices(settings, own).items()}
    return h("label.field", _("Sheet"), select(name, {"": _("Not known")} | titles, chosen, send))
