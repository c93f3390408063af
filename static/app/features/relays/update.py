"""The handlers of the Relays screen."""

from app.core.actions import OpenRelays
from app.core.feature import Feature
from app.core.rooms import RELAYS, chosen_relays
from app.core.state import State
from app.features.relays.actions import KeepRelays, ResetRelays, TypeRelay
from app.features.relays.view import RelayList
from yams._together.relays import DEFAULT_RELAYS, checked_relays

feature = Feature()


@feature.on(OpenRelays)
def open_relays(state: State, _action: OpenRelays) -> State:
    return state.open(RelayList(chosen_relays(state.settings)))


@feature.on_screen(RelayList, TypeRelay)
def type_relay(state: State, screen: RelayList, action: TypeRelay) -> State:
    before, after = screen.typed[: action.at], screen.typed[action.at + 1 :]
    return state.show(RelayList((*before, action.text, *after)))


@feature.on_screen(RelayList, ResetRelays)
def reset(state: State, _screen: RelayList, _action: ResetRelays) -> State:
    return state.show(RelayList(DEFAULT_RELAYS))


@feature.on_screen(RelayList, KeepRelays)
def keep(state: State, screen: RelayList, _action: KeepRelays) -> State:
    """The default list is stored as none, so that a later release's takes its place."""
    relays = checked_relays(" ".join(screen.typed).replace(",", " ").split())
    return state.close(RelayList).set(RELAYS, [] if relays == DEFAULT_RELAYS else list(relays))
