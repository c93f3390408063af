"""Let the computer or your own bots play many games, and print the mean totals."""

import argparse
import json
import sys
from importlib import import_module
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace
from typing import TYPE_CHECKING

from yams.cli.progress import with_progress
from yams.cli.source import add_table_argument, read_rules, use_table
from yams.coach.course import student
from yams.coach.play.levels import GREEDY, LEVELS
from yams.dice import new_seed
from yams.display.terminal import printable
from yams.errors import Refusal, quoted
from yams.rules import GAMES, rules_for
from yams.rules.options import read_option

if TYPE_CHECKING:
    from yams.coach.play.simulate import Bot, Simulation


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games = f"{', '.join(GAMES)}, or a sheet's file (default: %(default)s)"
    add("--rules", type=_game_or_file, default="yams", metavar="GAME", help=games)
    levels = (GREEDY, *LEVELS)
    add("--level", type=str.lower, choices=levels, help=f"default, with no bot: {LEVELS[-1]}")
    bots = "FILE.py:NAME, MODULE:NAME, a level or student; several play the same dice"
    add("--bot", action="append", default=[], metavar="BOT", help=bots)
    add("--games", type=int, default=1000, metavar="N", help="default: %(default)s")
    add("--seed", metavar="TEXT", help="the same seed throws the same dice (default: a new one)")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    cores = "processes to use, for any bot (default: every core, unless a bot may keep state)"
    add("--cores", type=int, metavar="N", help=cores)
    add_table_argument(parser)
    add("--json", action="store_true", help="print JSON, for programs")


def run(args: argparse.Namespace) -> None:
    from yams.coach.play.simulate import simulate

    options = dict(map(read_option, args.option))
    rules = rules_for(args.rules if args.rules in GAMES else read_rules(args.rules), options)
    use_table(args, rules)
    level = args.level or (None if args.bot else LEVELS[-1])
    seed = new_seed() if args.seed is None else args.seed
    simulation = simulate(
        *filter(None, [level]),
        *map(_bot, args.bot),
        rules=rules,
        games=args.games,
        seed=seed,
        progress=lambda numbers: with_progress(numbers, args.games, "games"),
        cores=args.cores,
        luck=True,
    )
    first, *others = simulation.results
    if args.json:
        setup = {"rules": rules.name, "options": options, "level": first, "seed": seed}
        figures = {name: _figures(simulation, name) for name in simulation.results}
        bots = [
            {
                "name": name,
                **figures[name],
                "lead": simulation.lead(name, first)._asdict(),
                "wins": simulation.wins(name, first)._asdict(),
                "scores": simulation.scores(name),
            }
            for name in simulation.results
        ]
        print(json.dumps({**setup, "games": args.games, **figures[first], "bots": bots}))
        return
    title = [rules.name or args.rules, *args.option, *simulation.results, f"{args.games:,} games"]
    print(printable(", ".join(title)))
    if others:
        print(simulation)
    else:
        print(f"mean: {simulation.total(first)} (standard error)")
        print(f"without luck: {simulation.without_luck(first)}")


def _figures(simulation: "Simulation", bot: str) -> dict[str, object]:
    scorecards = simulation.scorecards(bot)
    columns = len(scorecards) * len(scorecards[0].rules.columns)
    return {
        **simulation.total(bot)._asdict(),
        "without_luck": simulation.without_luck(bot)._asdict(),
        "bonus_rate": sum(scorecard.bonuses_won for scorecard in scorecards) / columns,
        "cells": {
            name: sum(scorecard.points.get(cell, 0) for scorecard in scorecards) / len(scorecards)
            for name, cell in scorecards[0].rules.cells.items()
        },
    }


def _bot(text: str) -> "Bot | str":
    """A level's name as it is, or the function that student, FILE.py:NAME or MODULE:NAME is."""
    if text.lower() in (GREEDY, *LEVELS):
        return text.lower()
    if text.lower() == student.__name__:
        return student
    source, _, name = text.rpartition(":")
    is_file = source.endswith(".py")
    if not source or (source.startswith(".") and not is_file):
        raise Refusal(
            "a bot is student, a level, FILE.py:NAME or MODULE:NAME, not {text}", text=quoted(text)
        )
    sys.path.insert(0, str(Path(source).parent if is_file else Path.cwd()))
    try:
        module = SimpleNamespace(**run_path(source)) if is_file else import_module(source)
    except (OSError, ImportError) as why:
        raise Refusal("{source} cannot be loaded: {why}", source=source, why=why) from None
    bot: Bot | None = getattr(module, name, None)
    if not callable(bot):
        raise Refusal("{source} has no function {name}", source=source, name=quoted(name))
    return bot


def _game_or_file(text: str) -> str:
    if text.lower() in GAMES:
        return text.lower()
    if text == "-" or Path(text).suffix or Path(text).exists():
        return text
    raise argparse.ArgumentTypeError(f"{quoted(text)} is no file, nor one of {', '.join(GAMES)}")
