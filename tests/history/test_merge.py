"""Merging imported games with those already stored."""

import asyncio
from dataclasses import replace

import pytest

from tests.positions import played
from yams.history.merge import place
from yams.record import Record

MATCH = played(id="a")


def merged(*records):
    kept = {}

    async def find(game_id):
        return kept.get(game_id)

    for record in records:
        if placed := asyncio.run(place(record, find)):
            kept[placed.id] = placed
    return list(kept.values())


def test_a_game_imported_again_is_kept_once_with_or_without_an_id():
    assert merged(MATCH.record, MATCH.record) == [MATCH.record]
    assert len(merged(*[replace(MATCH.record, id="")] * 2)) == 1


def test_the_further_state_of_a_game_wins_and_help_is_not_forgotten():
    early = MATCH.rewound(5).record
    assert merged(early, MATCH.record) == merged(MATCH.record, early) == [MATCH.record]
    assert merged(replace(early, helped=True), MATCH.record)[0].helped


def test_a_game_that_went_two_ways_is_kept_both_ways_however_often_it_comes():
    other = played(id="a", style=1).record
    kept = merged(MATCH.record, other, other, MATCH.record)
    assert [record.moves for record in kept] == [MATCH.record.moves, other.moves]


@pytest.mark.parametrize("order", [1, -1])
def test_a_help_mark_is_kept_whichever_copy_has_it(order):
    copies = [MATCH.record, replace(MATCH.record, helped=True)]
    assert [record.helped for record in merged(*copies[::order])] == [True]


@pytest.mark.parametrize("order", [1, -1])
def test_a_backup_from_before_an_undo_is_the_same_game(order):
    thrown = MATCH.rewound(1)
    before = thrown.play("score ones")
    after = Record.from_data(before.undo().play("score chance").record.to_data())
    assert merged(*[before.record, after][::order]) == [after]
