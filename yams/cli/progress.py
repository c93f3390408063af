"""Show progress in a terminal."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], count: int, unit: str) -> Iterator[T]:
    """Yield `items`, with progress on standard error: a live bar, or a line at every tenth."""
    live = sys.stderr.isatty()
    ticks = 100 if live else 10
    try:
        for done, item in enumerate(items, start=1):
            yield item
            if ticks * done // count > ticks * (done - 1) // count:
                line = f"[{'#' * (30 * done // count):30}] {done:,} of {count:,} {unit}"
                print(line, end="\r" if live else "\n", file=sys.stderr, flush=True)
    finally:
        if live:
            print("\x1b[K", end="", file=sys.stderr, flush=True)
