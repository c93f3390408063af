"""Read and write files: one record, a collection of them, or a sheet. See docs/formats.md.

>>> text = write_record(Record("yams", ("Zoë",), ("roll 1 1 6 6 6",)))
>>> read_file(text.encode("utf-16")).records[0].players
('Zoë',)
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from yams.errors import Refusal, quoted
from yams.record import FORMAT, BadRecord, Fields, Record
from yams.rules import Rules

MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_DEPTH = 32

# The encodings that `json` may detect. Naming them here makes the build bundle their codecs.
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le")

_NEXT_BRACKET = re.compile(r'(?:[^][{}"]++|"(?:[^"\\]++|\\.)*+")*+([][{}])', re.DOTALL)


@dataclass(frozen=True)
class Contents:
    """A file's games and settings. Each game is checked on demand: there may be thousands."""

    games: Sequence[object]
    settings: Mapping[str, Any] = field(default_factory=dict)
    is_collection: bool = False
    sheet: Rules | None = None  # If the file is a sheet, and holds no game.
    puzzles: Mapping[str, Any] = field(default_factory=dict)  # The progress in them.
    together: Sequence[Any] = ()  # The games under way on separate phones, as the page stores them.

    def record(self, index: int) -> Record:
        with self.blaming(index):
            return Record.from_data(self.games[index])

    def mistakes(self, index: int) -> list[float] | None:
        """What a review found each seat's mistakes to cost, if the game has valid figures."""
        fields = Fields(self.games[index])
        with suppress(BadRecord):
            costs: list[Any] = fields.one("mistakes", list, [])
            fits = len(costs) == len(fields.one("players", list, []))
            if fits and all(type(cost) in (int, float) and abs(cost) < 1e6 for cost in costs):
                return list(costs)
        return None

    @property
    def records(self) -> list[Record]:
        return [self.record(index) for index in range(len(self.games))]

    @contextmanager
    def blaming(self, index: int) -> Iterator[None]:
        """Add the game's number to any refusal raised in the block, if this is a collection."""
        try:
            yield
        except Refusal as why:
            if not self.is_collection:
                raise
            raise BadRecord("game {number}: {why}", number=index + 1, why=why) from None


def check_size(size: int) -> None:
    """Refuse a file by its size in bytes, before it is read."""
    if size > MAX_BYTES:
        raise BadRecord("the file is larger than {limit} MB", limit=MAX_MEGABYTES)


def read_file(data: bytes) -> Contents:
    if not isinstance(data, bytes | bytearray):
        raise BadRecord("a file is read from its bytes, not from {value}", value=quoted(data))
    check_size(len(data))
    try:
        parsed = _parse(_decode(data))
    except MemoryError:
        raise BadRecord("there is not enough memory to read a file this large") from None
    fields = Fields(parsed)
    if fields.has("boxes") and not fields.has("moves"):
        return Contents([], sheet=Rules.from_dict(parsed))
    if not fields.has("games") or (fields.has("moves") and not fields.has("format")):
        return Contents([parsed])
    fields.check_format()
    return Contents(
        fields.one("games", list, []),
        fields.one("settings", dict, {}),
        is_collection=True,
        puzzles=fields.one("puzzles", dict, {}),
        together=fields.many("together", dict),
    )


def load(path: str | Path) -> list[Record]:
    """The games in the file of a record, or of an export."""
    return read_file(Path(path).read_bytes()).records


def read_sheet(data: bytes) -> Rules:
    """The sheet in a file, or that of the one game in it."""
    contents = read_file(data)
    if contents.sheet:
        return contents.sheet
    if contents.is_collection or not Fields(contents.games[0]).has("moves"):
        raise BadRecord('this is not a score sheet: it has no "boxes"')
    return contents.record(0).ruleset


def write_sheet(rules: Rules) -> str:
    """The text of a sheet's file, with a line for each box and column."""

    def text(value: object) -> str:
        if isinstance(value, list):
            items = ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value)
            return f"[\n{items}\n  ]"
        return json.dumps(value, ensure_ascii=False)

    lines = ",\n".join(f'  "{key}": {text(value)}' for key, value in rules.to_dict().items())
    return f"{{\n{lines}\n}}\n"


def write_record(record: Record) -> str:
    return json.dumps(record.to_data(), ensure_ascii=False, indent=1) + "\n"


def write_collection(
    games: Iterable[str],
    settings: Mapping[str, Any],
    aside: list[str],
    puzzles: Mapping[str, Any] | None = None,
    together: Sequence[Any] = (),
) -> str:
    """The text of an export. `games` are records as JSON, and `aside` any damaged saves."""
    notes = {"format": FORMAT, "settings": settings} | ({"set_aside": aside} if aside else {})
    notes |= {"puzzles": puzzles} if puzzles else {}
    notes |= {"together": together} if together else {}
    lines = ",\n".join(games)
    return f'{json.dumps(notes).removesuffix("}")}, "games": [\n{lines}\n]}}\n'


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.end == len(error.object) and error.reason.startswith(("unexp", "truncated")):
            raise BadRecord("the file is cut off before its end") from None
        raise BadRecord(
            "the file is not UTF-8 or UTF-16 text (at byte {byte}): if it is a Yams record, "
            "save it again as UTF-8",
            byte=error.start + 1,
        ) from None


def _parse(text: str) -> object:
    start = text.lstrip()[:1]
    if not start:
        raise BadRecord("the file is empty")
    left_open = _check_depth(text)
    if start != "{":
        raise BadRecord("this is not a Yams record: it is not a JSON object")
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        at_the_end = not re.search(r"[]},\n]", text[error.pos :].rstrip())
        if left_open and (at_the_end or error.msg.startswith("Unterminated")):
            raise BadRecord("the file is cut off before its end") from None
        raise BadRecord(
            "the file is not valid JSON at line {line}, column {column}, near {text}",
            line=error.lineno,
            column=error.colno,
            text=quoted(text[error.pos : error.pos + 20]),
        ) from None


def _check_depth(text: str) -> int:
    """Refuse deep nesting as soon as it is met, and return how many brackets are left open."""
    depth = position = 0
    while found := _NEXT_BRACKET.match(text, position):
        depth += 1 if found[1] in "[{" else -1
        position = found.end()
        if depth > MAX_DEPTH:
            raise BadRecord("the file is nested more than {limit} deep", limit=MAX_DEPTH)
    return depth


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Build a JSON object, refusing a repeated key where `json` would silently keep the last."""
    made: dict[str, object] = {}
    for key, value in pairs:
        if key in made:
            raise BadRecord("{key} is given twice", key=quoted(key))
        made[key] = value
    if isinstance(moves := made.get("moves"), list):  # Moves recur, and are most of a large file.
        made["moves"] = [sys.intern(move) if type(move) is str else move for move in moves]
    return made


def _integer(digits: str) -> int:
    if len(digits) > 100:
        raise BadRecord("the number {text} is too long", text=quoted(digits))
    return int(digits)
