"""Write the collection of puzzles: the mistakes that the casual level makes in seeded games."""

from collections.abc import Iterator
from itertools import chain, count

from yams import Match, Record, advise
from yams.coach.play.opponent import choose
from yams.coach.teach.puzzles import FILE, Puzzle, Theme, pack
from yams.coach.teach.review import judge
from yams.coach.values import data_files

EACH = 64  # Puzzles of a theme. Those of Yams last for over a year of daily ones.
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


def find(rules: str, themes: list[Theme]) -> list[list[Puzzle]]:
    found: dict[Theme, list[Puzzle]] = {theme: [] for theme in themes}
    for number in count():
        puzzles = list(mistakes(rules, f"puzzles/{number}"))
        for theme, kept in found.items():
            new = [puzzle for puzzle in puzzles if puzzle.theme is theme and puzzle not in kept]
            kept.extend(new[: min(FROM_ONE_GAME, EACH - len(kept))])
        if all(len(kept) == EACH for kept in found.values()):
            break
    return list(found.values())


def main() -> None:
    themes = [
        *find("yams", [theme for theme in Theme if theme is not Theme.NOMINATIONS]),
        *find("yamb", [Theme.NOMINATIONS]),
    ]
    puzzles = list(chain.from_iterable(zip(*themes, strict=True)))
    (data_files.FOLDER / FILE).write_bytes(pack(puzzles))
    print(f"Wrote {len(puzzles)} puzzles.")


if __name__ == "__main__":
    main()
