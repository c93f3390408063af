"""`yams replay`."""

import io
import json
from pathlib import Path

import pytest

from tests.positions import played
from yams.cli import main
from yams.formats.files import MAX_BYTES, write_record

FORMATS = Path(__file__).parents[1] / "formats"
COLLECTION = FORMATS / "collection-1.json"


@pytest.fixture
def replay(capsys, tmp_path):
    def replay(source, *flags):
        if isinstance(source, bytes):
            (tmp_path / "game.json").write_bytes(source)
            source = tmp_path / "game.json"
        return main(["replay", str(source), *flags]), *capsys.readouterr()

    return replay


def test_it_prints_the_sheets_side_by_side_and_the_winner(replay):
    match = played(players=["Zoë", "Bo\x1b[2J"])
    status, out, _ = replay(write_record(match.record).encode("utf-16"))
    rows = [line.split() for line in out.splitlines()]
    assert status == 0
    assert ["Zoë", r"Bo\x1b[2J"] in rows
    assert ["total", *map(str, match.game.totals)] in rows
    assert rows[-1][-1] == "wins."


def test_json_has_the_totals(replay):
    _, out, _ = replay(FORMATS / "record-1.json", "--json")
    assert json.loads(out).items() >= {"totals": [35], "over": True}.items()


def test_an_export_gives_every_game_or_the_one_asked_for(replay):
    games = json.loads(replay(COLLECTION, "--json")[1])["games"]
    assert [game["totals"] for game in games] == [[0], [50, 22]]
    assert json.loads(replay(COLLECTION, "--json", "--game", "2")[1]) == games[1]
    assert "there is no game 3: it holds 2" in replay(COLLECTION, "--game", "3")[2]


def test_a_dash_is_standard_input(replay, monkeypatch):
    data = write_record(played("yamb", moves=1).record).encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert replay("-")[1].endswith("Not over: Ana is on turn 1.\n")


def test_a_closed_standard_input_is_said(replay, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)  # As Python leaves it after `yams replay - <&-`.
    status, out, err = replay("-")
    assert (status, out) == (1, "")
    assert err.endswith("standard input: it is closed\n")


def test_an_illegal_move_is_named_and_nothing_is_printed(replay):
    record = {"rules": "yams", "players": ["Ana"], "moves": ["roll 1 1 6 6 6", "keep 5"]}
    status, out, err = replay(json.dumps(record).encode())
    assert (status, out) == (1, "")
    assert "game.json: move 2: " in err
    assert "keep 5" in err


def test_what_is_not_a_file_is_refused(replay, tmp_path):
    for path in (tmp_path, tmp_path / "missing.json"):
        status, _, err = replay(path)
        assert status == 1
        assert err.startswith(f"yams: {path}: ")


def test_a_huge_file_is_refused_by_its_size(replay, tmp_path):
    with (path := tmp_path / "huge.json").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "larger than 100 MB" in replay(path)[2]
