"""Which names are one person."""

import pytest

from yams.history.people import People, combined, in_force, merge, read_merges, unmerge


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("Zoë", "ZOE\u0308"),
        ("Strauß", "STRAUSS"),
        ("Ana Maria", " ana\u00a0 maria\u200e"),
        ("Bo", "Ｂｏ"),
    ],
)
def test_a_name_is_shown_as_it_is_most_often_written(usual, other):
    assert People([other, usual, usual], {}).name(other) == usual


def test_an_accent_makes_another_name():
    assert People(["Rene", "René"], {}).name("René") == "René"


def test_a_player_without_a_name_is_the_same_in_every_language():
    people = People(["Player 1", "Joueur 1", "Player One"], {}, unnamed="Spieler")
    assert people.at_table(["Joueur 1", "Player One"]) == ["Spieler 1", "Player One"]


def test_people_at_one_table_stay_apart_and_computers_keep_their_names():
    people = People(["Ana", "Max"], {"Max": "Ana"})
    assert people.at_table(["Ana", "ana", "Ana"]) == ["Ana", "ana", "Ana (2)"]
    assert people.at_table(["Max", "max"], ["perfect", None]) == ["Max", "Ana"]


def test_merges_follow_one_another_and_are_undone_one_by_one():
    merges = merge(merge({}, "Gran", "Rosa"), "rosa", "Rose")
    assert People([], merges).name("gran") == "Rose"
    undone = unmerge(merges, "ROSA")
    assert (People([], undone).name("gran"), in_force(undone)) == ("Rosa", {"Gran": "Rosa"})


def test_an_older_export_does_not_bring_back_a_merge_that_was_undone():
    theirs = {"Gran": "Rose", "Bob": "Bo"}
    assert in_force(combined(theirs, unmerge({"Gran": "Rose"}, "gran"))) == {"Bob": "Bo"}


def test_two_devices_that_merged_in_opposite_directions_still_have_one_person():
    people = People([], combined({"Gran": "Rose"}, {"Rose": "Gran"}))
    assert people.name("Rose") == people.name("Gran")


def test_damaged_merges_are_left_out():
    assert read_merges({"a": 1, "b": " ", "c": None, "Gran": "Rose"}) == {"Gran": "Rose"}
    assert read_merges(["Gran"]) == {}
