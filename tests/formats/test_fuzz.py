"""Whatever the readers are given, they refuse it or give a game that can be kept and shown."""

import json
import re
from base64 import urlsafe_b64encode
from contextlib import suppress
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.positions import played
from yams.errors import Refusal
from yams.formats.files import read_file, write_record
from yams.formats.links import challenge_link, read_link
from yams.formats.position import Position
from yams.history.summary import Summary
from yams.match import Match

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

FINISHED = played()
RECORD = played(moves=8, rivals=(FINISHED.record,), started="2026-03-14T18:30:00+01:00").record
LINK = challenge_link("https://example.org/", FINISHED, "Zoë")
KEYS = [*RECORD.to_data(), "options", "levels", "helped", "seen", "id", "games", "settings"]

words = st.sampled_from([*KEYS, *RECORD.moves, "yamb", "later_yams", "bonus", "\ud800", "{0}"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)


@st.composite
def spliced(draw, whole, scraps):
    start = draw(st.integers(0, len(whole)))
    return whole[:start] + draw(scraps) + whole[start + draw(st.integers(0, 12)) :]


def assert_refused_or_sound(read):
    try:
        matches = [Match.of(record) for record in read()]
    except Refusal as why:
        reason = str(why)
    else:
        for match in matches:
            assert read_file(write_record(match.record).encode()).records == [match.record]
            assert Summary.from_text(Summary.of(match).to_text()).totals == list(match.game.totals)
            assert str(match.game).encode()
            with suppress(Refusal):
                match.roll()
        return
    assert 0 < len(reason.encode()) < 500


@seeded
@given(st.binary(max_size=30) | spliced(write_record(RECORD).encode(), st.binary(max_size=4)))
def test_any_bytes(data):
    assert_refused_or_sound(lambda: read_file(data).records)


@seeded
@given(st.dictionaries(st.sampled_from(KEYS), values, min_size=1, max_size=2), st.booleans())
def test_any_value_under_any_key(changes, in_the_rival):
    data = RECORD.to_data()
    (data["rival"] if in_the_rival else data).update(changes)
    assert_refused_or_sound(lambda: read_file(json.dumps(data).encode()).records)


def with_each_text_spoiled(data, junk):
    """Copies of `data`, each with `junk` after one of its keys or texts."""
    text = json.dumps(data)
    for string in re.finditer('"[^"]*"', text):
        yield (text[: string.end() - 1] + json.dumps(junk)[1:] + text[string.end() :]).encode()


@pytest.mark.parametrize("junk", ["\ud800", "\x1b[2J", "\u202e"], ids=ascii)
def test_unprintable_text_anywhere(junk):
    boxes = [{"name": "a", "label": "A", "ways": [{"counts": "all"}]}]
    sheet = {"name": "S", "options": {"o": "x"}, "boxes": boxes, "columns": [{"name": "c"}]}
    record = {"sheet": sheet, "players": ["A"], "seed": "s", "id": "i", "levels": ["casual"]}
    for data in with_each_text_spoiled(record | {"moves": ["roll 1 2 3 4 5"]}, junk):
        try:
            [read] = read_file(data).records
            shown = f"{read.replay()} {Position.of(read.replay())}"
            assert read_file(write_record(read).encode()).records == [read]
        except Refusal as why:
            shown = str(why)
        assert shown.replace("\n", "").isprintable()


@seeded
@given(st.text(max_size=30) | spliced(LINK, st.text("%#&=.?-_ aZ09é", max_size=4)))
def test_any_link(link):
    assert_refused_or_sound(lambda: [read_link(link, "Bo")])


@seeded
@given(
    st.dictionaries(st.sampled_from(["name", "options", "helped"]), values) | values,
    spliced(bytes(range(64, 77)), st.binary(max_size=3)),
)
def test_any_challenge_with_a_right_checksum(notes, decisions):
    payload = urlsafe_b64encode(json.dumps(notes).encode() + b"\n" + decisions)
    body = f"1.{payload.decode().rstrip('=')}"
    link = f"?seed=a#challenge={body}.{crc32(f'yams a {body}'.encode()):08x}"
    assert_refused_or_sound(lambda: [read_link(link, "Bo")])


LINES = [str(Position.of(played(it, ["Ana", "Bo"], moves=40).game)) for it in ("yams", "yamb")]
scraps = st.text("0123456-,/;+! =", max_size=3) | st.sampled_from([" held", " nominated=max"])


@seeded
@given(st.text(max_size=30) | spliced(LINES[0], scraps) | spliced(LINES[1], scraps))
def test_any_position(line):
    try:
        game = Position.parse(line).game()
    except Refusal as why:
        reason = str(why)
    else:
        assert game.over or game.turn.awaits_roll or game.legal_moves()
        assert Position.of(Position.parse(str(Position.of(game))).game()) == Position.of(game)
        return
    assert 0 < len(reason.encode()) < 500
