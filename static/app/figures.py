"""Dates and numbers, written as the player's language writes them."""

from collections.abc import Callable
from datetime import date
from typing import Any

import js

from app.dom import js_object
from app.i18n import language, remembered


def number(value: float, digits: int = 0, *, signed: bool = False) -> str:
    sign = "exceptZero" if signed else "negative"
    write = _writer(
        "NumberFormat", minimumFractionDigits=digits, maximumFractionDigits=digits, signDisplay=sign
    )
    return write(value).replace("-", "−")


def percent(share: float, digits: int = 0) -> str:
    return _writer("NumberFormat", style="percent", minimumFractionDigits=digits)(share)


def day(when: date, **parts: str) -> str:
    """The date in full, or only the `parts` that `Intl.DateTimeFormat` is asked for."""
    write = _writer("DateTimeFormat", timeZone="UTC", **parts or {"dateStyle": "long"})
    return write(js.Date.UTC(when.year, when.month - 1, when.day))


def today() -> date:
    """By the device's clock and time zone."""
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


@remembered
def _writer(kind: str, **options: object) -> Callable[[Any], str]:
    # The browser's own tag knows the region too: 25 December in Britain, December 25 in America.
    regional = str(js.navigator.language)
    locale = regional if regional.startswith(f"{language()}-") else language()
    write: Callable[[Any], str] = getattr(js.Intl, kind).new(locale, js_object(**options)).format
    return write
