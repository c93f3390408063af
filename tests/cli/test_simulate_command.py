"""The released flags and JSON keys of `yams simulate`."""

import pytest

from tests.cli.keys import assert_has
from yams.cli import build_parser, main

TWO_GAMES = ("simulate", "--games", 2, "--seed", "a")


def test_json_has_the_setup_the_means_and_the_cells(yams):
    found = yams(*TWO_GAMES, "--json")
    setup = {"rules": "yams", "options": {}, "level": "perfect", "seed": "a", "games": 2}
    results = {
        "mean": 259.0,
        "error": 62.0,
        "without_luck": {"mean": 245.87, "error": 0.0},
        "bonus_rate": 0.5,
        "cells": {"ones": 1.0, "sixes": 21.0, "three_of_a_kind": 24.5, "large_straight": 40.0},
    }
    assert_has(found, setup | results)
    assert len(found["cells"]) == 13
    assert sum(found["cells"].values()) + 35 * found["bonus_rate"] == found["mean"]


def test_without_json_it_prints_the_means(yams):
    assert yams(*TWO_GAMES).splitlines() == [
        "yams, perfect, 2 games",
        "mean: 259.00 ± 62.00 (standard error)",
        "without luck: 245.87 ± 0.00",
    ]


@pytest.mark.parametrize(
    ("level", "mean"),
    [
        ("greedy", 233.5),
        ("beginner", 160.5),
        ("casual", 193.0),
        ("Strong", 268.0),
        ("perfect", 259.0),
    ],
)
def test_level_chooses_who_plays_the_dice(yams, level, mean):
    assert_has(yams(*TWO_GAMES, "--level", level, "--json"), {"level": level.lower(), "mean": mean})


def test_rules_chooses_the_game(yams):
    found = yams(*TWO_GAMES, "--rules", "Yamb", "--json")
    assert_has(found, {"rules": "yamb", "mean": 1085.5, "cells": {"down/full": 51.0}})
    assert len(found["cells"]) == 48


def test_option_sets_a_house_rule(yams):
    found = yams(*TWO_GAMES, "--option", "later_yams=bonus", "--json")
    assert_has(found, {"options": {"later_yams": "bonus"}, "without_luck": {"mean": 254.58}})


def test_option_may_be_repeated_and_reads_numbers_and_booleans(yams):
    options = ("--option", "dice=5", "--option", "Triling=True")
    found = yams(*TWO_GAMES, "--rules", "yamb-classic", "--level", "greedy", *options, "--json")
    assert_has(found, {"options": {"dice": 5, "triling": True}, "mean": 651.0})
    assert "free/triling" in found["cells"]


def test_without_a_seed_each_run_has_a_new_one_that_repeats_it(yams):
    first, second = (yams("simulate", "--games", 3, "--json") for _ in range(2))
    assert first["seed"] != second["seed"]
    assert first["games"] == 3
    assert yams("simulate", "--games", 3, "--seed", first["seed"], "--json") == first


def test_bots_come_from_files_and_levels_and_are_set_against_the_first(yams, tmp_path):
    (tmp_path / "bots.py").write_text("def hasty(game):\n    return game.legal_moves()[-1]\n")
    bots = ("--bot", "perfect", "--bot", f"{tmp_path / 'bots.py'}:hasty")
    perfect, hasty = yams(*TWO_GAMES, *bots, "--json")["bots"]
    assert_has(perfect, {"name": "perfect", "mean": 259.0, "error": 62.0, "wins": {"mean": 0.5}})
    assert_has(hasty, {"name": "hasty", "lead": {"mean": hasty["mean"] - 259}})
    assert sorted(perfect["scores"]) == [259 - 62, 259 + 62]
    assert "lead on perfect" in yams(*TWO_GAMES, *bots)


def test_it_plays_a_thousand_games_unless_told_otherwise():
    assert build_parser().parse_args(["simulate"]).games == 1000


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["--games", 1], "2 games or more"),
        (["--cores", 0], "cores must number 1 or more"),
        (["--bot", "student", "--rules", "yatzy"], "this sheet has no course"),
        (["--bot", "hasty"], "a bot is student, a level, FILE.py:NAME or MODULE:NAME"),
        (["--bot", "./bots:hasty"], "a bot is student, a level, FILE.py:NAME or MODULE:NAME"),
        (["--bot", "nowhere.py:hasty"], "nowhere.py cannot be loaded"),
        (["--bot", "math:pi"], "math has no function 'pi'"),
        (["--option", "dice"], "NAME=VALUE"),
        (["--option", "dice=5"], "yams has no house rule 'dice'"),
    ],
)
def test_what_cannot_be_played_is_refused(refused, flags, reason):
    assert reason in refused("simulate", *flags)


@pytest.mark.parametrize("flag", ["--rules", "--level"])
def test_an_unknown_choice_exits_with_status_2(flag):
    with pytest.raises(SystemExit, match=r"^2$"):
        main(["simulate", flag, "chess"])


def test_the_student_is_a_bot_by_its_name(yams):
    found = yams(*TWO_GAMES, "--bot", "Student", "--json")
    assert found == yams(*TWO_GAMES, "--bot", "yams:student", "--json")
    assert found["level"] == "student"
