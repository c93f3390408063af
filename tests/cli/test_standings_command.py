"""`yams standings`."""

import csv
import json

import pytest

from tests.positions import played

TABLE = played(players=["Ana", "Bo"], started="2026-03-14T20:00:00+01:00")


def past(day="2025-08-04", rules="yams", **totals):
    return {"date": day, "rules": rules, "players": [*totals], "totals": [*totals.values()]}


@pytest.fixture
def export(tmp_path):
    def export(*past_games, games=(), **more):
        path = tmp_path / "export.json"
        path.write_text(json.dumps({"format": 1, "games": games, "past_games": past_games, **more}))
        return path

    return export


def test_played_and_past_games_count_under_merged_names(yams, export):
    games = [TABLE.record.to_data(), played(players=["Ana"]).record.to_data()]
    file = export(past(ANA=1, Bob=400), games=games, settings={"merged_names": {"bob": "Bo"}})
    ana, bo = TABLE.game.totals
    everyone = {line["name"]: line for line in yams("standings", file, "--json")["standings"]}
    assert everyone["Bo"] == {
        "name": "Bo",
        "games": 2,
        "wins": 1 + (bo >= ana),
        "best": 400,
        "average": (400 + bo) / 2,
    }
    assert everyone["Ana"]["games"] == 2
    assert yams("standings", file, "--year", 2025).split() == [
        *("yams", "games", "wins", "best", "average"),
        *("Bo", "1", "1", "400", "400.0"),
        *("Ana", "1", "0", "1", "1.0"),
    ]


def test_sheets_are_averaged_together_only_when_asked(yams, export):
    file = export(past(Ana=200, Bo=100), past("2025-08-05", "yamb", Ana=800, Bo=900))
    assert yams("standings", file, "--csv").splitlines() == [
        "name,games,wins,best,average,sheet",
        "Bo,1,1,900,900.0,yamb",
        "Ana,1,0,800,800.0,yamb",
        "Ana,1,1,200,200.0,yams",
        "Bo,1,0,100,100.0,yams",
    ]
    assert yams("standings", file, "--csv", "--mix-sheets").splitlines()[1] == "Ana,2,1,800,500.0"
    assert yams("standings", file, "--csv", "--rules", "Yams").splitlines()[1:] == [
        "Ana,1,1,200,200.0",
        "Bo,1,0,100,100.0",
    ]


@pytest.mark.parametrize("flag", ["--csv", "--list-games"])
@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+Ana", "-Ana", "@Ana", '"=A1"', "007", "1/2")),
        ("Ana;=A1", "Ana;'=A1"),
        ('Zoë, "Z"', 'Zoë, "Z"'),
        ("Ana\r=A1", r"Ana\r=A1"),
    ],
)
def test_a_name_stays_text_in_csv(yams, export, flag, name, cell):
    text = yams("standings", export(past(**{name: -1, "Bo": -2})), flag)
    row = next(csv.DictReader(text.splitlines()))
    assert (row["name"], row.get("total", row.get("best"))) == (cell, "-1")


def test_a_year_without_games_is_no_error(yams, export):
    file = export(past(Ana=2, Bo=1))
    assert "no finished game of two or more people from 2020" in yams(
        "standings", file, "--year", 2020
    )
    assert yams("standings", file, "--year", 2020, "--json") == {"standings": []}


def test_what_is_wrong_is_named(refused, export, capsys):
    illegal = TABLE.record.to_data() | {"moves": ["score ones"]}
    assert "export.json: game 1: move 1" in refused("standings", export(games=[illegal]))
    assert "past game 1" in refused("standings", export(past("Sunday", Ana=2, Bo=1)))
    file = export(past(Ana=2, Bo=1))
    assert "there are games on: yams" in refused("standings", file, "--rules", "yamb")
    with pytest.raises(SystemExit):
        refused("standings", file, "--year", "26")
    assert "such as 2026" in capsys.readouterr().err
