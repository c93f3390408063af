"""Which game a visit opens, and what the player is told about saving."""

import js

from app import assets
from app.i18n import _, ngettext
from app.table import Table
from app.words import explain, not_loaded
from yams.dice import new_seed
from yams.errors import Refusal
from yams.match import Match
from yams.record import Record


async def first_match(table: Table) -> Match:
    """The game that this tab had before a reload, the one linked to, or the last one played."""
    store = table.store
    if (reloaded := js.yamsEarly.reloaded) and (match := await store.load(reloaded)):
        return match
    try:
        if offer := await _offer(own_name(table)):
            return await store.take_up(offer)
    except Refusal as why:
        table.say(_("This link cannot be opened."), explain(why), topic="link")
    except OSError:
        table.say(_("This link cannot be opened."), not_loaded(), topic="link")
    return await store.last_played() or new_solo(table)


def own_name(table: Table) -> str:
    return table.settings.get("name", "") or _("Player")


def new_solo(table: Table) -> Match:
    return table.store.fresh(Record("yams", (own_name(table),), seed=new_seed()))


async def _offer(player: str) -> Record | None:
    """The game that the page's address asks for. Only a challenge waits for more code."""
    query = js.URLSearchParams.new(js.location.search)
    rules, seed = query.get("rules") or "", query.get("seed") or ""
    if js.location.hash.startswith("#c"):
        await assets.load_rest()
        from yams.links import read_link

        return read_link(js.location.href, player)
    if rules or seed:
        return Record(rules.strip().lower() or "yams", (player,), seed=seed or new_seed())
    return None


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
