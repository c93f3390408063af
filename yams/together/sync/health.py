"""How a relay is doing, and what its refusals mean."""

import re
from enum import IntEnum
from typing import NamedTuple

REASON_LENGTH = 80


class Health(IntEnum):
    """How a relay is doing, from best to worst."""

    WORKING = 0
    BUSY = 1  # It asks for fewer events, and a move is waiting.
    WRONG_CLOCK = 2
    BLOCKED = 3
    RESTRICTED = 4
    NEEDS_SIGN_IN = 5
    NEEDS_WORK = 6
    REFUSING = 7  # For a reason of its own.
    CONNECTING = 8
    SILENT = 9  # It says OK, and serves nothing.
    DOWN = 10

    @property
    def can_be_read(self) -> bool:
        return self < Health.CONNECTING


class Report(NamedTuple):
    """A relay's health and, if it has refused something, its own words."""

    health: Health
    reason: str = ""


_BY_PREFIX = {
    "rate-limited": Health.BUSY,
    "blocked": Health.BLOCKED,
    "restricted": Health.RESTRICTED,
    "auth-required": Health.NEEDS_SIGN_IN,
    "pow": Health.NEEDS_WORK,
}
_ABOUT_THE_DATE = r"created_at|\b(date|time|timestamp|future|old|late|early|expired|far off)\b"


def read_refusal(text: str) -> Report:
    """What a refusal means, by its prefix (NIP-01). A wrong date has none of its own.

    >>> read_refusal("pow: difficulty 8 is less than 28").health.name
    'NEEDS_WORK'
    >>> [read_refusal(it).health.name for it in ("invalid: created_at too late", "invalid: size")]
    ['WRONG_CLOCK', 'REFUSING']
    """
    other = Health.WRONG_CLOCK if re.search(_ABOUT_THE_DATE, text.lower()) else Health.REFUSING
    reason = text[:REASON_LENGTH].encode(errors="replace").decode()
    return Report(_BY_PREFIX.get(text.partition(":")[0].strip().lower(), other), reason)
