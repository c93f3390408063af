"""Check every move of a game, and print its sheets."""

import argparse
import json

from yams.cli.source import add_file_argument, chosen, opened
from yams.game import Game
from yams.rules import is_built_in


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
            texts = [f"Game {number}: {game}" for number, game in enumerate(games, 1)]
            print("\n\n".join(texts) or "There are no games in this file.")
    else:
        print(json.dumps(as_data(games[0])) if args.json else games[0])


def as_data(game: Game) -> dict[str, object]:
    return {
        "rules": game.rules.name,
        "options": dict(game.rules.options),
        "sheet": None if is_built_in(game.rules) else game.rules.to_dict(),
        "players": game.players,
        "totals": game.totals,
        "over": game.over,
        "places": game.places,
        "served": [seat == game.served for seat in range(len(game.players))],
        "saved_throws": [scorecard.saved_throws for scorecard in game.scorecards],
        "locked": [scorecard.locked for scorecard in game.scorecards],
        "absent": [seat in game.absent for seat in range(len(game.players))],
        "sheets": [
            {cell.name: points for cell, points in scorecard.points.items()}
            for scorecard in game.scorecards
        ],
    }
