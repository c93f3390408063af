"""Rank the people in an export by their wins against each other.

It counts the finished games of two or more people, past games too. Each sheet has standings of
its own, unless --mix-sheets is given.
"""

import argparse
import io
import json
import sys
from collections.abc import Iterator, Mapping, Sequence

from yams.cli.progress import with_progress
from yams.cli.source import opened
from yams.display.terminal import printable, table
from yams.errors import Refusal, quoted
from yams.formats.files import Contents
from yams.history.csv_files import games_csv, rows_csv, sheet_name
from yams.history.past import past_games_in
from yams.history.people import SETTING, numbered, read_merges
from yams.history.periods import Period
from yams.history.results import Result, by_sheet, results
from yams.history.standings import Standing, standings
from yams.history.summary import Summary
from yams.match import Match

Tables = Mapping[str, Sequence[Standing]]  # By the name of the sheet.


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="an export; - for standard input")
    add("--year", type=_year, metavar="Y", help="only the games begun in this year")
    add("--rules", metavar="GAME", help="only the games on the sheet of this name")
    add("--mix-sheets", action="store_true", help="one table for the games of every sheet")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print JSON, for programs")
    add("--csv", action="store_true", help="print CSV, for spreadsheets")
    add("--list-games", action="store_true", help="print the games that count, as CSV")


def run(args: argparse.Namespace) -> None:
    with opened(args) as contents:
        merges = read_merges(contents.settings.get(SETTING))
        games = results(_summaries(contents), past_games_in(contents), merges)
        if args.rules is not None:
            games = _on_sheet(games, args.rules)
    if args.year:
        games = Period.year(args.year).select(games)
    tables = _tables(games, mix=args.mix_sheets)
    heads, rows = _flat(tables)
    if args.json:
        print(json.dumps({"standings": [dict(zip(heads, row, strict=True)) for row in rows]}))
    elif args.csv or args.list_games:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        sys.stdout.write(games_csv(games) if args.list_games else rows_csv(heads, rows))
    elif games:
        print("\n\n".join(_text(sheet, lines) for sheet, lines in tables.items()))
    else:
        when = f" from {args.year}" if args.year else ""
        print(f"This file has no finished game of two or more people{when}.")


def _year(text: str) -> int:
    if not (text.isdecimal() and len(text) == 4 and int(text)):
        raise argparse.ArgumentTypeError(f"a year is a number such as 2026, not {quoted(text)}")
    return int(text)


def _summaries(contents: Contents) -> Iterator[Summary]:
    count = len(contents.games)
    for index in with_progress(range(count), count, "games"):
        record = contents.record(index)
        with contents.blaming(index):
            yield Summary.of(Match.of(record))


def _on_sheet(games: list[Result], name: str) -> list[Result]:
    sheets = {rules: sheet_name(rules) for rules in by_sheet(games)}
    wanted = {
        rules.fingerprint
        for rules, label in sheets.items()
        if name.casefold() in (label.casefold(), rules.name.casefold())
    }
    if not wanted:
        raise Refusal(
            "no game that counts is on the sheet {name}; there are games on: {sheets}",
            name=quoted(name),
            sheets=", ".join(sheets.values()) or "–",
        )
    return [game for game in games if game.rules.fingerprint in wanted]


def _tables(games: list[Result], *, mix: bool) -> Tables:
    sheets = by_sheet(games)
    names = numbered(map(sheet_name, sheets))
    if mix:
        return {", ".join(names): standings(games)}
    return dict(zip(names, map(standings, sheets.values()), strict=True))


def _flat(tables: Tables) -> tuple[Sequence[str], Sequence[Sequence[object]]]:
    """The heads and rows of one table. A last column names the sheet, if there are several."""
    heads = (*Standing._fields, "sheet") if len(tables) > 1 else Standing._fields
    rows = [(*line, sheet)[: len(heads)] for sheet, lines in tables.items() for line in lines]
    return heads, rows


def _text(sheet: str, lines: Sequence[Standing]) -> str:
    rows = [[printable(name), *map(str, figures)] for name, *figures in lines]
    return table([[printable(sheet), *Standing._fields[1:]], *rows])
