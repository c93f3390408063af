"""Measure how near the coach comes to perfect play with saved throws, on small sheets."""

import argparse
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import mean, stdev

from tools.saving_solver import SolvedWithSaving
from yams.coach.turns.solver import Solver
from yams.coach.values.approximate import EXACT_TURNS
from yams.coach.values.saving import SavingEstimate
from yams.coach.values.valuation import Valuation
from yams.rules import GAMES, Rules
from yams.scorecard import Scorecard
from yams.turn import Turn

UPPER = "ones twos threes fours fives sixes"


def cut(name: str, game: str, boxes: str, bonus: tuple[int, int] | None) -> Rules:
    """Some boxes of a built-in game, with saved throws, and a bonus's points and target."""
    sheet = GAMES[game].to_dict()
    kept = [box for box in sheet["boxes"] if box["name"] in boxes.split()]
    terms = bonus and {"points": bonus[0], "target": bonus[1]}
    return Rules.from_dict(
        sheet | {"name": name, "boxes": kept, "bonus": terms, "saved_throws": True}
    )


FITTED = [
    cut("Yams, 10 boxes", "yams", f"{UPPER} full_house large_straight yams chance", (35, 63)),
    cut(
        "Maxi Yatzy, 3 upper and 8 lower boxes",
        "maxi-yatzy",
        "threes fives sixes two_pairs three_pairs four_of_a_kind five_of_a_kind large_straight "
        "tower chance maxi_yatzy",
        (70, 56),
    ),
    cut(
        "Maxi Yatzy, 6 upper and 5 lower boxes",
        "maxi-yatzy",
        f"{UPPER} pair three_of_a_kind villa full_straight maxi_yatzy",
        (100, 84),
    ),
    cut(
        "Maxi Yatzy, 10 lower boxes",
        "maxi-yatzy",
        "pair two_pairs three_pairs three_of_a_kind five_of_a_kind small_straight full_house villa "
        "chance maxi_yatzy",
        None,
    ),
]
UNSEEN = [
    cut("Generala", "generala", f"{UPPER} straight full_house four_of_a_kind generala", None),
    cut(
        "Yatzy, 10 boxes",
        "yatzy",
        "twos fours fives sixes pair two_pairs four_of_a_kind small_straight full_house yatzy",
        (50, 54),
    ),
    cut(
        "Maxi Yatzy, 2 upper and 5 lower boxes",
        "maxi-yatzy",
        "fours sixes two_pairs four_of_a_kind large_straight tower maxi_yatzy",
        (50, 40),
    ),
]
SHEETS = [*FITTED, *UNSEEN]


def losses(rules: Rules, estimate: Valuation, exact: Valuation, games: int) -> Iterator[float]:
    """For each game played by the estimate, what its turns were expected to give up."""
    chance = Random(5)
    for _ in range(games):
        scorecard, lost = Scorecard(rules), 0.0
        for _ in range(len(rules.cells) - EXACT_TURNS):
            turn = Turn(scorecard, scorecard.due)
            finishes = Solver(scorecard, estimate.after).finishes(turn)
            after = {
                scorecard.write(cell, entry, turn.saved_after(throw)): share
                for (cell, entry, throw), share in finishes.items()
            }
            lost += exact.of(scorecard) - sum(exact.of(it) * share for it, share in after.items())
            [scorecard] = chance.choices([*after], [*after.values()])
        yield lost


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.saving", description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    games = parser.parse_args().games
    for rules in SHEETS:
        estimate, exact, empty = SavingEstimate(rules), SolvedWithSaving(rules), Scorecard(rules)
        perfect, lost = exact.of(empty), list(losses(rules, estimate, exact, games))
        share, error = 1 - mean(lost) / perfect, stdev(lost) / sqrt(games) / perfect
        print(
            f"{rules.name} | {perfect:.2f} | {estimate.of(empty):.0f} | {share:.1%} ± {error:.1%}"
        )


if __name__ == "__main__":
    main()
