"""From an intent to the method that carries it out, with nothing that goes wrong left unsaid."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import Any


def handler_for(action: str, actors: Iterable[object]) -> Callable[..., object] | None:
    """The action `new-game` is for the first of `actors` to have a method `on_new_game`."""
    name = f"on_{action.replace('-', '_')}"
    return next((getattr(actor, name) for actor in actors if hasattr(actor, name)), None)


class Runner:
    """Runs work now or beside the game, and hands any error that it raises to `failed`."""

    def __init__(self, failed: Callable[[BaseException], None]) -> None:
        self._failed = failed
        self._tasks: set[asyncio.Future[None]] = set()

    def attempt(self, work: Callable[..., object], *args: object) -> None:
        """Call `work`, which may be a coroutine function."""
        try:
            if isinstance(result := work(*args), Coroutine):
                self.spawn(result)
        except Exception as error:
            self._failed(error)

    def spawn(self, work: Coroutine[Any, Any, None]) -> "asyncio.Future[None]":
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: "asyncio.Future[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._failed(error)
