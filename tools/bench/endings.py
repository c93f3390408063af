"""How long the first advice of a turn takes in the hardest endings, natively."""

import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

from tools.bench.report import Row, duration
from yams import Game, advise, recommend
from yams.coach.play.directing import turn_as_begun
from yams.coach.play.endgame import WORK, endgame_of
from yams.moves import Roll, Write
from yams.rules import GAMES, Rules

LIMIT = 1000  # Milliseconds.
MIDDLE = [{"name": "high", "middle": "high"}, {"name": "low", "middle": "low"}]
UPPER = [{"name": f"face_{face}", "face": face} for face in range(1, 7)]
SPARE = [{"name": f"spare_{at}", "ways": [{"counts": "all"}]} for at in range(22)]
COLUMNS = [{"name": f"column_{at}"} for at in range(12)]
BY_THROW = [  # Two boxes of about 250 different scores each.
    {
        "name": f"many_{at}",
        "ways": [
            {"alike": [size], "counts": "all", "plus": [*range(200 * size + at, 0, -31)][:5]}
            for size in range(1, 5)
        ],
    }
    for at in range(2)
]


def sheet(boxes: Sequence[object], **more: object) -> Rules:
    return Rules.from_dict({"dice": 6, "throws": 5, "boxes": boxes, **more})


class NearTheEnd(NamedTuple):
    """A game in which every player has only the `last` cells open."""

    rules: Rules
    players: int
    last: Sequence[str]

    def game(self) -> Game:
        """The first player has thrown once. Earlier turns were written after their first throw."""
        game, chance = Game.new(self.rules, ["Ana"] * self.players), random.Random(0)
        for _ in range((len(self.rules.cells) - len(self.last)) * self.players):
            turn = game.turn
            cell = next(cell for cell in turn.cells if cell.name not in self.last)
            entries = [
                it for it in turn.possible_entries(cell) if 1 in turn.possible_throws(cell, it)
            ]
            game = game.play(Write(cell.name, *chance.choice(entries[len(entries) // 2 :][:2]), 1))
        return game.play(Roll((1, 2, 2, 4, 5, 6)[: self.rules.dice]))


_CLASSIC = GAMES["yamb-classic"], 2
_ORDERED = sheet([*SPARE, *MIDDLE], middle="ordered")
_SAVING = sheet([*SPARE, *MIDDLE], middle="ordered", saved_throws=True, columns=COLUMNS)
_ONES = sheet([*UPPER, *MIDDLE], middle="times_ones", bonus={"points": 30, "target": 64})
_LAST_PAIR = ["column_0/high", "column_0/low"]
ENDINGS = {
    "Classic Yamb, maximum and minimum": NearTheEnd(*_CLASSIC, ["free/maximum", "free/minimum"]),
    "Classic Yamb, ones and maximum": NearTheEnd(*_CLASSIC, ["free/ones", "free/maximum"]),
    "high above low": NearTheEnd(sheet(MIDDLE, middle="ordered"), 2, ["high", "low"]),
    "high above low, eight players": NearTheEnd(_ORDERED, 8, ["high", "low"]),
    "high above low, 288 cells, every throw saved": NearTheEnd(_SAVING, 2, _LAST_PAIR),
    "the same, eight players": NearTheEnd(_SAVING, 8, _LAST_PAIR),
    "ones and high, eight players": NearTheEnd(_ONES, 8, ["face_1", "high"]),
    "two boxes of many scores, eight players": NearTheEnd(
        sheet([*SPARE, *BY_THROW]), 8, ["many_0", "many_1"]
    ),
}
SOLVABLE = ["Classic Yamb, maximum and minimum", "high above low"]


def first_advice() -> Iterator[Row]:
    """Each ending is timed in a new process, so that no earlier one has filled the caches."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name in ENDINGS:
            for_total, to_win, is_exact = pool.submit(_timed, name).result()
            yield Row(
                f"Playing to win: {name}",
                duration(to_win),
                f"`advise` {duration(for_total)}",
                "exact" if is_exact else "estimate",
                f"at most {duration(LIMIT)}",
                met=to_win <= LIMIT,
            )


def _timed(name: str) -> tuple[float, float, bool]:
    """The processor time until `advise` has answered, and until `recommend` has too."""
    game, start = ENDINGS[name].game(), time.process_time()
    advise(game)
    between = time.process_time()
    best = recommend(game)[0]
    return 1000 * (between - start), 1000 * (time.process_time() - start), best.win_exact


def depth_given_up() -> Iterator[Row]:
    """What the limit on work costs, in the endings of two players that can be solved without it."""
    for name in SOLVABLE:
        error, loss = cost_of_limit(ENDINGS[name].game(), WORK)
        yield Row(f"Playing to win: {name}", f"{loss:.4%} fewer wins", result=f"{error:.4%} off")


def cost_of_limit(game: Game, allowed: int) -> tuple[float, float]:
    """How far the chance of winning is off before the turn, and how much of it the turn loses."""
    limited, unlimited = endgame_of(game, allowed), endgame_of(game, 1000 * WORK)
    assert limited
    assert unlimited
    turn, rough, exact = turn_as_begun(game), limited.solution.solver, unlimited.solution.solver
    finishes = rough.finishes(turn).items()
    won = sum(chance * exact.value_of(finish, turn) for finish, chance in finishes)
    return abs(rough.value(turn) - exact.value(turn)), max(exact.value(turn) - won, 0)
