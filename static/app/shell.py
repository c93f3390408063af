"""The tables that the build puts in the page, so that one is on screen before Python starts."""

from collections.abc import Mapping

from app import i18n
from app.scene import Scene
from app.views.table import table
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES


def first_tables(catalogues: Mapping[str, bytes]) -> dict[str, str]:
    """The HTML of each solo game before its first throw, by "language/rules"."""
    tables = {}
    for locale, catalogue in [*catalogues.items(), ("en", None)]:
        i18n.speak(locale.replace("_", "-"), catalogue)
        for rules in GAMES:
            match = Match.of(Record(rules, (i18n._("Player"),), seed=""))
            tables[f"{i18n.language()}/{rules}"] = str(table(Scene(match)))
    return tables
