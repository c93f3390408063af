"""Effects: calls that reach outside the state, which a handler asks for and the app then makes."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar

from app.core.action import Action
from app.core.actions import ChangedInOtherTab
from app.core.ports import Browser
from app.storage.games import Games
from app.storage.settings import Setting, SettingsStore
from yams.match import Match, Step
from yams.rules import Cell

P = ParamSpec("P")
T = TypeVar("T")

Work: TypeAlias = Coroutine[Any, Any, None]


class Services(NamedTuple):
    """What an effect can use. It reports its results with `send`."""

    browser: Browser
    games: Games
    settings: SettingsStore
    send: Callable[[Action], None]


class Effect(NamedTuple):
    """A function and its arguments, not yet called. Two that would do the same are equal."""

    function: Callable[..., Work | None]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def run(self, services: Services) -> Work | None:
        return self.function(services, *self.args, **self.kwargs)


def effect(function: Callable[Concatenate[Services, P], Work | None]) -> Callable[P, Effect]:
    """Make `function(services, ...)` into a function of its other arguments that gives an `Effect`.

    A plain function runs before the next draw. A coroutine runs after it, in the background.
    """
    return lambda *args, **kwargs: Effect(function, args, kwargs)


@effect
def send(services: Services, action: Action) -> None:
    services.send(action)


@effect
def open_game(services: Services, match: Match) -> None:
    """Find the owner of a game that has come to the table, and save the game."""
    if (opened := services.games.open(match)) is not match:
        services.send(ChangedInOtherTab(opened))


@effect
def open_practice(services: Services, match: Match) -> None:
    services.games.practise(match)


@effect
def play(
    services: Services,
    steps: tuple[Step, ...],
    report: Callable[[Match], Action],
    then: Action | None,
) -> None:
    """Have the game's owner take steps. If another tab has played on, they are dropped."""
    games = services.games
    if not games.play(*steps):
        services.send(ChangedInOtherTab(games.owner.match))
        return
    services.send(report(games.owner.match))
    if then:
        services.send(then)


@effect
def announce(services: Services, text: str) -> None:
    """Tell screen readers."""
    services.browser.display.announce(text)


@effect
def store_setting(services: Services, setting: Setting[T], value: T) -> None:
    services.settings.set(setting, value)


@effect
def reload_page(services: Services) -> None:
    services.browser.page.reload()


@effect
async def scroll_to_cell(services: Services, cell: Cell) -> None:
    """Bring a cell into view, where the panel is too long for the screen."""
    await asyncio.sleep(0.05)  # Measuring it sooner would hold up the paint.
    services.browser.display.scroll_to_cell(cell.name)
