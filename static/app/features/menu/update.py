"""The menu's handlers."""

from app.core.actions import OpenMenu
from app.core.feature import Feature
from app.core.state import State
from app.features.menu.actions import Go
from app.features.menu.view import Menu

feature = Feature()


@feature.on(OpenMenu)
def open_menu(state: State, _action: OpenMenu) -> State:
    return state.open(Menu())


@feature.on(Go)
def go(state: State, action: Go) -> State:
    return state.close(Menu).send(action.action)
