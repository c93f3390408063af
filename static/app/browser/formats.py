"""Numbers and dates through the browser's `Intl`."""

from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Any

import js

from app.browser.interop import js_object

PARTS = {
    "weekday": {"weekday": "short"},
    "month": {"month": "long", "year": "numeric"},
    "initial": {"month": "narrow"},
}


def number(language: str, value: float, digits: int, signed: bool) -> str:
    write = _formatter(
        "NumberFormat",
        language,
        minimumFractionDigits=digits,
        maximumFractionDigits=digits,
        signDisplay="exceptZero" if signed else "auto",
    )
    return write(value if round(value, digits) else 0)  # Never "-0".


def percent(language: str, share: float, digits: int) -> str:
    write = _formatter("NumberFormat", language, style="percent", minimumFractionDigits=digits)
    return write(share)


def day(language: str, day: date, style: str) -> str:
    parts = PARTS.get(style, {"dateStyle": style})
    write = _formatter("DateTimeFormat", language, timeZone="UTC", **parts)
    return write(js.Date.UTC(day.year, day.month - 1, day.day))


@cache
def _formatter(kind: str, language: str, **options: object) -> Callable[[Any], str]:
    # The browser's own tag knows the region too: 25 December in Britain, December 25 in America.
    regional = str(js.navigator.language)
    locale = regional if regional.startswith(f"{language}-") else language
    write: Callable[[Any], str] = getattr(js.Intl, kind).new(locale, js_object(**options)).format
    return write
