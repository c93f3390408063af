"""Format the results as a Markdown table, and write it into docs/performance.md."""

import os
import platform
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tools.build.work import ROOT

DOCS = ROOT / "docs/performance.md"


class Row(NamedTuple):
    """One measurement, with its baseline and its target if it has them."""

    what: str
    game: str
    baseline: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None
    is_headline: bool = False  # The docs show only these.

    def as_headline(self) -> "Row":
        return self._replace(is_headline=True)

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {' | '.join([*self[:5], verdict])} |"


def duration(milliseconds: float) -> str:
    """A time as text, to two or three figures.

    >>> duration(1234), duration(56.7), duration(5.67)
    ('1.23 s', '57 ms', '5.7 ms')
    """
    if milliseconds >= 1000:
        return f"{milliseconds / 1000:.2f} s"
    return f"{milliseconds:.{int(milliseconds < 20)}f} ms"


def compared(what: str, time: float, other: str, other_time: float, limit: float | None) -> Row:
    """A row that gives a time as a multiple of another, which `limit` is the target for.

    >>> print(compared("Start", 1500, "release", 2500, 0.5))
    | Start | 1.50 s | release 2.50 s | 0.60× | at most 0.5× | **no** |
    """
    ratio = time / other_time
    row = Row(what, duration(time), f"{other} {duration(other_time)}", f"{ratio:.2f}×")
    return row._replace(target=f"at most {limit:g}×", met=ratio <= limit) if limit else row


def table(rows: Iterable[Row], browser: str) -> str:
    head = ["| What | Yams | Beside | Result | Target | Met |", "|---|---|---|---|---|---|"]
    program = f"Chromium {browser}, headless" if browser else f"Python {platform.python_version()}"
    machine = f"{program}, on {os.cpu_count()} cores of {processor()}."
    return "\n".join([*head, *map(str, rows), "", machine])


def processor() -> str:
    facts = Path("/proc/cpuinfo")
    named = facts.exists() and re.search(r"model name\s*: (.+)", facts.read_text("utf-8"))
    return named[1] if named else platform.machine()


def publish(figures: str) -> None:
    """Replace the figures in the docs."""
    place = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- /figures -->)", re.DOTALL)
    DOCS.write_text(place.sub(lambda _: f"{figures}\n", DOCS.read_text("utf-8")), "utf-8")
