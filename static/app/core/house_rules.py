"""The sheets that the player has saved under a name."""

from contextlib import suppress

from app.storage.settings import HOUSE_RULES, Setting, Settings
from app.text.i18n import cached_once, isolated
from app.text.names import game_name, rules_name
from yams.errors import Refusal
from yams.rules import GAMES, Rules, rules_for

DRAFT = Setting[dict[str, object]]("draft", {})  # The sheet last edited, unless it was saved.


@cached_once
def saved_rules(settings: Settings) -> dict[str, Rules]:
    """The saved sheets, by name. Any that this release cannot read are skipped."""
    saved = {}
    for name, entry in settings[HOUSE_RULES].items():
        with suppress(Refusal):
            match entry:
                case {"sheet": sheet}:
                    saved[name] = Rules.from_dict(sheet)
                case {"rules": str(game), "options": dict(options)}:
                    saved[name] = rules_for(game, options)
    return saved


def draft_rules(settings: Settings) -> Rules | None:
    with suppress(Refusal):
        return Rules.from_dict(settings[DRAFT])
    return None


def saved_name(settings: Settings, rules: Rules) -> str:
    """The name that these rules were saved under, or an empty text."""
    return next((name for name, saved in saved_rules(settings).items() if saved is rules), "")


def rules_title(settings: Settings, rules: Rules) -> str:
    """A game's name, with that of its house rules if they have one."""
    name = saved_name(settings, rules) if rules.name in GAMES else ""
    return f"{game_name(rules)}, {isolated(name)}" if name else rules_name(rules)
