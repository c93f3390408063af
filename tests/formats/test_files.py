"""Files of games, as people save, type and break them."""

import json
import re
import unicodedata

import pytest

from tests.positions import played
from yams.errors import BadRecord, NewerFormat, Refusal
from yams.formats import files
from yams.formats.files import load, read_file, write_collection, write_record, write_sheet
from yams.record import Record

RECORD = played(players=["Zoë", "Đurđa"], id="a1", started="2026-03-14T18:30:00+01:00").record
CLEAN = write_record(RECORD)
LEAST = {"format": 1, "rules": "yams", "players": ["Ana"], "moves": ["roll 1 1 6 6 6"]}


def why_refused(data):
    if isinstance(data, dict):
        data = json.dumps(data)
    with pytest.raises(Refusal) as refusal:
        replay_all(read_file(data.encode() if isinstance(data, str) else data))
    return str(refusal.value)


def replay_all(contents):
    for index, record in enumerate(contents.records):
        with contents.blaming(index):
            record.replay()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", *files.ENCODINGS])
def test_any_unicode_and_any_line_ending_read_the_same(encoding, newline):
    assert read_file(CLEAN.replace("\n", newline).encode(encoding)).records == [RECORD]


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace('"roll ', '" ROLL   ').replace('"score ', '"Score\\t'),
        lambda text: re.sub(r"(?<=\d) (?=\d)", ", ", text),
        lambda text: re.sub(r"(?<=\d) (?=\d)", "", text),
        lambda text: text.replace("three_of_a_kind", "Three of a Kind"),
        lambda text: text.replace('"rules": "yams"', '"Rules": " Yams"'),
        lambda text: text.replace('"format": 1,', '"comment": "our best", "options": null,'),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: json.dumps(json.loads(text)),
    ],
)
def test_a_file_typed_another_way_reads_the_same(retype):
    assert retype(CLEAN) != CLEAN
    assert read_file(retype(CLEAN).encode()).records == [RECORD]


def test_the_four_keys_are_enough():
    [record] = read_file(json.dumps(LEAST).encode()).records
    assert record == Record("yams", ("Ana",), ("roll 1 1 6 6 6",))


def test_a_collection_keeps_its_games_and_settings():
    other = played("yamb", moves=9).record
    texts = [json.dumps(record.to_data()) for record in (RECORD, other)]
    contents = read_file(write_collection(texts, {"sound": False}, ["{"]).encode())
    assert (contents.records, contents.settings) == ([RECORD, other], {"sound": False})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_off_anywhere_is_said_to_be(encoding):
    whole = write_record(played(players=["Zoë"], moves=3, helped=True).record).strip()
    data = whole.encode(encoding)
    reasons = {why_refused(data[:end]) for end in range(4, len(data))}
    assert reasons == {"the file is cut off before its end"}


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("", "the file is empty"),
        ("name,score\nAna,212", "this is not a Yams record"),
        ("[1, 2]", "this is not a Yams record"),
        ({"name": "left-pad"}, "this is not a Yams record"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8 or UTF-16 text"),
        (CLEAN.replace("Đurđa", "Bo").encode("cp1252"), "save it again as UTF-8"),
        ('{"rules": "yams",\n "moves": [],\n}', "not valid JSON at line 2: remove the comma"),
        ('{"rules": "yams"\n "moves": []}', "not valid JSON at line 2, column 2, near"),
        ("// Ours\n{}", "it begins with '// Ours"),
        ('{"rules": "yams", "rules": "yamb"}', "'rules' is given twice"),
        ({"rules": "yams", "moves": []}, '"players" is missing'),
        (LEAST | {"format": 0}, "there is no format 0"),
        (LEAST | {"rules": "poker"}, "there is no game called 'poker'"),
        (LEAST | {"players": "Ana"}, "\"players\" needs a list, not 'Ana'"),
        (LEAST | {"players": []}, "for 1 to 8 players, not 0"),
        (LEAST | {"options": {"jokers": 2}}, "no house rule 'jokers'"),
        (LEAST | {"levels": [None, None]}, "one entry for each player"),
        (LEAST | {"started": "Tuesday"}, '"started" needs a time'),
        (LEAST | {"rival": LEAST | {"rules": "yamb"}}, "the rival's game has other rules"),
        (LEAST | {"rival": LEAST | {"moves": ["keep"]}}, "the rival's game: move 1: "),
        (LEAST | {"moves": ["roll 1 1 6 6 7"]}, "move 1: a die shows 1 to 6, not '7'"),
        (LEAST | {"moves": ["keep sixes"]}, "move 1: a die shows 1 to 6, not 'sixes'"),
        (LEAST | {"moves": ["roll 1 1 6 6 6", "keep 5"]}, "move 2: "),
        ({"format": 1, "games": [LEAST, LEAST | {"moves": ["keep"]}]}, "game 2: move 1: "),
    ],
)
def test_a_refusal_names_its_cause(data, reason):
    assert reason in why_refused(data)


@pytest.mark.parametrize("data", [LEAST | {"format": 3}, {"format": 2, "games": []}, {"format": 3}])
def test_a_newer_file_asks_for_an_update_whatever_its_shape(data):
    with pytest.raises(NewerFormat, match="update Yams"):
        replay_all(read_file(json.dumps(data).encode()))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ('{"a":' + "[" * 1_000_000, "nested more than 32 deep"),
        ('{"format": ' + "9" * 5000 + "}", "is too long"),
        ({str(key): 0 for key in range(200_001)}, "more than 200000 entries"),
        (LEAST | {"players": ["x" * 1001]}, "text over 1000 characters"),
        (LEAST | {"moves": ["keep"] * 30_001}, "more than 30000 entries"),
    ],
    ids=["depth", "number", "keys", "text", "moves"],
)
def test_the_limits_hold(data, reason):
    assert reason in why_refused(data)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("{}", "more than 2000000 lists and objects"),
        ("0", "more than 200000 entries"),
        ('{"rules":"yams"}', "more than 200000 entries"),
    ],
)
def test_millions_of_tiny_entries_are_refused_before_any_is_parsed(entry, reason, monkeypatch):
    monkeypatch.delattr(json, "loads")
    entries = f"{entry}," * (30_000_000 // len(f"{entry},"))
    assert reason in why_refused(f'{{"games": [{entries}{entry}]}}')


def test_the_limit_on_entries_is_for_each_list_alone():
    games = [LEAST | {"moves": ["keep"] * 30_000}] * 10
    assert len(read_file(json.dumps({"games": games}).encode()).games) == 10


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (write_sheet(RECORD.rules), "this is a score sheet, and holds no game"),
        ('{"format": 1, "sound": false}', "this is not a Yams record"),
        ("yams 3,6,9,-,-,18,-,0,25,30,-,-,22 14456 2", "this is not a Yams record"),
    ],
    ids=["sheet", "settings", "position"],
)
def test_loading_a_file_of_another_kind_names_the_cause(tmp_path, text, reason):
    (path := tmp_path / "other.json").write_text(text)
    with pytest.raises(BadRecord, match=reason):
        load(path)


def test_brackets_in_a_name_are_not_nesting():
    name = '\\"[{' * 50
    assert read_file(json.dumps(LEAST | {"players": [name]}).encode()).records[0].players == (name,)


def test_letter_case_is_free_in_the_names_of_house_rules():
    text = b'{"rules": "Yamb-Classic", "Players": ["A"], "Options": {"Dice": 5}, "moves": []}'
    assert read_file(text).records[0].replay().rules.dice == 5


def test_a_key_given_twice_in_two_spellings_is_refused():
    text = b'{"rules": "yams", "players": ["A"], "moves": ["roll 1 1 6 6 6"], "Moves": []}'
    with pytest.raises(BadRecord, match="'moves' is given twice"):
        read_file(text)


def test_an_export_needs_no_format():
    text = b'{"games": [{"rules": "yams", "players": ["A"], "moves": []}]}'
    assert [record.players for record in read_file(text).records] == [("A",)]


@pytest.mark.parametrize("figures", ["[1, 2]", '["1"]', "[NaN]", "3"])
def test_a_reviews_figures_that_cannot_be_right_are_left_out(figures):
    text = f'{{"rules": "yams", "players": ["A"], "moves": [], "mistakes": {figures}}}'
    assert read_file(text.encode()).mistakes(0) is None


def test_running_out_of_memory_is_a_refusal(monkeypatch):
    def exhaust(*_, **__):
        raise MemoryError

    monkeypatch.setattr(json, "loads", exhaust)
    with pytest.raises(BadRecord, match="not enough memory"):
        read_file(b"{}")
