"""What is typed in the form of a past game."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple, Self
from unicodedata import normalize

from app.features.notebook.sheets import sheet_key
from yams.errors import Refusal
from yams.history.cells import read_total
from yams.history.past import PastGame
from yams.rules import Rules


class Draft(NamedTuple):
    """The texts of the form's fields. Whoever has no total did not play."""

    day: str = ""
    sheet: str = ""  # A key of `sheet_choices`.
    rows: tuple[tuple[str, str], ...] = (("", ""), ("", ""))  # A name and a total.

    @classmethod
    def of(cls, game: PastGame, sheets: Mapping[str, Rules]) -> Self:
        rows = zip(game.players, map(str, game.totals), strict=True)
        return cls(game.day.isoformat(), sheet_key(sheets, game.rules), tuple(rows))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """A stored draft, or an empty one if it is damaged."""
        with suppress(ValueError, TypeError, RecursionError):
            day, sheet, rows = json.loads(text)
            return cls(str(day), str(sheet), tuple((str(name), str(it)) for name, it in rows))
        return cls()

    def to_text(self) -> str:
        return json.dumps(self, ensure_ascii=False)

    def with_row(self, index: int, name: str, total: str) -> Self:
        return self._replace(rows=(*self.rows[:index], (name, total), *self.rows[index + 1 :]))

    def next_game(self) -> Self:
        """The same date, sheet and people, without their totals."""
        return self._replace(rows=tuple((name, "") for name, _ in self.rows if name.strip()))

    def game(self, sheets: Mapping[str, Rules]) -> PastGame:
        """The game that is typed, without an id. A refusal says what is missing."""
        try:
            day = date.fromisoformat(self.day)
        except ValueError:
            raise Refusal("the date is missing") from None
        played = [(name, total.strip()) for name, total in self.rows if total.strip()]
        names = tuple(normalize("NFC", name.strip()) for name, _ in played)
        totals = tuple(read_total(total) for _, total in played)
        if len(played) < 2:
            raise Refusal("type the totals of at least two people")
        return PastGame("", day, names, totals, sheets.get(self.sheet)).checked()
