"""The handlers of a new release."""

from app.core.effects import Effect, Services, effect, reload_page
from app.core.feature import Feature
from app.core.state import State
from app.features.updates.actions import Update, UpdateLater, UpdateReady
from app.features.updates.view import UpdateOffer, decorate

feature = Feature(decorate=decorate)


@feature.task
def watch_for_updates(_state: State) -> Effect:
    return wait_for_update()


@effect
async def wait_for_update(services: Services) -> None:
    await services.browser.page.wait_for_update()
    services.send(UpdateReady())


@feature.on(UpdateReady)
def offer(state: State, _action: UpdateReady) -> State:
    return state.put(UpdateOffer(pending=True))


@feature.on(Update)
def update_now(state: State, _action: Update) -> State:
    return state.then(reload_page())


@feature.on(UpdateLater)
def update_later(state: State, _action: UpdateLater) -> State:
    return state.put(UpdateOffer(pending=False))
