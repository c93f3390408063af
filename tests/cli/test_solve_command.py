"""`yams solve`, and the commands that take a sheet's file or its table."""

import json

import pytest

from tests.cli.keys import assert_has
from yams.rules import GAMES

CHANCE = {"name": "chance", "ways": [{"counts": "all"}]}


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def file(name, data):
        (tmp_path / name).write_text(json.dumps(data))
        return name

    return file


def test_a_solved_sheet_makes_the_advice_exact(yams, file):
    sheet = {"name": "Chances", "boxes": [CHANCE | {"name": name} for name in "abcd"]}
    game = file("game.json", {"sheet": sheet, "players": ["Ana"], "moves": ["roll 6 6 6 6 6"]})
    assert not yams("advise", game, "--json")["advice"][0]["exact"]
    solved = yams("solve", file("ours.json", sheet), "--json")
    assert solved == {"average": pytest.approx(4 * 70 / 3), "states": 16, "table": "ours.table"}
    best = yams("advise", game, "--table", "ours.table", "--json")["advice"][0]
    assert (best["exact"], best["expected"]) == (True, pytest.approx(100, abs=0.01))
    assert yams("review", game, "--table", "ours.table", "--json")["exact"]


def test_without_numpy_it_says_how_to_install_that(refused, file, monkeypatch):
    monkeypatch.setattr("yams.cli.solve.find_spec", lambda _name: None)
    assert "`pip install numpy`" in refused("solve", file("ours.json", {"boxes": [CHANCE]}))


def test_simulate_and_replay_take_a_sheet(yams, file):
    sheet = {"name": "Ours\x1b", "boxes": [CHANCE], "columns": [{"name": "double", "times": 2}]}
    result = yams("simulate", "--rules", file("ours.json", sheet), "--games", 2, "--json")
    assert result["without_luck"]["mean"] == pytest.approx(2 * 70 / 3)
    game = file("game.json", {"sheet": sheet, "players": ["Ana"], "moves": ["write chance 20"]})
    assert_has(yams("replay", game, "--json"), {"sheet": sheet, "totals": [40]})
    assert yams("replay", game).splitlines()[0] == r"Ours\x1b"


@pytest.mark.parametrize(
    ("sheet", "words", "reason"),
    [
        (GAMES["yams-triple"].to_dict(), ["solve"], "only a sheet of one column"),
        ({"boxes": [CHANCE | {"name": f"b{n}"} for n in range(21)]}, ["solve"], "at most 20 boxes"),
        ({"boxes": [CHANCE], "saved_throws": True}, ["solve"], "saved throws cannot be solved"),
        ({"boxes": [{"name": "a", "face": 7}]}, ["solve"], "ours.json: box 1 ('a')"),
        ({"boxes": [CHANCE]}, ["solve", "--out", "ours.json"], "is the sheet itself"),
        ({"boxes": [CHANCE]}, ["solve", "--out", "no/such.table"], "in a folder that exists"),
        ({"boxes": [CHANCE]}, ["advise"], "a score sheet, and holds no game"),
        ({"boxes": [CHANCE]}, ["simulate", "--table"], "not a table from yams solve"),
    ],
)
def test_what_cannot_be_done_is_refused(refused, file, sheet, words, reason):
    assert reason in refused(*words, file("ours.json", sheet))
