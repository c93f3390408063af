"""The effects that store sheets and drafts, and write one to a file."""

import re

from app.core.effects import Services, effect
from app.shared.drafts import StoredDraft, replace_draft
from app.shared.house_rules import saved_name, saved_rules, with_sheets_added
from app.storage.settings import HOUSE_RULES, NAME_LENGTH, Settings
from app.text.names import rules_name
from yams.formats.files import write_sheet
from yams.rules import GAMES, Rules


@effect
def store_draft(services: Services, old: StoredDraft, new: StoredDraft | None) -> None:
    """Keep a draft in place of its earlier state, unless it is a game or a sheet as saved."""
    settings = services.settings.latest()
    if new and is_listed(settings, new.rules) and new.name == saved_name(settings, new.rules):
        new = None
    replace_draft(services.settings, old, new)


@effect
def store_sheet(services: Services, name: str, rules: Rules | None) -> None:
    """Keep a sheet under a name or, given None, delete it. Another tab's are kept."""
    stored = services.settings.latest()[HOUSE_RULES]
    saved = {key: entry for key, entry in stored.items() if key != name}
    if rules:
        saved[name] = {"sheet": rules.to_dict()}
    services.settings.set(HOUSE_RULES, saved)


@effect
def add_sheet(services: Services, rules: Rules) -> None:
    """Keep a sheet from elsewhere, unless it is here. A name that is taken gets a number."""
    settings = services.settings.latest()
    if not is_listed(settings, rules):
        name = rules_name(rules) if rules.name in ("", *GAMES) else rules.name
        added = {name[:NAME_LENGTH]: {"sheet": rules.to_dict()}}
        services.settings.set(HOUSE_RULES, with_sheets_added(settings[HOUSE_RULES], added))


def is_listed(settings: Settings, rules: Rules) -> bool:
    """Whether these rules are a built-in game or a saved sheet."""
    return rules in (*GAMES.values(), *saved_rules(settings).values())


@effect
def download_sheet(services: Services, rules: Rules) -> None:
    name = "-".join(re.findall(r"\w+", rules.name.lower())[:8]) or "yams"
    services.browser.device.download(f"{name}-sheet.json", write_sheet(rules))
