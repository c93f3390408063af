"""A feature: its handlers, its background tasks, and what it adds to the table."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from app.core.action import Action, Event
from app.core.effects import Effect
from app.core.state import Screen, State
from app.core.view import Decorations

A = TypeVar("A", bound=Action)
S = TypeVar("S", bound=Screen)

Handler: TypeAlias = Callable[[State, A], State]
ScreenHandler: TypeAlias = Callable[[State, S, A], State]
Task: TypeAlias = Callable[[State], Effect | list[Effect] | None]
Decorator: TypeAlias = Callable[[State, Decorations], Decorations]


class Feature:
    """What one folder of `app.features` contributes. Everything registered here is pure."""

    def __init__(self, *, decorate: Decorator | None = None):
        self.decorate = decorate
        self.handlers: dict[type[Action], Handler[Any]] = {}
        self.tasks: list[Task] = []

    def on(self, kind: type[A]) -> Callable[[Handler[A]], Handler[A]]:
        """Register `handler(state, action)` for this class of action."""

        def register(handler: Handler[A]) -> Handler[A]:
            if kind in self.handlers:
                raise TypeError(f"{kind.__name__} has a handler already")
            self.handlers[kind] = handler
            return handler

        return register

    def on_screen(
        self, screen_kind: type[S], kind: type[A]
    ) -> Callable[[ScreenHandler[S, A]], ScreenHandler[S, A]]:
        """Register `handler(state, screen, action)`. Once the screen is closed, it is skipped."""

        def register(handler: ScreenHandler[S, A]) -> ScreenHandler[S, A]:
            @self.on(kind)
            def handle(state: State, action: A) -> State:
                screen = state.screen(screen_kind)
                return handler(state, screen, action) if screen else state

            return handler

        return register

    def task(self, wanted: Task) -> Task:
        """Register `wanted(state)`, which gives the effect that should be running in that state.

        The effect is run once. When `wanted` gives None or an unequal effect, it is cancelled.
        It may give a list of them.
        """
        self.tasks.append(wanted)
        return wanted


def handlers_for(features: Iterable[Feature], kind: type[Action]) -> list[Handler[Any]]:
    return [feature.handlers[kind] for feature in features if kind in feature.handlers]


def wanted_tasks(features: Iterable[Feature], state: State) -> list[Effect]:
    """The effects that should be running, each once."""
    effects: list[Effect] = []
    for wanted in [task(state) for feature in features for task in feature.tasks]:
        if wanted:
            given = wanted if isinstance(wanted, list) else [wanted]
            effects += [effect for effect in given if effect not in effects]
    return effects


def update(
    features: Iterable[Feature], state: State, action: Action
) -> tuple[State, tuple[Effect, ...]]:
    """The state after an action, and the effects to run."""
    if state.problem and not isinstance(action, Event):
        state = replace(state, problem="")
    if state.table.armed and not isinstance(action, Event):
        state = replace(state, table=replace(state.table, armed=None))
    for handler in handlers_for(features, type(action)):
        state = handler(state, action)
    return state._replace(effects=()) if state.effects else state, state.effects
