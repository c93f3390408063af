"""Standings and games as CSV, for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from yams.display.terminal import printable
from yams.history.results import Result
from yams.history.standings import Standing
from yams.rules import Rules

BOM = "\ufeff"  # In front of a file, it tells Excel that the rest is UTF-8.

# Where a formula could begin. Some spreadsheets begin a new cell at every semicolon.
_FORMULA = re.compile(r"(^|;)(?=[\s\"']*[-=+@＝＋－＠])")
_NUMBER = re.compile(r"[\d\s.,:/%()eE+-]*\d[\d\s.,:/%()eE+-]*|true|false", re.IGNORECASE)


def standings_csv(lines: Iterable[Standing]) -> str:
    """A row for each person."""
    return rows_csv(Standing._fields, lines)


def games_csv(games: Iterable[Result]) -> str:
    """A row for each person's total in each game."""
    rows = (
        (game.day, number, sheet_name(game.rules), name, total, int(name in winners))
        for number, game in enumerate(games, start=1)
        for winners in [game.winners]
        for name, total in game.totals.items()
    )
    return rows_csv(("date", "game", "sheet", "name", "total", "won"), rows)


def rows_csv(heads: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    r"""A table whose names stay text in a spreadsheet.

    >>> rows_csv(["name", "best"], [["=1+1", -3], ["007", 281], ["Ana, Bo", 2]]).split("\r\n")
    ['name,best', "'=1+1,-3", "'007,281", '"Ana, Bo",2', '']
    """
    names = [head in ("name", "sheet") for head in heads]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(heads)
    writer.writerows(
        [_as_text(str(cell)) if is_name else cell for cell, is_name in zip(row, names, strict=True)]
        for row in rows
    )
    return file.getvalue()


def sheet_name(rules: Rules) -> str:
    """A sheet's name, with any house rules.

    >>> from yams.rules import rules_for
    >>> sheet_name(rules_for("yamb-classic", {"dice": 5}))
    'yamb-classic dice=5'
    """
    options = (f"{name}={str(choice).lower()}" for name, choice in rules.options.items())
    return " ".join([rules.name, *options])


@lru_cache(maxsize=256)
def _as_text(name: str) -> str:
    """A name, with an apostrophe where a spreadsheet would read a formula or a number."""
    guarded = _FORMULA.sub(r"\1'", printable(name))
    return f"'{guarded}" if _NUMBER.fullmatch(guarded) else guarded
