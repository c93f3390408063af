"""Which relays the player has been told of. No other is contacted."""

from collections.abc import Sequence

from app.core.state import State
from app.storage.settings import Setting, Settings
from app.text.i18n import _
from yams.together.relays import host_of, is_loopback

AGREED = Setting[list[str]]("agreed_relays", [])


def has_agreed(settings: Settings, relays: Sequence[str]) -> bool:
    return all(is_loopback(relay) or relay in settings[AGREED] for relay in relays)


def agree(state: State, relays: Sequence[str]) -> State:
    if has_agreed(state.settings, relays):
        return state
    agreed = state.settings[AGREED]
    return state.set(AGREED, [*agreed, *(relay for relay in relays if relay not in agreed)])


def notice(relays: Sequence[str]) -> str:
    return _(
        "To carry the moves, Yams contacts {relays}: a relay can see your IP address and when "
        "you play, but no name, rule or move.",
        relays=", ".join(dict.fromkeys(map(host_of, relays))),
    )
