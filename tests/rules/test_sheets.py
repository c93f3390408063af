"""Rules as values, and the sheets that are refused."""

import pickle
from copy import deepcopy

import pytest

from tests.positions import after
from yams import Game
from yams.coach import advise
from yams.errors import BadSheet
from yams.rules import GAMES, Rules, is_built_in, rules_for

YAMS = GAMES["yams"].to_dict()
ONES, CHANCE = {"name": "ones", "face": 1}, {"name": "chance", "ways": [{"counts": "all"}]}
MIDDLE = [{"name": "plus", "middle": "high"}, {"name": "moins", "middle": "low"}]


def one_box(**way):
    return {"boxes": [ONES, {"name": "ours", "ways": [way]}]}


def with_columns(*columns):
    return {"boxes": [CHANCE], "columns": list(columns)}


@pytest.mark.parametrize(
    "rules", [*GAMES.values(), rules_for("yamb-classic", {"kenta": "35_45", "directed": True})]
)
def test_built_in_rules_are_values(rules):
    again = Rules.from_dict(rules.to_dict())
    assert (again, hash(again), is_built_in(again)) == (rules, hash(rules), True)


def test_a_fingerprint_follows_the_scoring_and_not_the_words():
    labelled = [box | {"label": "Ours"} for box in YAMS["boxes"]]
    renamed = Rules.from_dict(YAMS | {"name": "Ours", "boxes": labelled})
    assert (renamed == GAMES["yams"], renamed.fingerprint) == (False, GAMES["yams"].fingerprint)
    assert Rules.from_dict(YAMS | {"throws": 4}).fingerprint != renamed.fingerprint


@pytest.mark.parametrize(
    ("rules", "fingerprint"),
    [
        (GAMES["yams"], "c86f84eaaff37296"),
        (GAMES["yamb"], "d1901c3125a13155"),
        (GAMES["yamb-classic"], "a1f478202742c70b"),
        (GAMES["yams-columns"], "af94d1171b8fb01a"),
        (GAMES["yams-french"], "3010e42164c99f85"),
        (GAMES["yams-triple"], "c1857e050fc69918"),
        (GAMES["yatzy"], "5d4008b774358ba4"),
        (rules_for("yams", {"later_yams": "bonus"}), "16f29d0e65f77775"),
        (GAMES["yams-joker"], "16f29d0e65f77775"),
        (rules_for("yamb-classic", {"directed": True}), "64ef86810fe837a5"),
        (
            Rules.from_dict(YAMS | {"later_yams": {"points": 50, "joker": False}}),
            "e3558c117d2b8514",
        ),
    ],
)
def test_a_fingerprint_is_the_one_that_earlier_releases_gave(rules, fingerprint):
    assert rules.fingerprint == fingerprint


@pytest.mark.parametrize("copy", [deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_of_a_game_is_the_same_game(copy):
    game = after(Game.new("yams"), "write sixes 24", "roll 1 1 6 6 6")
    assert (copy(game), advise(copy(game))) == (game, advise(game))


def test_a_typed_name_is_shown_as_typed_and_played_in_any_case():
    rules = Rules.from_dict({"Boxes": [{"name": "Deux Paires", "ways": [{"plus": 7}]}]})
    game = after(Game.new(rules), "roll 1 2 3 4 5", "score DEUX PAIRES")
    assert (rules.boxes[0].label, game.totals) == ("Deux Paires", (7,))


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ([], r"must be an object, not \[\]"),
        ({"name": "Ours"}, '"boxes" is missing'),
        (YAMS | {"format": 2, "new": 1}, "comes from a newer Yams"),
        (YAMS | {"saved_throws": 3}, '"saved_throws" needs true or false'),
        (YAMS | {"later_yams": {"points": 9, "joker": 1}}, 'can be true, false, "free"'),
        (YAMS | {"later_yams": {"points": 9, "paid": "lower"}}, "can be anywhere, upper"),
        (with_columns({"name": "a", "or_all_thrown": True}), 'needs "access": "nominated"'),
        (with_columns({"name": "a", "solo": True}), 'needs "access": "directed"'),
        (YAMS | {"colour": "red"}, "there is no key 'colour'"),
        (YAMS | {"options": {"a": "x" * 1000}}, '"options" has text over 1000 characters'),
        (YAMS | {"options": {f"o{n}": 1 for n in range(300)}}, '"options" has text over 1000'),
        ({"boxes": [ONES | {"name": "a\u202eb"}]}, "cannot be a name"),
        (YAMS | {"dice": 7}, '"dice" needs a whole number from 5 to 6, not 7'),
        (YAMS | {"counted": 6}, '"counted" needs a whole number from 5 to 5, not 6'),
        (YAMS | {"throws": True}, '"throws" needs a whole number from 1 to 5, not True'),
        (YAMS | {"bonus": {"points": 35}}, '"bonus": "target" is missing'),
        (
            one_box(counts="some"),
            r"""box 2 \('ours'\): "counts" cannot be 'some'; it can be none""",
        ),
        (one_box(alike=[3, 3]), "box 2 .*: nobody can make it: it takes 6 dice, and 5 count"),
        (one_box(row=6), "box 2 .*: nobody can make it"),
        (one_box(faces=[7]), 'box 2 .*: "faces" needs a whole number from 1 to 6, not 7'),
        (one_box(row=3, alike=[2]), "box 2 .*: a way has at most one of"),
        ({"boxes": [{"name": "ours"}]}, "box 1 .*: it needs just one of"),
        ({"boxes": [CHANCE, CHANCE | {"name": "Chance"}]}, "box 2 .*'chance' is repeated"),
        ({"boxes": [ONES, ONES | {"name": "aces"}]}, "'ones' and 'aces' are for the same dice"),
        ({"boxes": [CHANCE], "middle": "difference"}, "needs both a high and a low box"),
        ({"boxes": MIDDLE[:1]}, "needs both a high and a low box"),
        ({"boxes": MIDDLE, "middle": "times_ones"}, "box of ones, and there is none"),
        ({"boxes": [CHANCE], "later_yams": {"points": 50}}, "needs a box for five alike"),
        ({"boxes": [CHANCE | {"name": f"b{n}"} for n in range(25)]}, "1 to 24 entries, not 25"),
        (with_columns(*({"name": f"c{n}"} for n in range(13))), "1 to 12 entries, not 13"),
        (with_columns({"name": "a", "order": "left"}), """column 1 .*"order" cannot be 'left'"""),
        (with_columns({"name": "a"}, {"name": "A"}), "column 2 .*'a' is repeated"),
        (with_columns(*({"name": n, "access": "nominated"} for n in "ab")), "b cannot be a second"),
        (with_columns({"name": "a", "access": "directed"}), "a needs a nominated one"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_place(sheet, why):
    with pytest.raises(BadSheet, match=why):
        Rules.from_dict(sheet)
