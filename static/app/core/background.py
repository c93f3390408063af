"""Running asynchronous effects, and cancelling those that are no longer wanted."""

import asyncio
from collections.abc import Callable

from app.core.effects import Effect, Services, Work

START_DELAY = 0.005  # Seconds. Scheduling work at once would hold up a tap's paint.


class Background:
    """The coroutines that are running beside the game."""

    def __init__(
        self,
        services: Services,
        failed: Callable[[BaseException], None],
        finished: Callable[[], None],
    ) -> None:
        self._services = services
        self._failed = failed
        self._finished = finished
        self._futures: set[asyncio.Future[None]] = set()  # asyncio keeps only weak references.
        self._tasks: list[tuple[Effect, asyncio.Future[None]]] = []
        self._new_work: list[Work] = []
        self._new_tasks: list[Effect] = []
        self._timer: asyncio.Handle | None = None

    def start(self, work: Work) -> None:
        self._new_work.append(work)
        self._start_soon()

    def keep_running(self, wanted: list[Effect]) -> None:
        """Cancel the tasks that are not in `wanted`, and start those that are new in it."""
        kept = []
        for effect, future in self._tasks:
            if effect in wanted:
                kept.append((effect, future))
                wanted = [other for other in wanted if other != effect]
            else:
                future.cancel()
        self._tasks, self._new_tasks = kept, wanted
        if wanted:
            self._start_soon()

    def _start_soon(self) -> None:
        self._timer = self._timer or asyncio.get_event_loop().call_later(
            START_DELAY, self._start_new
        )

    def _start_new(self) -> None:
        for work in self._new_work:
            self._schedule(work)
        self._tasks += [(effect, self._schedule(self._run(effect))) for effect in self._new_tasks]
        self._new_work, self._new_tasks, self._timer = [], [], None

    def _schedule(self, work: Work) -> "asyncio.Future[None]":
        future = asyncio.ensure_future(work)
        self._futures.add(future)
        future.add_done_callback(self._ended)
        return future

    async def _run(self, effect: Effect) -> None:
        if work := effect.run(self._services):
            await work

    def _ended(self, future: "asyncio.Future[None]") -> None:
        self._futures.discard(future)
        if future.cancelled():
            return
        if error := future.exception():
            self._failed(error)
        self._finished()
