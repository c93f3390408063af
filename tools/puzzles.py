"""Write the collection of puzzles: the mistakes that the casual level makes in seeded games."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from tools.difficulty import difficulty
from yams import Match, Record, advise
from yams.coach.play.opponent import choose
from yams.coach.teach.puzzles import FILE, Puzzle, Theme, pack
from yams.coach.teach.review import judge
from yams.coach.values import data_files

# How many games of each sheet are played, and the most puzzles of a theme that are kept. Progress
# is stored by position, so neither may be lowered. Those of Yams last for a year of daily sets.
SHEETS = {"yams": (900, 208), "yamb": (100, 64)}
FROM_ONE_GAME = 2  # The most of one theme, so that they are not all on one scorecard.


def mistakes(rules: str, seed: str) -> Iterator[Puzzle]:
    match = Match.of(Record(rules, ("",), seed=seed))
    while not (game := match.game).over:
        if game.turn.awaits_roll:
            match = match.roll()
            continue
        tempting = judge(game, str(choose(game, "casual")))
        if puzzle := Puzzle.of(tempting):
            yield puzzle
        match = match.play(advise(game)[0].move)  # So the scorecards are those of a good player.


def find(rules: str, games: int, most: int) -> list[Puzzle]:
    found: dict[Theme, list[Puzzle]] = {theme: [] for theme in Theme}
    for number in range(games):
        puzzles = list(mistakes(rules, f"puzzles/{number}"))
        for theme, kept in found.items():
            new = [puzzle for puzzle in puzzles if puzzle.theme is theme and puzzle not in kept]
            kept.extend(new[: min(FROM_ONE_GAME, most - len(kept))])
    return list(chain.from_iterable(found.values()))


def main() -> None:
    puzzles = [
        replace(puzzle, difficulty=difficulty(puzzle.game))
        for rules, (games, most) in SHEETS.items()
        for puzzle in find(rules, games, most)
    ]
    (data_files.FOLDER / FILE).write_bytes(pack(puzzles))
    print(f"Wrote {len(puzzles)} puzzles.")


if __name__ == "__main__":
    main()
