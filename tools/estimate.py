"""Measure how near the coach's estimate comes to perfect play, on sheets it was not fitted on."""

import argparse
import time
from collections.abc import Iterator
from math import sqrt
from statistics import mean, stdev
from typing import Any

from yams.coach import use_table, valuation_for
from yams.coach.play.advice import ranked
from yams.coach.solve.table_file import solve_table
from yams.coach.turns.solver import Solver
from yams.coach.values.estimate import Estimate
from yams.coach.values.valuation import Valuation
from yams.dice import throw_dice
from yams.game import Game
from yams.moves import Roll
from yams.rules import GAMES, Rules


def changed(game: str, name: str, *boxes: dict[str, Any], without: str = "", **keys: Any) -> Rules:
    """A built-in game with these `boxes` and `keys` in place of its own, or added."""
    sheet = GAMES[game].to_dict()
    by_name = {box["name"]: box for box in (*sheet["boxes"], *boxes) if box["name"] != without}
    return Rules.from_dict(sheet | {"name": name, "boxes": [*by_name.values()], **keys})


def lower(name: str, **way: object) -> dict[str, Any]:
    return {"name": name, "ways": [way]}


SHEETS = [
    GAMES["yatzy"],
    changed("yatzy", "Yatzy in forced order", columns=[{"name": "down", "order": "down"}]),
    changed("yams", "Yams, four of a kind 40", lower("four_of_a_kind", alike=[4], plus=40)),
    changed(
        "yams",
        "Yams, only matching dice",
        lower("three_of_a_kind", alike=[3], counts="matched"),
        lower("four_of_a_kind", alike=[4], counts="matched"),
    ),
    changed("yams", "Yams, no Chance", without="chance", bonus={"points": 30, "target": 60}),
    changed("yams", "Yams, later ones 50", later_yams={"points": 50, "joker": False}),
    changed("yams", "Yams, two throws", throws=2),
    changed("yams-french", "French Yams, ordered middle", middle="ordered"),
    changed("yamb", "One free column of Yamb", columns=None, passes=None, missed_nomination=None),
]


def losses(rules: Rules, estimate: Valuation, exact: Valuation, games: int) -> Iterator[float]:
    """For each game played by the estimate, what its moves gave up beside the best ones."""
    for number in range(games):
        game, lost = Game.new(rules), 0.0
        while not game.over:
            scorecard = game.turn.scorecard
            player, judge = Solver(scorecard, estimate.after), Solver(scorecard, exact.after)
            while game.turn.scorecard == scorecard and not game.over:
                game = _thrown(game, f"estimate/{number}")
                move, values = ranked(player.options(game.turn))[0], judge.options(game.turn)
                game, lost = game.play(move), lost + max(values.values()) - values[move]
        yield lost


def _thrown(game: Game, seed: str) -> Game:
    turn, kept = game.turn, game.turn.kept or ()
    if not turn.awaits_roll:
        return game
    count = game.rules.dice - len(kept)
    dice = throw_dice(seed, seat=0, turn=turn.number, throw=turn.throw + 1, count=count)
    return game.play(Roll(kept + dice))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.estimate", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for rules in SHEETS:
        if not valuation_for(rules).exact:
            use_table(solve_table(rules).data, rules)
        estimate, exact, start = Estimate(rules), valuation_for(rules), time.process_time()
        list(estimate.prepare())
        seconds, perfect = time.process_time() - start, exact.of(Game.new(rules).turn.scorecard)
        lost = list(losses(rules, estimate, exact, games))
        share, error = 1 - mean(lost) / perfect, stdev(lost) / sqrt(games) / perfect
        print(f"{rules.name} | {perfect:.4f} | {share:.2%} ± {error:.2%} | {seconds:.1f} s")


if __name__ == "__main__":
    main()
