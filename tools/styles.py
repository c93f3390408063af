"""Measure how each computer level's style shows, in games that all play on the same dice."""

import argparse
from collections.abc import Callable, Mapping, Sequence

from tqdm import tqdm

from yams import Game
from yams.coach.play.levels import LEVELS
from yams.coach.play.self_play import play_alone
from yams.coach.play.simulate import Mean
from yams.display.terminal import table
from yams.rules import GAMES, Box, Rules


def throws(game: Sequence[Game]) -> int:
    return 1 + sum(position.turn.awaits_roll for position in game[:-1])


def sixes_thrown_again(game: Sequence[Game]) -> int:
    turns = (position.turn for position in game)
    return sum(it.dice.count(6) - it.kept.count(6) for it in turns if it.kept is not None)


def boxes_made(position: Game, is_wanted: Callable[[Box], bool]) -> int:
    points = position.scorecards[0].points
    return sum(bool(points[cell]) for cell in points if is_wanted(cell.box))


def after_a_third(game: Sequence[Game]) -> Game:
    return next(it for it in game if it.turn.number > len(it.rules.cells) // 3)


# Each takes the positions of one game.
MEASURES: Mapping[str, Callable[[Sequence[Game]], int]] = {
    "throws": throws,
    "sixes thrown again": sixes_thrown_again,
    "five alike": lambda game: boxes_made(game[-1], lambda box: box.is_five_alike),
    "early straights": lambda game: boxes_made(after_a_third(game), lambda box: box.is_straight),
    "bonuses": lambda game: game[-1].scorecards[0].bonuses_won,
}


def measure(rules: Rules, level: str, count: int) -> dict[str, Mean]:
    """The mean of each measure, over so many games."""
    games = [list(play_alone(rules, level, f"styles/{number}")) for number in range(count)]
    return {name: Mean.of(list(map(of_game, games))) for name, of_game in MEASURES.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.styles", description=__doc__)
    parser.add_argument("--rules", choices=GAMES, default="yams")
    parser.add_argument("--games", type=int, default=200)
    args = parser.parse_args()
    rows = [
        [level, *map(str, measure(GAMES[args.rules], level, args.games).values())]
        for level in tqdm(LEVELS, unit="level")
    ]
    print(table([["", *MEASURES], *rows]))


if __name__ == "__main__":
    main()
