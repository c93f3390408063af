"""Rank the moves of a position by the final total to expect."""

import argparse
import json
import os

from yams.cli.source import add_file_argument, add_table_argument, read_record, use_table
from yams.display.terminal import printable, table
from yams.errors import Refusal
from yams.formats.position import Position


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser, "a position in quotes, a record or an export")
    add_table_argument(parser)
    parser.add_argument("--after", type=int, metavar="N", help="the position after N moves")
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def run(args: argparse.Namespace) -> None:
    from yams.coach import advise, expected_total, recommend

    is_line = _is_position(args.file)
    positions = [Position.parse(args.file).game()] if is_line else [*read_record(args).positions()]
    if args.after is not None and args.after not in range(len(positions)):
        raise Refusal("--after must be from 0 to {count}", count=len(positions) - 1)
    game = positions[-1 if args.after is None else args.after]
    if game.over:
        raise Refusal("the game is over: try yams review, or an earlier position with --after")
    if game.turn.awaits_roll and not is_line:
        raise Refusal("there is nothing to decide until the dice are thrown")

    use_table(args, game.rules)
    moves, wins = advise(game), {advice.move: advice.win for advice in recommend(game)}
    if args.json:
        ranking = [{**vars(advice), "win": wins[advice.move]} for advice in moves]
        position, expected = str(Position.of(game)), expected_total(game)
        print(json.dumps({"advice": ranking, "position": position, "expected": expected}))
        return
    if not moves:
        print(f"Before the throw, expect a final total of {expected_total(game):.2f}.")
        return
    best, turn = moves[0], game.turn
    rows = [["move", "expected" if best.exact else "estimate", "gives up", "wins"]]
    for advice in moves:
        cost, win = abs(best.expected - advice.expected), wins[advice.move] or 0
        rows.append([advice.move, f"{advice.expected:.2f}", f"{cost:.2f}", _chance(win)])
    name, dice = printable(game.players[game.seat]), " ".join(map(str, turn.dice))
    print(f"{name}, turn {turn.number}, throw {turn.throw}: {dice}\n")
    print(table([row[:-1] for row in rows] if wins[best.move] is None else rows))


def _chance(chance: float) -> str:
    """A percentage that is 0 or 100 only if it is certain."""
    shown = f"{chance:.1%}"
    is_certain = round(chance, 12) in (0, 1)
    return shown if is_certain else {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown)


def _is_position(text: str) -> bool:
    """Whether this is a position's line or link, and not a file's name."""
    is_link_or_own = "position=" in text or text.lstrip().lower().startswith("sheet:")
    looks_so = is_link_or_own or ("," in text and " " in text and not text.endswith(".json"))
    return looks_so and not os.path.exists(text)  # noqa: PTH110 (`Path` refuses so long a name)
