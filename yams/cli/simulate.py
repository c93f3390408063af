"""Let the computer play many games, and print its mean total and the standard error."""

import argparse
import json
from collections.abc import Sequence
from math import sqrt
from pathlib import Path

from yams.cli.source import add_table_argument, read_rules, use_table
from yams.cli.text import printable, with_progress
from yams.dice import new_seed
from yams.errors import Refusal, quoted
from yams.game import Game
from yams.levels import GREEDY, LEVELS
from yams.rules import GAMES, rules_for
from yams.rules.ruleset import Choice


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games = f"{', '.join(GAMES)}, or a sheet's file (default: %(default)s)"
    add("--rules", type=_game_or_file, default="yams", metavar="GAME", help=games)
    levels = (GREEDY, *LEVELS)
    add("--level", type=str.lower, choices=levels, default=LEVELS[-1], help="default: %(default)s")
    add("--games", type=int, default=1000, metavar="N", help="default: %(default)s")
    add("--seed", metavar="TEXT", help="the same seed throws the same dice (default: a new one)")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    add_table_argument(parser)
    add("--json", action="store_true", help="print JSON, for programs")


def run(args: argparse.Namespace) -> None:
    from yams.coach.simulate import play_out

    if args.games < 2:
        raise Refusal("a standard error needs 2 games or more")
    options = dict(map(_option, args.option))
    rules = rules_for(args.rules if args.rules in GAMES else read_rules(args.rules), options)
    use_table(args, rules)
    game = Game.new(rules, ["Computer"] * rules.min_players)
    seed = new_seed() if args.seed is None else args.seed
    totals, skills, bonuses = [], [], 0
    points = dict.fromkeys(game.rules.cells, 0)
    for number in with_progress(range(args.games), args.games, "games"):
        sheet, luck = play_out(game, args.level, f"{seed}/{number}")
        totals.append(sheet.total)
        skills.append(sheet.total - luck)
        bonuses += sum(bool(tally.bonus) for tally in sheet.tallies.values())
        for cell, written in sheet.points.items():
            points[cell.name] += written
    plain, luckless = _summary(totals), _summary(skills)
    if args.json:
        setup = {"rules": rules.name, "options": options, "level": args.level, "seed": seed}
        details = {
            "without_luck": luckless,
            "bonus_rate": bonuses / args.games / len(game.rules.columns),
            "cells": {name: summed / args.games for name, summed in points.items()},
        }
        print(json.dumps({**setup, "games": args.games, **plain, **details}))
        return
    print(
        ", ".join(
            [printable(rules.name or args.rules), *args.option, args.level, f"{args.games:,} games"]
        )
    )
    print("mean: {mean:.2f} ± {error:.2f} (standard error)".format_map(plain))
    print("without luck: {mean:.2f} ± {error:.2f}".format_map(luckless))


def _game_or_file(text: str) -> str:
    if text.lower() in GAMES:
        return text.lower()
    if text == "-" or Path(text).suffix or Path(text).exists():
        return text
    raise argparse.ArgumentTypeError(f"{quoted(text)} is no file, nor one of {', '.join(GAMES)}")


def _option(text: str) -> tuple[str, Choice]:
    """Parse a house rule given as NAME=VALUE.

    >>> [_option(text) for text in ("dice=5", "Triling = True", "kenta=35_45")]
    [('dice', 5), ('triling', True), ('kenta', '35_45')]
    """
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if not value:
        raise Refusal("a house rule is given as NAME=VALUE, not {text}", text=quoted(text))
    typed: dict[str, Choice] = {"true": True, "false": False, **{str(n): n for n in range(10)}}
    return name, typed.get(value, value)


def _summary(values: Sequence[float]) -> dict[str, float]:
    mean = sum(values) / len(values)
    variance = sum((value - mean) ** 2 for value in values) / (len(values) - 1)
    return {"mean": mean, "error": sqrt(variance / len(values))}
