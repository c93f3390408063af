"""Show progress in a terminal."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], count: int, unit: str) -> Iterator[T]:
    """Yield `items`, with a progress bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    try:
        for done, item in enumerate(items, start=1):
            yield item
            if 100 * done // count > 100 * (done - 1) // count:
                line = f"[{'#' * (30 * done // count):30}] {done:,} of {count:,} {unit}"
                print(line, end="\r", file=sys.stderr, flush=True)
    finally:
        print("\x1b[K", end="", file=sys.stderr, flush=True)
