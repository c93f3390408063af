"""Helpers for calling JavaScript from Python."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import js
from pyodide.ffi import JsException, create_proxy, to_js

Element: TypeAlias = Any
DomEvent: TypeAlias = Any


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def listen(
    target: Element, kind: str, handler: Callable[[DomEvent], object], **options: bool
) -> None:
    """Listen for the life of the page. The target must last as long, so that none leaks."""
    target.addEventListener(kind, create_proxy(handler), js_object(**options))


@contextmanager
def as_os_error() -> Iterator[None]:
    """Turn the failure of a browser API into an OSError. A blocked one may throw or be missing."""
    try:
        yield
    except (JsException, AttributeError) as error:
        raise OSError(str(error)) from None
