"""Which game a visit opens."""

from app.core.action import Action
from app.core.actions import Begin, FollowTogetherLink, InviteFriends, KeepSheet, OpenPosition
from app.core.links import follow_link
from app.core.ports import Browser, Page
from app.core.solo import new_solo_game, own_name
from app.core.state import State
from app.core.table import Table
from app.storage.games import GameStore
from app.storage.settings import Settings
from app.text import i18n
from app.text.errors import download_failed, explain
from app.text.i18n import _
from yams.dice import new_seed
from yams.errors import Refusal
from yams.record import Record
from yams.rules import GAMES, is_built_in


async def first_state(browser: Browser, games: GameStore, settings: Settings) -> State:
    """Open the game that this tab had before a reload, the one linked to, or the last played."""
    page, match, offer, problem = browser.page, None, None, ""
    together: Action | None = None
    compare: Action | None = None
    if reloaded := page.reloaded_game():
        match = await games.load(reloaded)
    try:
        together = await _asked_to_play_together(browser)
        if not (match or together) and (offer := await _linked_game(browser, own_name(settings))):
            linked = await follow_link(games, settings, offer)
            match, compare = (linked.match, None) if isinstance(linked, Begin) else (None, linked)
    except Refusal as why:
        problem = explain(why)
    except OSError:
        problem = download_failed()
    match = match or await games.last_played() or new_solo_game(games, settings)
    match = games.save(match) or match
    state = State(Table.of(match), settings, page.info(), i18n.language(), page.is_hidden())
    if together:
        return state.send(together)
    if page.parameter("position"):
        return state.send(OpenPosition(page.parameter("position")))
    if offer and not is_built_in(offer.rules) and not offer.rivals:
        return state.send(KeepSheet(offer.rules))
    if compare:
        return state.send(compare)
    return state.note(_("This link cannot be opened."), problem, topic="link") if problem else state


async def _asked_to_play_together(browser: Browser) -> Action | None:
    """What the address asks for, if it holds an invitation or moves, or asks to invite."""
    page = browser.page
    if page.parameter("together") == "1" or _has_fragment(page, "join", "moves"):
        return FollowTogetherLink(page.url())
    if page.parameter("invite") != "1":
        return None
    offer = await _linked_game(browser, "")
    return InviteFriends(offer.rules if offer else GAMES["yams"])


async def _linked_game(browser: Browser, player: str) -> Record | None:
    """The game that the page's address asks for. A challenge or a sheet waits for more code."""
    page = browser.page
    is_marked = page.parameter("c") == "1" or page.query() in ("?c", "?c=")
    if is_marked or page.parameter("sheet") or _has_fragment(page, "challenge"):
        await browser.assets.load_rest()
        from yams.formats.links import read_link

        return read_link(page.url(), player)
    rules, seed = page.parameter("rules"), page.parameter("seed")
    if rules or seed:
        return Record(rules.strip().lower() or "yams", (player,), seed=seed or new_seed())
    return None


def _has_fragment(page: Page, *keys: str) -> bool:
    """Whether the address's fragment is one of these keys with a version, as `#join=1` is."""
    key, _equals, value = page.url().partition("#")[2].partition("=")
    return key in keys and value[:1].isdecimal()
