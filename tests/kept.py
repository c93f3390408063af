"""Games to keep: played at random, but the same every time."""

import random

from yams.match import Match
from yams.moves import Keep, parse_move
from yams.record import Record


def played(
    rules="yams", players=("Ana",), seed="pips", *, style=0, moves=None, until=None, **notes
):
    """A whole game, or its first `moves` moves or so, or as far as a position that suits."""
    chooser = random.Random(style)
    match = Match.of(Record(rules, tuple(players), seed=seed, **notes))
    while not match.game.over and (moves is None or len(match.record.moves) < moves):
        if until and until(match.game):
            break
        if match.game.turn.awaits_roll:
            match = match.roll()
        elif isinstance(move := parse_move(chooser.choice(match.game.legal_moves())), Keep):
            match = match.hold_faces(move.dice).roll()
        else:
            match = match.play(move)
    return match
