"""Saving, with a dict for the browser's storage and a `Tab` for each of its tabs."""

import json

import pytest

from app.storage.journal import GAME, Journal
from app.storage.tab import Tab
from yams.errors import BadRecord
from yams.record import Record


class Shelf(dict):
    full = False

    def __setitem__(self, key, text):
        if self.full:
            raise OSError("quota exceeded")
        super().__setitem__(key, text)


@pytest.fixture
def data_files():
    return Shelf()


def tab_on(data_files):
    return Tab(Journal(data_files))


def begin(tab, seed="pips", rules="yams"):
    match = tab.fresh(Record(rules, ("Ana",), seed=seed)).roll()
    tab.save(match)
    return match


def reopened(data_files):
    tab = tab_on(data_files)
    match = tab.open(tab.journal.last)
    tab.save(match)
    return tab, match


def last_moves(data_files):
    return sorted(page.record.moves[-1] for page in Journal(data_files).pages())


def test_a_game_resumes_with_its_dice_and_holds(data_files):
    tab = tab_on(data_files)
    tab.save(match := begin(tab).hold(1).hold(4))
    _, resumed = reopened(data_files)
    assert resumed.record == match.record
    assert resumed.held == {1, 4}
    assert resumed.roll().record == match.roll().record


def test_opening_a_game_writes_nothing(data_files):
    begin(tab_on(data_files))
    before = dict(data_files)
    reopened(data_files)
    assert data_files == before


def test_begun_games_wait_and_those_never_begun_do_not_pile_up(data_files):
    tab = tab_on(data_files)
    begin(tab, "one")
    for seed in "abc":
        tab.save(tab.fresh(Record("yamb", ("Ana",), seed=seed)))
    begin(tab, "two")
    assert sorted(page.record.seed for page in tab.journal.pages()) == ["one", "two"]


def test_dice_are_seen_from_the_first_throw_even_if_the_game_is_removed(data_files):
    tab = tab_on(data_files)
    tab.save(tab.fresh(Record("yams", ("Ana",), seed="pips")))
    first = begin(tab)
    tab.journal.remove(first.record.id)
    assert not first.record.seen
    assert begin(tab, rules="yamb").record.seen
    assert not begin(tab, "other").record.seen


def test_a_game_that_could_not_be_read_back_is_not_begun(data_files):
    with pytest.raises(BadRecord, match='"seed" has text over 1000'):
        begin(tab_on(data_files), "x" * 1001)


def test_a_tab_that_is_behind_gets_the_other_tabs_game_and_overwrites_nothing(data_files):
    match = begin(first := tab_on(data_files))
    second, stale = reopened(data_files)
    first.save(ahead := match.play("score chance"))
    assert second.save(stale.play("score ones")).record == ahead.record
    assert last_moves(data_files) == ["score chance"]
    assert second.save(ahead.roll()) is None
    assert first.catch_up().record == ahead.roll().record
    assert first.catch_up() is None


def test_two_moves_made_in_the_same_instant_are_both_kept(data_files):
    match = begin(first := tab_on(data_files))
    second, _ = reopened(data_files)
    before = dict(data_files)
    first.save(match.play("score chance"))
    data_files.update(before)  # The second tab has not heard of it yet.
    second.save(match.play("score ones"))
    assert first.catch_up().record.moves[-1] == "score ones"
    assert last_moves(data_files) == ["score chance", "score ones"]


def test_a_game_filed_by_another_tab_goes_on_as_a_copy_that_sets_no_record(data_files):
    match = begin(tab := tab_on(data_files))
    tab.journal.remove(match.record.id)
    tab.save(match := match.play("score ones"))
    tab.save(match := match.roll())
    [page] = tab.journal.pages()
    assert page.record.id == tab.stored_id(match) != match.record.id
    assert (page.record.moves, page.record.seen) == (match.record.moves, True)


def test_what_a_full_shelf_refused_is_saved_once_there_is_room(data_files):
    match = begin(tab := tab_on(data_files))
    data_files.full = True
    tab.save(match.play("score ones"))
    other = begin(tab, "other")
    assert len(tab.unsaved) == 2
    assert tab.open(match.record.id).record.moves[-1] == "score ones"
    data_files.full = False
    tab.save(other.play("score twos"))
    assert not tab.unsaved
    assert last_moves(data_files) == ["score ones", "score twos"]
    assert tab.journal.last == other.record.id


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
def test_damage_is_set_aside_whole_and_costs_one_game(data_files, damage):
    sound, hurt = begin(tab_on(data_files), "sound"), begin(tab_on(data_files), "hurt")
    data_files[GAME + hurt.record.id] = damaged = damage(data_files[GAME + hurt.record.id])
    tab = tab_on(data_files)
    assert tab.open(hurt.record.id) is None
    assert tab.open(sound.record.id).record == sound.record
    assert (tab.journal.aside(), tab.journal.newly_set_aside) == ([damaged], 1)


def test_damage_stays_where_it_is_if_there_is_no_room_to_move_it(data_files):
    data_files[GAME + "a"] = "{"
    data_files.full = True
    journal = Journal(data_files)
    assert list(journal.pages()) == list(journal.pages()) == []
    assert (data_files, journal.newly_set_aside) == ({GAME + "a": "{"}, 1)


def test_a_save_from_a_newer_release_is_left_alone(data_files):
    match = begin(tab := tab_on(data_files))
    key = GAME + match.record.id
    data_files[key] = newer = json.dumps(json.loads(data_files[key]) | {"format": 2})
    tab.save(match.play("score ones"))
    assert last_moves(data_files) == ["score ones"]
    assert (data_files[key], tab.journal.aside()) == (newer, [])


def test_copies_bring_back_what_a_killed_browser_had_not_put_on_disk(data_files):
    match = begin(tab := tab_on(data_files))
    on_disk, behind = Shelf(data_files), data_files[GAME + match.record.id]
    tab.save(match.play("score ones"))
    copies = [
        data_files[GAME + match.record.id],
        data_files[GAME + begin(tab, "new").record.id],
        "{",
    ]
    Journal(on_disk).restore(copies)
    Journal(on_disk).restore([behind])
    assert on_disk == data_files
