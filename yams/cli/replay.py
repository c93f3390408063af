"""Check every move of a game, and print its sheets."""

import argparse
import json
from collections.abc import Iterator

from yams.cli.source import add_file_argument, chosen, opened
from yams.cli.text import printable, table
from yams.game import Game
from yams.rules import Column, Section, is_built_in
from yams.sheet import Sheet

OPEN = "."


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def run(args: argparse.Namespace) -> None:
    games = []
    with opened(args) as contents:
        for index in chosen(contents, args):
            record = contents.record(index)
            with contents.blaming(index):
                games.append(record.replay())
    if contents.is_collection and args.game is None:
        if args.json:
            print(json.dumps({"games": [as_data(game) for game in games]}))
        else:
            texts = [f"Game {number}: {as_text(game)}" for number, game in enumerate(games, 1)]
            print("\n\n".join(texts) or "There are no games in this file.")
    else:
        print(json.dumps(as_data(games[0])) if args.json else as_text(games[0]))


def as_data(game: Game) -> dict[str, object]:
    return {
        "rules": game.rules.name,
        "options": dict(game.rules.options),
        "sheet": None if is_built_in(game.rules) else game.rules.to_dict(),
        "players": game.players,
        "totals": game.totals,
        "over": game.over,
        "places": game.places,
        "locked": [sheet.locked for sheet in game.sheets],
        "sheets": [
            {cell.name: points for cell, points in sheet.points.items()} for sheet in game.sheets
        ],
    }


def as_text(game: Game) -> str:
    """The sheets and totals as text. Sheets of a single column are set side by side."""
    rules, names = game.rules, [printable(name) for name in game.players]
    options = (f"{key}={value}" for key, value in rules.options.items())
    title = ", ".join([rules.name or "own sheet", *options])
    if len(rules.columns) == 1:
        seats = zip(names, game.sheets, strict=True)
        tables = [_table("", [(name, sheet, rules.columns[0]) for name, sheet in seats])]
    else:
        tables = [
            _table(name, [(column.name, sheet, column) for column in rules.columns])
            for name, sheet in zip(names, game.sheets, strict=True)
        ]
    return "\n\n".join([printable(title), *tables, "\n".join(_standing(game, names))])


def _table(corner: str, columns: list[tuple[str, Sheet, Column]]) -> str:
    lines = [dict(_lines(sheet, column)) for _, sheet, column in columns]
    rows = [
        [label, *(OPEN if line[label] is None else str(line[label]) for line in lines)]
        for label in lines[0]
    ]
    return table([[corner, *(heading for heading, _, _ in columns)], *rows])


def _lines(sheet: Sheet, column: Column) -> Iterator[tuple[str, int | None]]:
    rules, tally = sheet.rules, sheet.tallies[column]
    for section, boxes in rules.sections.items():
        yield from ((box.name, sheet.points.get(rules.grid[column][box])) for box in boxes)
        yield f"  {section}", getattr(tally, section)
        if section is Section.UPPER and rules.bonus.points:
            yield "  bonus", tally.bonus
    if rules.later_yams_bonus:
        yield "  later yams", sheet.extra
    yield "  total", sheet.column_total(column) + sheet.extra


def _standing(game: Game, names: list[str]) -> Iterator[str]:
    for name, sheet in zip(names, game.sheets, strict=True):
        yield f"{name}: {sheet.total}" + (" (locked)" if sheet.locked else "")
    winners = [name for name, place in zip(names, game.places, strict=True) if place == 1]
    if not game.over:
        yield f"Not over: {names[game.seat]} is on turn {game.turn.number}."
    elif len(names) > 1:
        yield f"{winners[0]} wins." if len(winners) == 1 else f"A tie: {', '.join(winners)}."
