"""Helpers for calling JavaScript from Python."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

import js
from pyodide.ffi import JsException, create_proxy, to_js

Element: TypeAlias = Any
DomEvent: TypeAlias = Any


@cache
def host(name: str) -> Any:
    """A function of the boot script's, for calls at every tap: finding it costs more than one."""
    return getattr(js.yamsHost, name)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def listen(
    target: Element, kind: str, handler: Callable[[DomEvent], object], **options: bool
) -> None:
    """Listen for the life of the page. The target must last as long, so that none leaks."""
    target.addEventListener(kind, create_proxy(handler), js_object(**options))


class as_os_error:  # noqa: N801 (It is used like `contextlib.suppress`.)
    """Turns the failure of a browser API into an OSError. A blocked one may throw or be missing."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if error and isinstance(error, JsException | AttributeError):
            raise OSError(str(error)) from None
