"""Numbers and dates, written as the player's language writes them."""

from datetime import date
from typing import Literal

from app.text.i18n import formats, language


def number(value: float, digits: int = 0, *, signed: bool = False) -> str:
    return formats().number(language(), value, digits, signed).replace("-", "−")


def percent(share: float, digits: int = 0) -> str:
    return formats().percent(language(), share, digits)


def day(when: date, style: Literal["long", "medium", "weekday"] = "long") -> str:
    return formats().day(language(), when, style)


def signed(points: int) -> str:
    """A few points with their sign, which every language writes alike.

    >>> signed(3), signed(-2), signed(0)
    ('+3', '−2', '0')
    """
    return f"{points:+}".replace("-", "−") if points else "0"
