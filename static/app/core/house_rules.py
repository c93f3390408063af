"""The house rules that the player has saved under a name."""

from collections.abc import Mapping
from contextlib import suppress

from app.storage.settings import HOUSE_RULES, Settings
from app.text.house_rules import rules_name
from app.text.i18n import isolated
from app.text.names import game_name
from yams.errors import Refusal
from yams.rules import Rules, rules_for
from yams.rules.ruleset import Choice


def saved_rules(settings: Settings) -> dict[str, Rules]:
    """The house rules that were saved, by name. Any that this release cannot read are skipped."""
    saved = {}
    for name, entry in settings[HOUSE_RULES].items():
        match entry:
            case {"rules": str(game), "options": dict(options)}:
                with suppress(Refusal):
                    saved[name] = rules_for(game, options)
    return saved


def saved_name(settings: Settings, rules: Rules) -> str:
    """The name that these house rules were saved under, or an empty text."""
    return next((name for name, saved in saved_rules(settings).items() if saved is rules), "")


def rules_title(settings: Settings, game: str, options: Mapping[str, Choice]) -> str:
    """A game's name, with that of its house rules if they have one."""
    name = saved_name(settings, rules_for(game, options)) if options else ""
    return f"{game_name(game)}, {isolated(name)}" if name else rules_name(game, options)
