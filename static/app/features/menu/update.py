"""The menu's handlers."""

from app.core.feature import Feature
from app.core.state import State
from app.features.menu.actions import Go, OpenLearn, OpenMenu
from app.features.menu.view import Learn, Menu

feature = Feature()


@feature.on(OpenMenu)
def open_menu(state: State, _action: OpenMenu) -> State:
    return state.open(Menu())


@feature.on(OpenLearn)
def open_learn(state: State, _action: OpenLearn) -> State:
    return state.open(Learn())


@feature.on(Go)
def go(state: State, action: Go) -> State:
    return state.close().send(action.action)
