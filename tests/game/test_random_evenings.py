"""Games on the score pad with every kind of slip, at random, on every kind of sheet."""

import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.naive import naive_total
from tests.rules.sheets import sheets
from yams import IllegalMove
from yams.formats.position import Position
from yams.match import Match, ThrowDice
from yams.moves import GiveTurn, Write
from yams.pad import come_back, correct, join, lines, step_out, write
from yams.record import Record
from yams.rules import GAMES, Rules, rules_for

SMALL = {
    "boxes": [{"name": "ones", "face": 1}, {"name": "sixes", "face": 6}],
    "columns": [
        {"name": "down", "order": "down"},
        {"name": "nominated", "access": "nominated"},
        {"name": "directed", "access": "directed"},
    ],
}
SHEETS = {
    **GAMES,
    "later Yams": rules_for("yams", {"later_yams": "bonus"}),
    "directed": rules_for("yamb-classic", {"directed": True}),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_built_in_sheet(name):
    play_an_evening(SHEETS[name], random.Random(name), steps=30)


@settings(max_examples=10, deadline=None, derandomize=True, database=None)
@given(seed=st.integers())
def test_a_small_sheet_with_a_directed_column_to_its_end(seed):
    assert play_an_evening(Rules.from_dict(SMALL), random.Random(seed), steps=500).game.over


@pytest.mark.long
@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(data=sheets(), seed=st.integers())
def test_any_sheet(data, seed):
    play_an_evening(Rules.from_dict(data), random.Random(seed), steps=50)


def play_an_evening(rules, chance, steps):
    count = min(chance.randint(rules.min_players, 3), rules.max_players)
    match = Match.of(Record(rules, tuple("ABC"[:count])))
    for _ in range(steps):
        if match.game.over:
            break
        before, match = match, any_step(match, chance)
        check(match)
        if match is not before:
            assert match.record.supersedes(before.record)
            undone = match.undo()
            assert (undone.record, undone.game) == (before.record, before.game)
    return match


def any_step(match, chance):
    game = match.game
    seat, luck, catches_up = chance.randrange(len(game.players)), chance.random(), chance.random()
    if luck < 0.05 and len(game.players) < min(5, game.rules.max_players):
        return join(match, f"Late {len(game.players)}", catches_up=catches_up < 0.5)
    if seat in game.absent and luck < 0.3:
        return beside_dice(come_back, match, seat, catches_up=catches_up < 0.5)
    if game.scorecards[seat].finished:
        seat = game.seat
    if luck < 0.12 and len(game.players) - len(game.absent) > 1:
        return beside_dice(step_out, match, seat)
    if luck < 0.25 and (written := lines(match)):
        line = chance.choice(written)
        with suppress(IllegalMove):  # It may spoil a later entry.
            return correct(match, {line.moves: any_entry(line.turn, chance)})
    if game.turn.dice and seat == game.seat:
        return match.play(f"score {chance.choice(list(game.turn.entries))}")
    if luck < 0.45 and not game.turn.dice:
        faces = tuple(chance.choices(range(1, 7), k=game.rules.dice))
        return match.take(*[GiveTurn(seat)] * (seat != game.seat), ThrowDice(faces))
    return beside_dice(write, match, seat, any_entry(game.turn_of(seat), chance))


def beside_dice(change, match, *args, **options):
    """Make a change. Only a first throw is ever on the table, which nothing can spoil."""
    changed = change(match, *args, **options)
    is_dropped = match.game.seat in changed.game.absent or changed.game.served is not None
    if match.game.turn.dice and not is_dropped:
        assert (changed.game.seat, changed.game.turn.dice) == (
            match.game.seat,
            match.game.turn.dice,
        )
    return changed


def any_entry(turn, chance):
    cell = chance.choice(turn.cells)
    entry = chance.choice(turn.possible_entries(cell))
    return Write(cell.name, *entry, chance.choice([None, *turn.possible_throws(cell, entry)]))


def check(match):
    game = match.game
    assert Record.from_data(json.loads(json.dumps(match.record.to_data()))).replay() == game
    assert game.over == (all(it.finished for it in game.scorecards) or game.served is not None)
    assert game.totals == tuple(map(naive_total, game.scorecards))
    assert game.places.index(1) not in game.absent
    written = {(seat, cell) for seat, card in enumerate(game.scorecards) for cell in card.points}
    assert {(line.seat, line.cell) for line in lines(match)} == written
    again = Position.parse(str(Position.of(game))).game()
    assert game.over or again.turn == game.turn
