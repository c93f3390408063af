"""Rank the moves of a position by the final total to expect."""

import argparse
import json

from yams.cli.source import add_file_argument, add_table_argument, read_record, use_table
from yams.cli.text import printable, table
from yams.errors import Refusal


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    add_table_argument(parser)
    parser.add_argument("--after", type=int, metavar="N", help="the position after N moves")
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def run(args: argparse.Namespace) -> None:
    from yams.coach import advise, recommend

    positions = list(read_record(args).positions())
    if args.after is not None and args.after not in range(len(positions)):
        raise Refusal("--after must be from 0 to {count}", count=len(positions) - 1)
    game = positions[-1 if args.after is None else args.after]
    if game.over:
        raise Refusal("the game is over: try yams review, or an earlier position with --after")
    if game.turn.awaits_roll:
        raise Refusal("there is nothing to decide until the dice are thrown")

    use_table(args, game.rules)
    moves, wins = advise(game), {advice.move: advice.win for advice in recommend(game)}
    if args.json:
        print(json.dumps({"advice": [{**vars(it), "win": wins[it.move]} for it in moves]}))
        return
    best, turn = moves[0], game.turn
    rows = [["move", "expected" if best.exact else "estimate", "gives up", "wins"]]
    for advice in moves:
        cost, win = abs(best.expected - advice.expected), wins[advice.move] or 0
        rows.append([advice.move, f"{advice.expected:.2f}", f"{cost:.2f}", f"{win:.1%}"])
    name, dice = printable(game.players[game.seat]), " ".join(map(str, turn.dice))
    print(f"{name}, turn {turn.number}, throw {turn.throw}: {dice}\n")
    print(table([row[:-1] for row in rows] if wins[best.move] is None else rows))
