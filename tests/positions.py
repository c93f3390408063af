"""Positions to test on: set up by hand, or played at random but the same every time."""

import json
import random
from pathlib import Path

from app.storage.store import GAME, LAST
from yams import Game
from yams.match import Match, places_of
from yams.moves import Keep, Write, parse_move
from yams.pad import write
from yams.record import Record
from yams.rules import Rules, rules_for

SEEDS = Path(__file__).parents[1] / "seeds"
_SEVEN = rules_for("yamb-classic", dict.fromkeys(["hand", "outward", "inward"], True)).to_dict()
_MORE = [{"name": "free_2"}, {"name": "best", "only_best": True}, {"name": "last", "last": True}]
TEN = Rules.from_dict(
    _SEVEN | {"name": "Ten", "options": None, "columns": [*_SEVEN["columns"], *_MORE]}
)
SLOW_FINISH = {  # A sheet whose last turn has far more throws than the others.
    "boxes": [
        {"name": "fives", "face": 5},
        {"name": "sixes", "face": 6},
        {"name": "yams", "ways": [{"alike": [5], "plus": 50}]},
        {"name": "chance", "ways": [{"counts": "all"}]},
    ],
    "throws": 1,
    "last_turn_throws": 5,
}


def seeded(name):
    """A game of `seeds/`: its record, and its totals."""
    data = json.loads((SEEDS / f"{name}.json").read_text("utf-8"))
    return Record.from_data(data), data["totals"]


def played(
    rules="yams",
    players=("Ana",),
    seed="pips",
    *,
    style=0,
    moves=None,
    until=None,
    options=None,
    **notes,
):
    """A whole game, or its first `moves` moves or so, or as far as a position that suits."""
    chooser = random.Random(style)
    match = Match.of(Record(rules_for(rules, options), tuple(players), seed=seed, **notes))
    while not match.game.over and (moves is None or len(match.record.moves) < moves):
        if until and until(match.game):
            break
        if match.game.turn.awaits_roll:
            match = match.roll()
        elif isinstance(move := parse_move(chooser.choice(match.game.legal_moves())), Keep):
            match = match.hold_only(places_of(move.dice, match.game.turn.dice, match.held)).roll()
        else:
            match = match.play(move)
    return match


def served_win(players=("Ana", "Bo"), **notes):
    """A game of Generala that the second seat wins with a served one, and the lower total."""
    match = Match.of(Record("generala", players, seed="served-1595", **notes))
    while not match.game.over:
        turn = (match := match.roll()).game.turn
        is_careless = match.game.seat == 1 and turn.number < 5
        match = match.play(f"score {turn.cells[0] if is_careless else turn.best_first[0]}")
    return match


def on_pad(rules, players, *, rounds_left=4):
    """A score pad of high scores. Short of its end, the last player has written out of turn."""
    match = Match.of(Record(rules, tuple(players)))

    def write_for(seat):
        turn = match.game.turn_of(seat)
        cell = turn.cells[0]
        entries = turn.possible_entries(cell)
        return write(match, seat, Write(cell.name, *entries[-1 - seat % min(len(entries), 4)]))

    for _ in range((len(match.game.rules.cells) - rounds_left) * len(players)):
        match = write_for(match.game.seat)
    return write_for(len(players) - 1) if rounds_left else match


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


def as_last_played(match):
    """The entries of localStorage that make `match` the game last played."""
    record = match.noting(id="prepared", started="2026-03-14T18:30:00+01:00").record
    saved = record.to_data() | {"over": match.game.over, "revision": 1}
    return {GAME + record.id: json.dumps(saved), LAST: record.id}
