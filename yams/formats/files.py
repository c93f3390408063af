"""Read and write files: one record, a collection of them, or a sheet. See docs/formats.md.

>>> text = write_record(Record("yams", ("Zoë",), ("roll 1 1 6 6 6",)))
>>> read_file(text.encode("utf-16")).records[0].players
('Zoë',)
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

from yams.errors import BadRecord, Refusal, quoted
from yams.record import FORMAT, Fields, Record
from yams.rules import Rules

MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_DEPTH = 32
MAX_ENTRIES = 200_000  # In one list or object. The largest file holds about 70,000 whole games.
MAX_CONTAINERS = 2_000_000  # Lists and objects. A game has three or more, and about 1,500 bytes.

# The encodings that `json` may detect. Naming them here makes the build bundle their codecs.
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le")

# The next bracket that is not in a string, or nothing at the end of the text.
_NEXT_BRACKET = re.compile(r'(?:[^][{}"]++|"(?:[^"\\]++|\\.)*+"?)*+([][{}]?)', re.DOTALL)


@dataclass(frozen=True)
class Contents:
    """A file's games and settings. Each game is checked on demand: there may be thousands."""

    games: Sequence[object]
    settings: Mapping[str, Any] = field(default_factory=dict)
    is_collection: bool = False
    sheet: Rules | None = None  # If the file is a sheet, and holds no game.
    puzzles: Mapping[str, Any] = field(
        default_factory=dict
    )  # The player's progress in the puzzles.
    lessons: Mapping[str, Any] = field(default_factory=dict)  # Those that are finished.
    together: Sequence[Any] = ()  # The games under way on separate phones, as the page stores them.
    past_games: Sequence[object] = ()  # `yams.history.past.past_games_in` reads them.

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
        if self.sheet:
            raise BadRecord("this is a score sheet, and holds no game")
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
    """The contents of a record's, an export's or a sheet's file, given its bytes."""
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
        lessons=fields.one("lessons", dict, {}),
        together=fields.many("together", dict),
        past_games=fields.one("past_games", list, []),
    )


def load(path: str | Path) -> list[Record]:
    """The games in the file of a record, or of an export."""
    with Path(path).open("rb") as file:
        return read_file(read_within_limit(file)).records


def read_within_limit(file: BinaryIO) -> bytes:
    """A file's bytes, but at most one over the size limit, since a pipe does not tell its size."""
    return file.read(MAX_BYTES + 1)


def read_sheet(data: bytes) -> Rules:
    """The sheet in a file, or that of the one game in it."""
    contents = read_file(data)
    if contents.sheet:
        return contents.sheet
    if contents.is_collection or not Fields(contents.games[0]).has("moves"):
        raise BadRecord('this is not a score sheet: it has no "boxes"')
    return contents.record(0).rules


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
    parts: Mapping[str, Any] | None = None,
    together: Sequence[Any] = (),
) -> str:
    """The text of an export. `games` are records as JSON, and `aside` any damaged saves.

    `parts` has what else is stored, under its keys in the file, such as "puzzles".
    """
    notes = {"format": FORMAT, "settings": settings} | ({"set_aside": aside} if aside else {})
    notes |= {key: part for key, part in (parts or {}).items() if part}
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
    start = text.lstrip()[:20]
    if not start:
        raise BadRecord("the file is empty")
    left_open = _check_brackets(text)
    if not start.startswith("{"):
        raise BadRecord(
            "this is not a Yams record: it begins with {text}, not with a JSON object",
            text=quoted(start),
        )
    try:
        return json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise _bad_json(error, left_open) from None
    except Refusal:
        raise
    except ValueError:  # Python converts no more than some thousands of digits.
        raise BadRecord("a number in the file is too long") from None


def _bad_json(error: json.JSONDecodeError, left_open: int) -> BadRecord:
    before, after = error.doc[: error.pos], error.doc[error.pos :]
    at_the_end = not re.search(r"[]},\n]", after.rstrip())
    if left_open and (at_the_end or error.msg.startswith("Unterminated")):
        return BadRecord("the file is cut off before its end")
    # Older Pythons point at the bracket, and newer ones at the comma.
    through_comma = before + "," if after.startswith(",") else before.rstrip()
    if re.match(r",\s*[]}]", error.doc[len(through_comma) - 1 :]):
        return BadRecord(
            "the file is not valid JSON at line {line}: remove the comma after the last entry",
            line=through_comma.count("\n") + 1,
        )
    return BadRecord(
        "the file is not valid JSON at line {line}, column {column}, near {text}",
        line=error.lineno,
        column=error.colno,
        text=quoted(after[:20]),
    )


def _check_brackets(text: str) -> int:
    """Refuse lists and objects that are too many, long or deep, and count those left open.

    This comes before parsing, which would take seconds and much memory for millions of entries.
    """
    if sum(map(text.count, "[{]}")) > 2 * MAX_CONTAINERS:
        raise BadRecord(
            "this is not a Yams record: it has more than {limit} lists and objects",
            limit=MAX_CONTAINERS,
        )
    commas = 0  # In the innermost list or object that is open.
    outer: list[int] = []  # The same for each one around it.
    for found in _NEXT_BRACKET.finditer(text):
        commas += text.count(",", *found.span())
        if outer and commas >= MAX_ENTRIES:
            raise BadRecord(
                "this is not a Yams record: a list or object in it has more than {limit} entries",
                limit=MAX_ENTRIES,
            )
        if found[1] in ("[", "{"):
            outer.append(commas)
            commas = 0
        elif found[1] and outer:
            commas = outer.pop()
        if len(outer) > MAX_DEPTH:
            raise BadRecord("the file is nested more than {limit} deep", limit=MAX_DEPTH)
    return len(outer)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Build a JSON object, refusing a repeated key where `json` would silently keep the last."""
    made = dict(pairs)
    if len(made) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadRecord("{key} is given twice", key=quoted(key))
    if isinstance(moves := made.get("moves"), list):  # Moves recur, and are most of a large file.
        made["moves"] = [sys.intern(move) if type(move) is str else move for move in moves]
    return made
