"""Numbers and dates, written as the player's language writes them."""

from datetime import date
from typing import Literal

from app.text.i18n import formats, language


def number(value: float, digits: int = 0, *, signed: bool = False) -> str:
    return formats().number(language(), value, digits, signed).replace("-", "−")


def percent(share: float, digits: int = 0) -> str:
    return formats().percent(language(), share, digits)


def odds(chance: float, digits: int = 0) -> str:
    """A chance as a percentage. Only what is certain reads as 0% or 100%."""
    least = 10 ** -(digits + 2)
    if 1e-9 < chance < least / 2:
        return f"<{percent(least, digits)}"
    is_nearly_sure = 1 - least / 2 <= chance < 1 - 1e-9
    return f">{percent(1 - least, digits)}" if is_nearly_sure else percent(chance, digits)


def day(
    when: date, style: Literal["long", "medium", "weekday", "month", "initial"] = "long"
) -> str:
    return formats().day(language(), when, style)


def signed(points: int) -> str:
    """A few points with their sign, which every language writes alike.

    >>> signed(3), signed(-2), signed(0)
    ('+3', '−2', '0')
    """
    return f"{points:+}".replace("-", "−") if points else "0"
