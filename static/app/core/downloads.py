"""Telling the player when a download keeps them waiting."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.core.action import Action
from app.core.actions import DownloadDelayed

PATIENCE = 2  # Seconds of waiting before the table says so.
RETRY = 5  # Seconds between two tries of a download that the game cannot go on without.


@contextmanager
def reporting_delay(send: Callable[[Action], None]) -> Iterator[None]:
    timer = asyncio.get_running_loop().call_later(PATIENCE, send, DownloadDelayed(delayed=True))
    try:
        yield
    finally:
        timer.cancel()
        send(DownloadDelayed(delayed=False))
