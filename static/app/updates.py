"""New releases. The service worker fetches them in the background, and the next start runs them."""

from collections.abc import Callable

import js
from pyodide.ffi import create_once_callable


def watch(on_ready: Callable[[], None]) -> None:
    """Call back, once, when a new release is wholly fetched. This page goes on as it was."""
    js.yamsHost.watchUpdates(create_once_callable(on_ready))


def take() -> None:
    """Start the new release now."""
    js.location.reload()
