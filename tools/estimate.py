"""Measure what the coach's estimate expects beside what it scores, and beside perfect play."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from yams.coach import use_table, valuation_for
from yams.coach.play.simulate import Mean
from yams.coach.solve.table_file import solve_table
from yams.coach.turns.solver import Solver
from yams.coach.values.estimate import Estimate
from yams.coach.values.valuation import Valuation
from yams.rules import GAMES, Rules
from yams.scorecard import Scorecard
from yams.turn import Turn

HEAD = "| Sheet | Perfect | Expects | Scores | Widest gap | Keeps |\n|---|---|---|---|---|---|"


def changed(game: str, name: str, without: str = "", **keys: Any) -> Rules:
    """A built-in game less a box, and with these `keys` in place of its own, or added."""
    sheet = GAMES[game].to_dict()
    boxes = [box for box in sheet["boxes"] if box["name"] != without]
    return Rules.from_dict(sheet | {"name": name, "boxes": boxes, **keys})


SHEETS = [
    GAMES["yatzy"],
    changed("yatzy", "Yatzy in forced order", columns=[{"name": "down", "order": "down"}]),
    changed("yams", "Yams, no Chance", without="chance", bonus={"points": 30, "target": 60}),
    changed("yams", "Yams, two throws", throws=2),
    GAMES["yams-joker"],
    GAMES["generala"],
    GAMES["yamb"],
]
FINNISH = changed(  # Solving it takes five minutes, so it is measured by the estimate alone.
    "maxi-yatzy", "Finnish Maxi Yatzy", saved_throws=False, bonus={"points": 50, "target": 75}
)


class Measured(NamedTuple):
    """What an estimate expects of a new game, and what it scores without luck."""

    expected: float
    scored: Mean
    widest_gap: float  # Between the two before any turn, on average, as a share of the total.


def measure(rules: Rules, estimate: Valuation, judge: Valuation, games: int) -> Measured:
    """Let the estimate play. Luck is as `judge` values it: an exact one leaves the least noise."""
    played = [list(_game(rules, estimate, judge, Random(f"test/{it}"))) for it in range(games)]
    scored = Mean.of([game[0][1] for game in played])
    gaps = (sum(expected - got for expected, got in turn) for turn in zip(*played, strict=True))
    return Measured(played[0][0][0], scored, max(gaps, key=abs) / games / scored.mean)


def _game(
    rules: Rules, estimate: Valuation, judge: Valuation, chance: Random
) -> Iterator[tuple[float, float]]:
    """Before each turn, the total expected, and the one scored less the luck from there on."""
    scorecard, expected, luck = Scorecard(rules), [], []
    while not estimate.is_exact(scorecard):
        turn, judging = Turn(scorecard, scorecard.due), Solver(scorecard, judge.after)
        finishes = Solver(scorecard, estimate.after).finishes(turn)
        [drawn] = chance.choices([*finishes], [*finishes.values()])
        usual = sum(judging.value_of(finish, turn) * it for finish, it in finishes.items())
        expected.append(estimate.of(scorecard))
        luck.append(judging.value_of(drawn, turn) - usual)
        scorecard = scorecard.write(drawn.cell, drawn.entry, turn.saved_after(drawn.throw))
    scored = [estimate.of(scorecard) - later for later in accumulate(reversed(luck))]
    return zip(expected, reversed(scored), strict=True)


def row(rules: Rules, estimate: Valuation, exact: Valuation | None, games: int) -> str:
    expected, (scored, error), gap = measure(rules, estimate, exact or estimate, games)
    perfect = exact.of(Scorecard(rules)) if exact else None
    best, kept = (f"{perfect:.2f}", f"{scored / perfect:.1%}") if perfect else ("", "")
    figures = f"{expected:.1f}", f"{scored:.1f} ± {error:.1f}", f"{gap:+z.1%}"
    return f"| {' | '.join([rules.name, best, *figures, kept])} |"


def chosen(sheets: Iterable[Rules], module: str, about: str | None) -> tuple[list[Rules], int]:
    """The sheets that the command line asks for, and the number of games."""
    by_name = {rules.name: rules for rules in sheets}
    parser = argparse.ArgumentParser(prog=f"python -m {module}", description=about)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--only", nargs="+", choices=by_name, default=by_name, metavar="SHEET")
    options = parser.parse_args()
    return [by_name[name] for name in options.only], options.games


def main() -> None:
    sheets, games = chosen([*SHEETS, FINNISH], "tools.estimate", __doc__)
    print(HEAD)
    for rules in sheets:
        if rules in SHEETS and not valuation_for(rules).exact:
            use_table(solve_table(rules).data, rules)
        exact = valuation_for(rules) if rules in SHEETS else None
        print(row(rules, Estimate(rules), exact, games), flush=True)


if __name__ == "__main__":
    main()
