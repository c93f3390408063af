"""Past games from a spreadsheet's CSV. See docs/family.md."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from yams.errors import BadRecord, Refusal, quoted
from yams.formats.rows import DELIMITERS, csv_text, read_rows
from yams.history.cells import NO_TOTAL, is_total, meaning, read_date, read_total
from yams.history.past import PastGame, check_day
from yams.rules import Rules, rules_for
from yams.rules.options import read_option

TITLE_ROWS = 20  # How far down the headings are looked for.

_Scores = list[tuple[str, int]]
_DayOf = Callable[[str], date | None]


class Doubt(NamedTuple):
    """A date that can be read in two ways, which nothing in its file decides between."""

    text: str
    day_first: date
    month_first: date


class _Row(NamedTuple):
    number: int
    day: date
    game: str  # What the file calls the game, if anything.
    rules: Rules | None
    scores: _Scores


class Spreadsheet:
    r"""A CSV with a row for each game, or one for each person and game.

    >>> sheet = Spreadsheet(b"Datum;Ana;Bo\n4.8.2019;245;198,0", date(2026, 1, 1))
    >>> [(str(game.day), game.players, game.totals) for game in sheet.games()]
    [('2019-08-04', ('Ana', 'Bo'), (245, 198))]
    """

    def __init__(self, data: bytes, today: date, code_page: str = "cp1252") -> None:
        self.today = today
        self.headings, self.rows = _table(csv_text(data, code_page), today)
        self.meanings = list(map(meaning, self.headings))
        self.dates = self._date_column()
        self.pairs = list(zip(self._columns("name"), self._columns("total"), strict=False))
        self.people = [] if self.pairs else list(filter(self._is_person, range(len(self.headings))))
        if not self.pairs and not self.people:
            raise BadRecord("no column has totals under a person's name")
        # What `games` has made of the file, for the player to check.
        self.has_undated = False  # Whether a row took the date above it.
        self.sums: list[int] = []  # The rows that sum up the others, and are left out.
        self.has_zeros = False  # Whether a 0 was read as someone who did not play.
        self.unknown_sheets: set[str] = set()

    @property
    def left_out(self) -> list[str]:
        """The headings that were not taken for people, where each person has a column."""
        used = {self.dates, *self.people, *self._columns("sheet")}
        unused = (heading for column, heading in enumerate(self.headings) if column not in used)
        return list(filter(None, unused)) if self.people else []

    def day_first(self) -> bool | Doubt:
        """Whether the day comes before the month, if the file's dates tell."""
        doubt, votes = None, Counter[bool]()
        for text in dict.fromkeys(row[self.dates] for _, row in self.rows):
            one, other = (read_date(text, self.today, day_first=it) for it in (True, False))
            if bool(one) != bool(other):
                votes[bool(one)] += 1
            elif one and other and one != other and text.count(".") < 2:  # Dots follow a day.
                doubt = doubt or Doubt(text, one, other)
        return doubt if doubt and not votes else votes[True] >= votes[False]

    def games(
        self, sheets: Mapping[str, Rules] | None = None, *, day_first: bool = True
    ) -> Iterator[PastGame]:
        """The games in the file's order, without ids. `sheets` has further names of sheets."""
        rows = self._read(cache(partial(_rules, sheets or {})), day_first=day_first)
        for group in _by_game(list(rows)) if len(self.pairs) == 1 else ([row] for row in rows):
            players, totals = zip(*(score for row in group for score in row.scores), strict=True)
            try:
                yield PastGame("", group[0].day, players, totals, group[0].rules).checked()
            except Refusal as why:
                raise _in_row(group[-1].number, why) from None

    def _read(self, rules_of: Callable[[str], Rules | None], *, day_first: bool) -> Iterator[_Row]:
        day_of = cache(partial(read_date, today=self.today, day_first=day_first))
        games, named = self._columns("game"), self._columns("sheet")
        above = None
        for number, cells, scores in self._scored_rows(day_of):
            try:
                day = self._day(cells[self.dates], day_of, above)
            except Refusal as why:
                raise _in_row(number, why) from None
            game = " ".join(filter(None, (cells[column] for column in games)))
            sheet = cells[named[0]] if named else game
            if not (rules := rules_of(sheet.casefold())) and named and sheet:
                self.unknown_sheets.add(sheet)
            if above and day == above.day:
                game = game or above.game
            yield (above := _Row(number, day, game, rules, scores))

    def _scored_rows(self, day_of: _DayOf) -> Iterator[tuple[int, list[str], _Scores]]:
        """The rows that have totals, except those that sum up the others."""
        sums, count = Counter[str](), 0
        for number, cells in self.rows:
            text = cells[self.dates]
            if not day_of(text) and meaning(next(filter(None, cells))) in ("total", "other"):
                self.sums.append(number)
                continue
            try:
                scores = self._scores(cells)
            except Refusal as why:
                raise _in_row(number, why) from None
            if not text and count > 1 and dict(scores) == sums:
                self.sums.append(number)
            elif scores:
                sums.update(dict(scores))
                count += 1
                yield number, cells, scores

    def _day(self, text: str, day_of: _DayOf, above: _Row | None) -> date:
        if not text and above:
            self.has_undated = True
            return above.day
        if not text:
            raise BadRecord("the date is missing")
        if not (day := day_of(text)):
            raise BadRecord("{text} is not a date", text=quoted(text))
        check_day(day, self.today)
        return day

    def _scores(self, cells: list[str]) -> _Scores:
        """The name and total of each person who has one in a row."""
        if spare := next(filter(None, cells[len(self.headings) :]), ""):
            raise BadRecord("{text} is in a column without a heading", text=quoted(spare))
        texts = [(cells[name], cells[total]) for name, total in self.pairs]
        texts += [(self.headings[column], cells[column]) for column in self.people]
        scores = []
        for name, text in texts:
            if text.lower() in NO_TOTAL:
                continue
            if (total := read_total(text)) or self.pairs:
                scores.append((name, total))
            else:
                self.has_zeros = True
        return scores

    def _columns(self, kind: str) -> list[int]:
        return [column for column, meant in enumerate(self.meanings) if meant == kind]

    def _date_column(self) -> int:
        """The column with dates in its top rows. One that is called so comes first."""
        named = self._columns("date")
        for column in [*named, *range(len(self.headings))]:
            texts = (row[column] for _, row in self.rows[:TITLE_ROWS])
            if any(_is_date(text, self.today) for text in texts):
                return column
        if not named:
            raise BadRecord("no column has the games' dates")
        return named[0]

    def _is_person(self, column: int) -> bool:
        """Whether a column has totals. Before the dates, one with no heading numbers the rows."""
        if column == self.dates or self.meanings[column] not in ("", "name"):
            return False
        texts = {row[column] for _, row in self.rows} - NO_TOTAL
        has_numbers = any(map(is_total, texts)) or {text[0].isdigit() for text in texts} == {True}
        return has_numbers and bool(self.headings[column] or column > self.dates)


def _table(text: str, today: date) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The headings, and the rows below them, which are at least as long."""
    candidates = []
    for delimiter in DELIMITERS:
        with suppress(BadRecord):  # It is raised again below, if this is the delimiter.
            for number, cells in islice(read_rows(text, delimiter), TITLE_ROWS):
                words = sum(bool(cell) and not cell[0].isdigit() for cell in cells)
                has_totals = any(map(is_total, cells))
                if has_totals and any(_is_date(cell, today) for cell in cells):
                    break
                if len(cells) > 1 and words and not has_totals:
                    rank = words > 1 and "date" in map(meaning, cells), words, -number
                    candidates.append((rank, delimiter, number, cells))
    _, delimiter, top, headings = max(candidates, default=((), "", 0, []))
    if not headings:
        raise BadRecord("the first row must have headings, such as Date and each person's name")
    rows = (row for row in read_rows(text, delimiter) if row[0] > top and row[1] != headings)
    return headings, [
        (number, cells + [""] * (len(headings) - len(cells))) for number, cells in rows
    ]


def _rules(sheets: Mapping[str, Rules], text: str) -> Rules | None:
    """The sheet of this name, which may be a built-in game's followed by its house rules."""
    with suppress(ValueError):
        name, *options = text.split()
        return sheets.get(text) or rules_for(name, dict(map(read_option, options)))
    return None


def _is_date(text: str, today: date) -> bool:
    return any(read_date(text, today, day_first=first) for first in (True, False))


def _by_game(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Gather the rows of each game. If games are not numbered, all must have played each."""
    groups: dict[tuple[date, str], dict[str, list[_Row]]] = defaultdict(dict)
    for row in rows:
        groups[row.day, row.game].setdefault(row.scores[0][0].casefold(), []).append(row)
    for people in groups.values():
        fewest, most = min(people.values(), key=len), max(people.values(), key=len)
        if len(most) > len(fewest):
            why = BadRecord("it is unclear which game this is: number the games in a Game column")
            raise _in_row(most[-1].number, why)
        yield from map(list, zip(*people.values(), strict=True))


def _in_row(number: int, why: Refusal) -> BadRecord:
    return BadRecord("row {number}: {why}", number=number, why=why)
