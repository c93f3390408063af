"""The crash screen's handlers."""

from app.core.actions import Crashed
from app.core.effects import reload_page
from app.core.feature import Feature
from app.core.state import State
from app.features.crash.actions import Reload
from app.features.crash.view import Crash

feature = Feature()


@feature.on(Crashed)
def open_crash(state: State, action: Crashed) -> State:
    return state.open(Crash(action.report))


@feature.on(Reload)
def reload(state: State, _action: Reload) -> State:
    return state.then(reload_page())
