"""Measure playing to win in Yams: its share of wins, and how well its chances are calibrated.

The top level plays a pure maximiser of the total. Each seed is played from both seats.
"""

import argparse
from collections import defaultdict

from tqdm import tqdm

from yams import Match, Record, Review, advise, recommend
from yams.coach.play.simulate import Mean

BINS = 10


def play(seed: str, seat: int) -> Match:
    """A game with the top level in this seat."""
    match = Match.of(Record("yams", ("", ""), seed=seed))
    while not (game := match.game).over:
        ranking = recommend if game.seat == seat else advise
        match = match.roll() if game.turn.awaits_roll else match.play(ranking(game)[0].move)
    return match


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.winning", description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    shares, forecasts = [], defaultdict(list)
    for number in tqdm(range(parser.parse_args().games // 2), unit="pair"):
        share = 0.0
        for seat in (0, 1):
            match = play(f"winning/{number}", seat)
            lead = match.game.total(seat) - match.game.total(1 - seat)
            won = (lead > 0) + (lead == 0) / 2
            share += won / 2
            review = Review.of(match.record)
            for step, chances in zip(review.steps, review.chances(), strict=True):
                if step.move.startswith("score") and not step.win:
                    forecasts[min(int(chances[seat] * BINS), BINS - 1)].append((chances[seat], won))
        shares.append(share)
    print("Share of wins: {:.2%} ± {:.2%}".format(*Mean.of(shares)))
    print("estimated  won  turns")
    for _, pairs in sorted(forecasts.items()):
        estimated, outcome = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        print(f"{estimated:9.1%} {outcome:5.1%} {len(pairs):6}")


if __name__ == "__main__":
    main()
