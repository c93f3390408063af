"""The handlers of names."""

from app.core.feature import Feature
from app.core.state import State
from app.core.typed import forget
from app.features.names.actions import AskForName, KeepNames, KeepOwnName, OpenRename, TypeOwnName
from app.features.names.view import OwnName, Rename
from app.shared.players import check_names_differ
from app.shared.solo import is_default_name
from app.shared.stored import annotate
from app.storage.settings import NAME, Setting
from yams.errors import Refusal

ASKED_FOR_NAME = Setting("asked_for_name", False)

feature = Feature()


@feature.on(OpenRename)
def open_rename(state: State, action: OpenRename) -> State:
    return state.open(Rename(action.match))


@feature.on_screen(Rename, KeepNames)
def keep_names(state: State, screen: Rename, _action: KeepNames) -> State:
    names = tuple(name.text(state.settings).strip() for name in screen.names)
    if not all(names):
        raise Refusal("every player needs a name")
    check_names_differ(names)
    return annotate(state.close(Rename).then(forget(*screen.names)), screen.match, players=names)


@feature.on(AskForName)
def ask_once(state: State, action: AskForName) -> State:
    is_known = state.settings[NAME] or not is_default_name(action.match.record.players[0])
    if is_known or state.settings[ASKED_FOR_NAME]:
        return state
    return state.set(ASKED_FOR_NAME, True).open(OwnName(action.match))


@feature.on(TypeOwnName)
def type_own_name(state: State, action: TypeOwnName) -> State:
    return state.set(NAME, action.name)


@feature.on_screen(OwnName, KeepOwnName)
def keep_own_name(state: State, screen: OwnName, _action: KeepOwnName) -> State:
    state, others = state.close(OwnName), screen.match.record.players[1:]
    if not (name := state.settings[NAME].strip()):
        return state
    return annotate(state.set(NAME, name), screen.match, players=(name, *others))
