"""The menu's handlers."""

from app.core.actions import Refused
from app.core.effects import Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.features.menu.actions import Go, LicencesLoaded, OpenLicences, OpenMenu
from app.features.menu.view import Licences, Menu
from app.text.errors import download_failed

feature = Feature()


@feature.on(OpenMenu)
def open_menu(state: State, _action: OpenMenu) -> State:
    return state.open(Menu())


@feature.on(Go)
def go(state: State, action: Go) -> State:
    return state.close(Menu).send(action.action)


@feature.on(OpenLicences)
def open_licences(state: State, _action: OpenLicences) -> State:
    return state.open(Licences()).then(load_licences())


@effect
async def load_licences(services: Services) -> None:
    try:
        services.send(LicencesLoaded(await services.browser.assets.licences()))
    except OSError:
        services.send(Refused(download_failed()))


@feature.on(LicencesLoaded)
def show_licences(state: State, action: LicencesLoaded) -> State:
    return state.show(Licences(action.text))
