"""The task that takes and releases the wake lock."""

from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State

feature = Feature()


@feature.task
def stay_awake_during_a_game(state: State) -> Effect:
    """Hold the lock while a game is under way and in sight. Hiding the page releases it."""
    return keep_awake(state.table.is_under_way and not state.hidden)


@effect
def keep_awake(services: Services, wanted: bool) -> None:
    services.browser.device.keep_awake(wanted)
