"""Positions to test on: set up by hand, or played at random but the same every time."""

import random

from yams import Game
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


def after(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def fill(game, turns):
    """Write the least that it can hold in the first open cell, so many times."""
    for _ in range(turns):
        cell = game.turn.cells[0]
        game = game.play(f"write {cell} {game.turn.possible_entries(cell)[0].points}")
    return game


def last_turn(lead, dice):
    """Bo has only Chance left, after two throws, and Ana has finished `lead` points ahead."""
    game = after(fill(Game.new("yams", ["Ana", "Bo"]), 24), f"write chance {lead}")
    return after(game, "roll 1 1 1 1 2", "keep", f"roll {dice}")
