"""Which game a visit opens, and what else its address asks for.

Only `?rules=` and `?seed=` are followed at once. Any other link waits for the rest of the code.
"""

from app.core.action import Action
from app.core.actions import Begin
from app.core.language import load_rest
from app.core.ports import Browser, Page
from app.core.state import State
from app.core.table import Table
from app.features.first_game.actions import BEFORE_GUIDED, ResumeGuidedGame
from app.shared.solo import new_solo_game, own_name
from app.storage.games import Games
from app.storage.settings import Settings
from app.text import i18n
from app.text.errors import download_failed, explain
from app.text.i18n import _
from yams.dice import new_seed
from yams.errors import Refusal
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES, is_built_in


async def first_state(browser: Browser, games: Games, settings: Settings) -> State:
    """Open the game that this tab had before a reload, the one linked to, or the last played.

    If the last played is not under way, the table shows what is waiting.
    """
    page, match, problem = browser.page, None, ""
    asked: Action | None = None
    reloaded, _mark, guided = page.reloaded_game().partition(BEFORE_GUIDED)
    if reloaded:
        match = await games.load(reloaded)
    try:
        asked = await _asked_to_play_together(browser)
        if not (match or asked) and (offer := await _linked_game(browser, own_name(settings))):
            match, asked = await _take_up(games, settings, offer)
        asked = await _asked_to_analyse(browser) or asked
        if guided:
            await load_rest(browser)
            asked = ResumeGuidedGame(guided)
    except Refusal as why:
        problem = explain(why)
    except OSError:
        problem = download_failed()
    last = None if match else await games.last_played()
    table = Table.of(games.open(match or last or new_solo_game(games, settings)))
    if not (games.store.has_seen_dice or table.match.moves):
        table = table._replace(is_first=True)
    if last and not asked and table.can_welcome:
        table = table._replace(welcome=True)
    state = State(table, settings, page.info(), i18n.language(), page.is_hidden())
    if asked:
        return state.send(asked)
    return state.note(_("This link cannot be opened."), problem, topic="link") if problem else state


async def _asked_to_play_together(browser: Browser) -> Action | None:
    """The action for an address that holds an invitation or moves, or asks to invite."""
    page = browser.page
    is_link = page.parameter("together") == "1" or _has_fragment(page, "join", "moves")
    if not is_link and page.parameter("invite") != "1":
        return None
    await load_rest(browser)
    from app.features.invitation.actions import FollowTogetherLink, InviteFriends

    if is_link:
        return FollowTogetherLink(page.url())
    offer = await _linked_game(browser, "")
    return InviteFriends(offer.rules if offer else GAMES["yams"])


async def _asked_to_analyse(browser: Browser) -> Action | None:
    """The action for an address that holds a position."""
    if not (position := browser.page.parameter("position")):
        return None
    await load_rest(browser)
    from app.features.analysis.actions import OpenPosition

    return OpenPosition(position)


async def _linked_game(browser: Browser, player: str) -> Record | None:
    """The game that the page's address offers."""
    page = browser.page
    is_marked = page.parameter("c") == "1" or page.query() in ("?c", "?c=")
    if is_marked or page.parameter("sheet") or _has_fragment(page, "challenge"):
        await load_rest(browser)
        from yams.formats.links import read_link

        return read_link(page.url(), player)
    rules, seed = page.parameter("rules"), page.parameter("seed")
    if rules or seed:
        return Record(rules.strip().lower() or "yams", (player,), seed=seed or new_seed())
    return None


async def _take_up(
    games: Games, settings: Settings, offer: Record
) -> tuple[Match | None, Action | None]:
    """The game to play for an offer, if there is one, and what to show or keep besides."""
    if is_built_in(offer.rules) and not offer.rivals:
        return await games.resume_or_begin(offer), None
    from app.features.backup.links import follow_link
    from app.features.editor.actions import KeepSheet

    linked = await follow_link(games, settings, offer)
    if not isinstance(linked, Begin):
        return None, linked
    return linked.match, None if offer.rivals else KeepSheet(offer.rules)


def _has_fragment(page: Page, *keys: str) -> bool:
    """Whether the address's fragment is one of these keys with a version, as `#join=1` is."""
    key, _equals, value = page.url().partition("#")[2].partition("=")
    return key in keys and value[:1].isdecimal()
