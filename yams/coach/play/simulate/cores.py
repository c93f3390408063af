"""Do long jobs on every core, and short ones without starting a process."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Thread
from time import perf_counter
from types import ModuleType
from typing import Any, Generic, NamedTuple, TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")

START_METHOD = "fork" if sys.platform == "linux" else "spawn"  # Elsewhere, forking is unsafe.

# In seconds: the least work left that repays starting processes, and how much one takes at once.
WORTH_STARTING = {"fork": 0.25, "spawn": 3.0}
PORTION = 0.05

_jobs: dict[int, "Job[Any, Any]"] = {}  # In a worker: the shared jobs, by their numbers.


class Job(NamedTuple, Generic[Item, Done]):
    """Some items, and a function that gives a result for each of any run of them."""

    do: Callable[[Sequence[Item]], Sequence[Done]]
    items: Sequence[Item]
    shared: bool  # Whether other processes may do it. Unless they are forked, it is pickled.
    batch: int = 1  # How many items it does best together.


def forks() -> bool:
    """Whether a worker begins as a copy of this process, and so knows all of its functions."""
    return START_METHOD == "fork"


def run(
    jobs: Sequence[Job[Item, Done]], cores: int | None
) -> Generator[tuple[Done, ...], None, None]:
    """Every job's result for its first item, then for its second, and so on."""
    workers = _workers(cores)
    with ExitStack() as stack:

        @cache
        def pool() -> Executor | None:
            try:
                return stack.enter_context(_pool(jobs, workers)) if workers > 1 else None
            except (OSError, NotImplementedError):  # Some sandboxes have no semaphores.
                return None

        streams = [_results(job, number, pool, workers) for number, job in enumerate(jobs)]
        yield from zip(*streams, strict=True)


def _results(
    job: Job[Item, Done], number: int, pool: Callable[[], Executor | None], workers: int
) -> Iterator[Done]:
    """Begin here, which fills the caches and times the job, until enough is left to share out."""
    count, seconds = len(job.items), 0.0
    for start in range(0, count, job.batch):
        each, left = seconds / max(start - job.batch, 1), count - start
        is_long = start and left > job.batch and each * left >= WORTH_STARTING[START_METHOD]
        if is_long and job.shared and (executor := pool()):
            size = max(job.batch, int(PORTION / each) if each else 1)
            parts = [slice(at, at + size) for at in range(start, count, size)]
            yield from _from_workers(executor, number, parts, ahead=2 * workers)
            return
        began = perf_counter()
        results = job.do(job.items[start : start + job.batch])
        seconds += perf_counter() - began if start else 0  # The first batch is slower than most.
        yield from results


def _from_workers(pool: Executor, number: int, parts: list[slice], ahead: int) -> Iterator[Any]:
    """The parts' results in order. Few are asked for ahead, so that the jobs keep in step."""
    waiting: deque[Future[Sequence[Any]]] = deque()
    for part in parts:
        with _main_module_hidden():
            waiting.append(pool.submit(_do, number, part))
        if len(waiting) > ahead:
            yield from waiting.popleft().result()
    for future in waiting:
        yield from future.result()


def _workers(cores: int | None) -> int:
    if multiprocessing.parent_process():  # The caller already shares out its work.
        return 1
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    wanted = cores or usable or 1
    return min(wanted, 61) if sys.platform == "win32" else wanted  # Windows refuses more.


@contextmanager
def _pool(jobs: Sequence[Job[Any, Any]], workers: int) -> Iterator[Executor]:
    shared = {number: job for number, job in enumerate(jobs) if job.shared}
    pool = ProcessPoolExecutor(
        workers, multiprocessing.get_context(START_METHOD), _begin, (shared,)
    )
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A process that is spawned meanwhile does not run the caller's script again."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = main if forks() else ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _begin(jobs: dict[int, Job[Any, Any]]) -> None:
    """Set up a worker. It ends without a word on Ctrl-C, or when its parent has gone."""
    _jobs.update(jobs)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(number: int, part: slice) -> Sequence[Any]:
    job = _jobs[number]
    return job.do(job.items[part])
