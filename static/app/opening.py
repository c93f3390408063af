"""Which game a visit opens, and what the player is told about saving."""

import js

from app.i18n import _, ngettext
from app.table import Table
from app.words import explain
from yams.dice import new_seed
from yams.errors import Refusal
from yams.match import Match
from yams.record import Record


async def first_match(table: Table) -> Match:
    """The game that this tab had before a reload, the one linked to, or the last one played."""
    store = table.store
    if (reloaded := js.yamsEarly.reloaded) and (match := await store.load(reloaded)):
        return match
    query = js.URLSearchParams.new(js.location.search)
    rules, seed = query.get("rules") or "", query.get("seed") or ""
    if rules or seed:
        try:
            return await _solo(table, rules.strip().lower() or "yams", seed)
        except Refusal as why:
            table.say(_("This link cannot be opened."), explain(why), topic="link")
    return await store.last_played() or await _solo(table, "yams", "")


async def _solo(table: Table, rules: str, seed: str) -> Match:
    if seed and (match := await table.store.under_way(rules, seed)):
        return match
    name = table.settings.get("name", "") or _("Player")
    return table.store.fresh(Record(rules, (name,), seed=seed or new_seed()))


class Saves:
    """What the store has to report, said at the table."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def saving_changed(self) -> None:
        if self.table.store.saving:
            self.table.on_dismiss("saving")
        else:
            warning = _("This game is not being saved: the browser's storage is full or blocked.")
            self.table.say(warning, topic="saving")

    def changed_elsewhere(self, match: Match) -> None:
        self.table.begin(match)
        self.table.say(_("This game has moved on in another tab."))

    def set_aside(self, count: int) -> None:
        news = ngettext(
            "{count} saved game was damaged, and has been set aside.",
            "{count} saved games were damaged, and have been set aside.",
            count,
        )
        self.table.say(news, topic="damage")
