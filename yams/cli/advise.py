"""Rank the moves of a position by the final total to expect."""

import argparse
import json
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from yams.cli.source import add_file_argument, add_table_argument, read_record, use_table
from yams.display.terminal import printable, table
from yams.errors import Refusal
from yams.formats.position import Position

if TYPE_CHECKING:
    from yams.coach import Advice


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
    recommended = {advice.move: advice for advice in recommend(game)}
    moves = [recommended[advice.move] for advice in advise(game)]
    if args.json:
        position, expected = str(Position.of(game)), expected_total(game)
        ranking = list(map(vars, moves))
        print(json.dumps({"advice": ranking, "position": position, "expected": expected}))
        return
    if not moves:
        print(f"Before the throw, expect a final total of {expected_total(game):.2f}.")
        return
    turn = game.turn
    name, dice = printable(game.players[game.seat]), " ".join(map(str, turn.dice))
    print(f"{name}, turn {turn.number}, throw {turn.throw}: {dice}\n")
    print(_ranking(moves))


def _ranking(moves: Sequence["Advice"]) -> str:
    """The moves as a table, with a note on what needs one."""
    best, note = moves[0], ""
    columns = {
        "move": [it.move for it in moves],
        "expected" if best.exact else "estimate": [f"{it.expected:.2f}" for it in moves],
        "gives up": [f"{abs(best.expected - it.expected):.2f}" for it in moves],
    }
    if best.win is not None:
        columns["wins"] = [_chance(it.win or 0) for it in moves]
    if not all(it.win_exact for it in moves):
        note = "\n\nThe chances to win are estimates: there are too many endings to try them all."
    if any(it.direction for it in moves):
        columns["direction"] = [f"{it.direction:+z.2f}" for it in moves]
        note = "\n\nDirection is the points that a move gains by the directed turn that it forces."
    return table([list(columns), *map(list, zip(*columns.values(), strict=True))]) + note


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
