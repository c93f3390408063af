"""Saving a game of this device, with a `Games` for each of the browser's tabs."""

import json

import pytest

from app.storage.games import Games
from app.storage.store import GAME, Store
from tests.app.fakes import Assets, Database, LocalStorage
from yams.errors import BadRecord
from yams.match import HoldDice, ThrowDice
from yams.moves import Score
from yams.record import Record


@pytest.fixture
def local():
    return LocalStorage()


def tab_on(local):
    return Games(local, Database(), load_rest=Assets().load_rest)


def begin(tab, seed="pips", rules="yams"):
    return tab.open(tab.new(Record(rules, ("Ana",), seed=seed)).roll())


def reopened(local):
    tab = tab_on(local)
    return tab, tab.open(tab.load_local(tab.store.last_played))


def last_moves(local):
    return sorted(save.record.moves[-1] for save in tab_on(local).store.saves())


def test_a_game_resumes_with_its_dice_and_holds(local):
    tab = tab_on(local)
    match = begin(tab).hold(1).hold(4)
    tab.play(HoldDice(frozenset({1, 4})))
    _, resumed = reopened(local)
    assert resumed.record == match.record
    assert resumed.held == {1, 4}
    assert resumed.roll().record == match.roll().record


def test_opening_a_game_writes_nothing(local):
    begin(tab_on(local))
    before = dict(local)
    reopened(local)
    assert local == before


def test_begun_games_wait_and_those_never_begun_do_not_pile_up(local):
    tab = tab_on(local)
    begin(tab, "one")
    for seed in "abc":
        tab.open(tab.new(Record("yamb", ("Ana",), seed=seed)))
    begin(tab, "two")
    assert sorted(save.record.seed for save in tab.store.saves()) == ["one", "two"]


def test_dice_are_seen_from_the_first_throw_even_if_the_game_is_removed(local):
    tab = tab_on(local)
    tab.open(tab.new(Record("yams", ("Ana",), seed="pips")))
    first = begin(tab)
    tab.store.remove(GAME + first.record.id)
    assert not first.record.seen
    assert begin(tab, rules="yamb").record.seen
    assert not begin(tab, "other").record.seen


def test_a_game_that_could_not_be_read_back_is_not_begun(local):
    with pytest.raises(BadRecord, match='"seed" has text over 1000'):
        begin(tab_on(local), "x" * 1001)


def test_a_tab_that_is_behind_gets_the_other_tabs_game_and_overwrites_nothing(local):
    match = begin(first := tab_on(local))
    second, _ = reopened(local)
    first.play(Score("chance"))
    ahead = match.play("score chance")
    assert not second.play(Score("ones"))
    assert second.owner.match.record == ahead.record
    assert last_moves(local) == ["score chance"]
    assert second.play(ThrowDice())
    assert first.catch_up()
    assert first.owner.match.record == ahead.roll().record
    assert not first.catch_up()


def test_two_moves_made_in_the_same_instant_are_both_kept(local):
    begin(first := tab_on(local))
    second, _ = reopened(local)
    before = dict(local)
    first.play(Score("chance"))
    local.update(before)  # The second tab has not heard of it yet.
    second.play(Score("ones"))
    assert first.catch_up()
    assert first.owner.match.record.moves[-1] == "score ones"
    assert last_moves(local) == ["score chance", "score ones"]


def test_a_game_filed_by_another_tab_goes_on_as_a_copy_that_sets_no_record(local):
    match = begin(tab := tab_on(local))
    tab.store.remove(GAME + match.record.id)
    tab.play(Score("ones"))
    tab.play(ThrowDice())
    match = tab.owner.match
    [save] = tab.store.saves()
    assert save.record.id == tab.owner.stored_id != match.record.id
    assert (save.record.moves, save.record.seen) == (match.record.moves, True)


def test_what_a_full_store_refused_is_saved_once_there_is_room(local):
    match = begin(tab := tab_on(local))
    local.full = True
    tab.play(Score("ones"))
    other = begin(tab, "other")
    assert len(tab.unsaved) == 2
    assert tab.load_local(match.record.id).record.moves[-1] == "score ones"
    local.full = False
    tab.play(Score("twos"))
    assert not tab.unsaved
    assert last_moves(local) == ["score ones", "score twos"]
    assert tab.store.last_played == other.record.id


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: "[" * 100_000,
        lambda text: "",
        lambda text: text.replace('"roll', '"keep'),
        lambda text: text.replace('"yams"', "7"),
    ],
)
def test_damage_is_set_aside_whole_and_costs_one_game(local, damage):
    sound, hurt = begin(tab_on(local), "sound"), begin(tab_on(local), "hurt")
    local[GAME + hurt.record.id] = damaged = damage(local[GAME + hurt.record.id])
    tab = tab_on(local)
    assert tab.load_local(hurt.record.id) is None
    assert tab.load_local(sound.record.id).record == sound.record
    assert (tab.store.aside(), tab.store.newly_set_aside) == ([damaged], 1)


def test_damage_stays_where_it_is_if_there_is_no_room_to_move_it(local):
    local[GAME + "a"] = "{"
    local.full = True
    store = Store(local, Database())
    assert list(store.saves()) == list(store.saves()) == []
    assert (local, store.newly_set_aside) == ({GAME + "a": "{"}, 1)


def test_a_save_from_a_newer_release_is_left_alone(local):
    match = begin(tab := tab_on(local))
    key = GAME + match.record.id
    local[key] = newer = json.dumps(json.loads(local[key]) | {"format": 3})
    tab.play(Score("ones"))
    assert last_moves(local) == ["score ones"]
    assert (local[key], tab.store.aside()) == (newer, [])


def test_copies_bring_back_what_a_killed_browser_had_not_put_on_disk(local):
    match = begin(tab := tab_on(local))
    on_disk, behind = LocalStorage(local), local[GAME + match.record.id]
    tab.play(Score("ones"))
    copies = [
        local[GAME + match.record.id],
        local[GAME + begin(tab, "new").record.id],
        "{",
    ]
    Store(on_disk, Database()).restore(copies)
    Store(on_disk, Database()).restore([behind])
    assert on_disk == local
