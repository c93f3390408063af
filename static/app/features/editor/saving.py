"""The effects that store sheets, and write one to a file."""

import re

from app.core.effects import Services, effect
from app.core.house_rules import DRAFT, saved_rules
from app.storage.settings import HOUSE_RULES, NAME_LENGTH
from app.text.names import rules_name
from yams.files import write_sheet
from yams.rules import GAMES, Rules


@effect
def store_sheet(services: Services, name: str, rules: Rules | None) -> None:
    """Keep a sheet under a name or, given None, delete it. Another tab's are kept."""
    stored = services.settings.latest()[HOUSE_RULES]
    saved = {key: entry for key, entry in stored.items() if key != name}
    if rules:
        saved[name] = {"sheet": rules.to_dict()}
        services.settings.set(DRAFT, {})
    services.settings.set(HOUSE_RULES, saved)


@effect
def add_sheet(services: Services, rules: Rules) -> None:
    """Keep a sheet from elsewhere, unless it is here. A name that is taken gets a number."""
    if rules not in (*GAMES.values(), *saved_rules(services.settings.latest()).values()):
        name = rules_name(rules) if rules.name in ("", *GAMES) else rules.name
        services.settings.fill_in(
            {HOUSE_RULES.key: {name[:NAME_LENGTH]: {"sheet": rules.to_dict()}}}
        )


@effect
def download_sheet(services: Services, rules: Rules) -> None:
    name = "-".join(re.findall(r"\w+", rules.name.lower())[:8]) or "yams"
    services.browser.device.download(f"{name}-sheet.json", write_sheet(rules))
