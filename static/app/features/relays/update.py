"""The handlers of the Relays screen."""

from app.core.feature import Feature
from app.core.state import State
from app.core.typed import forget, keep_text
from app.features.relays.actions import KeepRelays, OpenRelays, ResetRelays, TypeRelay
from app.features.relays.view import RelayList, relays_in_fields, typed_relays
from app.shared.rooms import RELAYS
from yams.together.relays import DEFAULT_RELAYS, checked_relays

feature = Feature()


@feature.on(OpenRelays)
def open_relays(state: State, _action: OpenRelays) -> State:
    return state.open(RelayList())


@feature.on(TypeRelay)
def type_relay(state: State, action: TypeRelay) -> State:
    relays = relays_in_fields(state.settings)
    relays[action.at : action.at + 1] = [action.text]
    return state.then(keep_text(typed_relays(state.settings), "\n".join(relays)))


@feature.on(ResetRelays)
def reset(state: State, _action: ResetRelays) -> State:
    return state.then(keep_text(typed_relays(state.settings), "\n".join(DEFAULT_RELAYS)))


@feature.on(KeepRelays)
def keep(state: State, _action: KeepRelays) -> State:
    """The default list is stored as none, so that a later release's takes its place."""
    typed = typed_relays(state.settings)
    relays = checked_relays(typed.text(state.settings).replace(",", " ").split())
    state = state.close(RelayList).then(forget(typed))
    return state.set(RELAYS, [] if relays == DEFAULT_RELAYS else list(relays))
