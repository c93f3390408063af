"""The released flags and JSON keys of `yams replay`, `yams advise` and `yams review`."""

import io
import json
from pathlib import Path

import pytest

from tests.cli.keys import assert_has
from tests.coach.test_directing import GAME as DIRECTING
from yams import Game, Position
from yams.coach.course import COURSES

SEEDS = Path(__file__).parents[2] / "seeds"

SOLO = {
    "rules": "yams",
    "players": ["Ana"],
    "moves": ["roll 1 1 6 6 6", "keep 6 6 6", "roll 6 6 6 2 2", "score chance", "roll 1 2 3 4 5"],
}
PAD = {
    "rules": "yams",
    "players": ["Ana", "Bo"],
    "options": {"later_yams": "bonus"},
    "moves": ["write chance 22", "write yams 50"],
}
CLASSIC = {"rules": "yamb-classic", "players": ["Ana"], "moves": ["roll 1 1 1 1 1 2"]}

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
LOWER = ["three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight"]
ZEROS = [f"write {box} 0" for box in [*UPPER, *LOWER, "yams"] for _seat in range(2)]
# Ana has finished on 28. Bo has only Chance left, and one throw.
LAST_TURN = {
    "rules": "yams",
    "players": ["Ana", "Bo"],
    "moves": [*ZEROS, "write chance 28", "roll 5 5 5 6 6", "keep 5 5 6 6", "roll 5 5 5 6 6"],
}


@pytest.fixture
def file(tmp_path):
    """Write one game as a record, or several as an export."""

    def file(*games):
        path = tmp_path / "games.json"
        path.write_text(json.dumps({"format": 1, "games": games} if games[1:] else games[0]))
        return path

    return file


def rows(text):
    return [" ".join(line.split()) for line in text.splitlines()]


@pytest.mark.parametrize("command", ["replay", "advise", "review"])
def test_game_picks_one_game_of_an_export_counting_from_1(yams, refused, file, command):
    alone = yams(command, file(SOLO), "--json")
    assert yams(command, file(PAD, SOLO, CLASSIC), "--game", 2, "--json") == alone
    assert "there is no game 0" in refused(command, file(PAD, SOLO), "--game", 0)


@pytest.mark.parametrize("command", ["advise", "review"])
def test_an_export_of_several_games_needs_game(refused, file, command):
    assert "choose one with --game" in refused(command, file(PAD, SOLO))


@pytest.mark.parametrize("command", ["replay", "advise", "review"])
def test_a_dash_is_standard_input(yams, file, monkeypatch, command):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(SOLO).encode())))
    assert yams(command, "-", "--json") == yams(command, file(SOLO), "--json")


def test_replay_json_has_the_setup_the_sheets_and_the_standing(yams, file):
    expected = {
        "rules": "yams",
        "options": {"later_yams": "bonus"},
        "players": ["Ana", "Bo"],
        "totals": [22, 50],
        "over": False,
        "places": [2, 1],
        "locked": [False, False],
        "sheets": [{"chance": 22}, {"yams": 50}],
    }
    assert_has(yams("replay", file(PAD), "--json"), expected)
    assert_has(yams("replay", file(SOLO, PAD), "--json"), {"games": [{"totals": [22]}, expected]})


def test_replay_json_tells_of_a_locked_sheet(yams):
    found = yams("replay", SEEDS / "yamb-locked.json", "--json")
    assert_has(found, {"rules": "yamb", "options": {}, "over": True, "locked": [True]})


def test_replay_without_json_prints_the_sheet(yams, file):
    assert {"Ana Bo", "chance 22 .", "total 22 50"} <= set(rows(yams("replay", file(PAD))))


def test_advise_json_ranks_the_moves_of_the_last_position(yams, file):
    best = [
        {"move": "score large_straight", "expected": 242.97, "exact": True, "win": None},
        {"move": "keep 2 3 4 5", "expected": 236.11, "exact": True, "win": None},
    ]
    advice = yams("advise", file(SOLO), "--json")["advice"]
    assert_has(advice[:2], best)
    assert len(advice) == 12 + 31  # The open boxes, and the keeps.


def test_advise_json_marks_an_estimate(yams, file):
    assert {it["exact"] for it in yams("advise", file(CLASSIC), "--json")["advice"]} == {False}


def test_advise_json_has_the_chance_to_win_on_a_last_turn(yams, file):
    advice = {it["move"]: it for it in yams("advise", file(LAST_TURN), "--json")["advice"]}
    assert_has(advice["score chance"], {"expected": 27.0, "win": 0.0})
    assert_has(advice["keep 5 5 6 6"], {"expected": 25.5, "win": 1 / 12})


def test_advise_says_where_the_chances_to_win_are_estimates(yams):
    card = "3,6,9,12,15,18,20,20,25,30,40,-,-"
    two, three = (f"yams {';'.join([card] * players)} 12346 1" for players in (2, 3))
    assert "estimates" not in yams("advise", two)
    assert yams("advise", three).endswith("there are too many endings to try them all.\n")
    assert {it["win_exact"] for it in yams("advise", three, "--json")["advice"]} == {False}


def test_advise_shows_what_a_nomination_gains_by_directing(yams):
    line = str(Position.of(DIRECTING))
    gains = {it["move"]: it["direction"] for it in yams("advise", line, "--json")["advice"]}
    rows = {row.split("  ")[0]: row.split()[-1] for row in yams("advise", line).splitlines()[2:-2]}
    assert (rows["move"], rows["nominate two"]) == ("direction", f"+{gains['nominate two']:.2f}")


def test_advise_takes_a_position_with_or_without_dice(yams, refused):
    line = "yams -,-,-,-,-,-,-,-,-,-,-,-,- 11666 1"
    found = yams("advise", line, "--json")
    assert_has(found, {"position": line, "expected": 254.61})
    assert found["advice"][0]["move"] == "keep 6 6 6"
    assert "245.87" in yams("advise", line.removesuffix(" 11666 1"))
    assert "ones cannot hold 7" in refused("advise", line.replace("-", "7", 1))


def test_advise_takes_back_the_position_that_it_gave_on_a_sheet_of_one_box(yams, file):
    sheet = {
        "boxes": [{"name": "4+", "face": 4}],
        "columns": [{"name": "n", "access": "nominated"}],
    }
    game = {"sheet": sheet, "players": ["Ana"], "moves": ["roll 1 2 3 4 5", "nominate 4+"]}
    found = yams("advise", file(game), "--json")
    assert yams("advise", found["position"], "--json") == found


def test_advise_gives_no_chance_to_win_only_where_there_is_none(yams, file):
    moves = [*ZEROS, "write chance 29", "roll 1 1 1 1 1", "keep", "roll 1 1 1 1 1"]
    _, _, _, best, *others = rows(yams("advise", file(LAST_TURN | {"moves": moves})))
    assert best.endswith(" <0.1%")
    assert {row.split()[-1] for row in others} == {"0.0%"}


def test_advise_after_takes_the_position_after_so_many_moves(yams, refused, file):
    advice = yams("advise", file(SOLO), "--after", 1, "--json")["advice"]
    assert_has(advice[0], {"move": "keep 6 6 6", "expected": 254.61})
    assert "score full_house 246.42 8.19" in rows(yams("advise", file(SOLO), "--after", 1))
    assert "from 0 to 5" in refused("advise", file(SOLO), "--after", 6)


def test_review_json_has_the_terms_and_the_decisions_costliest_first(yams, file):
    decisions = [
        {
            "number": 4,
            "move": "score chance",
            "grade": "blunder",
            "better": "keep 6 6 6",
            "cost": 15.25,
        },
        {"number": 2, "move": "keep 6 6 6", "grade": "best", "better": None, "cost": 0.0},
    ]
    player = {
        "name": "Ana",
        "perfect": 245.87,
        "luck": 12.34,
        "no_dice": 0.0,
        "mistakes": 15.25,
        "for_the_win": 0.0,
        "locked": 0.0,
        "total": 242.97,
        "decisions": decisions,
    }
    assert_has(yams("review", file(SOLO), "--json"), {"exact": True, "players": [player]})


def test_review_json_has_turns_without_dice_and_play_for_the_win(yams, file):
    ana = {"name": "Ana", "no_dice": 28 - 245.87, "total": 28.0, "decisions": []}
    nearly = {"grade": "good", "better": "keep 5 6 6", "chance_lost": 0.0039}
    bo = {"name": "Bo", "for_the_win": 27 - 26.25, "decisions": [nearly]}
    assert_has(yams("review", file(LAST_TURN), "--json"), {"players": [ana, bo]})
    best = LAST_TURN | {"moves": [*LAST_TURN["moves"][:-2], "keep 5 6 6"]}
    decisions = yams("review", file(best), "--json")["players"][1]["decisions"]
    assert_has(decisions, [{"grade": "for the win", "chance_lost": 0.0}])


def test_review_json_has_the_cost_of_a_lock(yams):
    (player,) = yams("review", SEEDS / "yamb-locked.json", "--json")["players"]
    assert_has(player["decisions"][0], {"grade": "locked", "cost": player["locked"]})
    assert player["locked"] > 100


def test_review_json_marks_an_estimate(yams, file):
    assert yams("review", file(CLASSIC), "--json")["exact"] is False


def test_review_all_lists_the_best_moves_too(yams, file):
    brief = rows(yams("review", file(SOLO)))
    added = set(rows(yams("review", file(SOLO), "--all"))) - set(brief)
    assert [row.partition(" kept: ")[0] for row in added] == ["1 1 1 6 6 6 keep 6 6 6 best 0.00"]


def test_review_names_the_principle_that_was_missed_and_gives_its_text(yams, file):
    principle = COURSES["yams"].decide(Game.new("yams").play("roll 1 1 6 6 6")).principle
    listed = yams("review", file(SOLO), "--json")["players"][0]["decisions"]
    assert listed[1]["principle"] == {
        "name": principle.name,
        "title": principle.title,
        "verdict": "kept",
    }
    game = Game.new("yams").play("roll 1 1 6 6 6").play("keep 6 6 6").play("roll 2 2 6 6 6")
    move, principle = COURSES["yams"].decide(game)
    row = f"1 2 2 6 6 6 score chance {move} blunder 15.25 missed: {principle.title}"
    text = " ".join(filter(None, rows(yams("review", file(SOLO)))))
    assert text.endswith(f"{row} {principle.title}: {principle}")
