"""Which games the standings cover, and their figures, which are worked out once for each choice."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime

from app.core.value import Value
from app.features.standings.actions import Span
from yams.history.periods import ALL_TIME, Period, years
from yams.history.records import Best, Kind, records
from yams.history.results import Result, by_sheet
from yams.history.standings import Standing, WinsByDay, head_to_head, standings, wins_by_day
from yams.history.statistics import HeadToHead
from yams.rules import Rules

ALL_SHEETS = "all"
PLOTTED = 6  # The most people in the plot.


class Choice(Value):
    """What the player asks to see."""

    span: Span
    year: int = 0  # Without games in it, the latest is shown.
    sheet: str = ""  # A fingerprint. Without games on it in the period, the most played is shown.


class History(Value):
    """Every game that counts, the oldest first, and the periods on offer."""

    games: Sequence[Result]
    years: Sequence[int]
    latest: datetime  # When the last game began. Its evening and its month are on offer.
    is_tonight: bool  # Whether that was this evening.

    @classmethod
    def of(cls, games: Sequence[Result], now: datetime) -> "History":
        tonight = Period.evening(now)
        started = next((it.started for it in reversed(games) if it.started < tonight.stop), "")
        latest = datetime.fromisoformat(started) if started else now
        return cls(games, years(games), latest, Period.evening(latest) == tonight)

    def first_choice(self) -> Choice:
        """This evening from its second game on, and otherwise the year."""
        tonight = Period.evening(self.latest).select(self.games) if self.is_tonight else []
        span = Span.EVENING if len(tonight) > 1 else Span.YEAR if self.years else Span.ALL
        return Choice(span, sheet=tonight[-1].rules.fingerprint if tonight else "")

    def on(self, sheet: Rules | None) -> list[Result]:
        """The games on one sheet, or on all."""
        return [it for it in self.games if not sheet or it.rules.fingerprint == sheet.fingerprint]

    def period(self, choice: Choice) -> Period:
        match choice.span:
            case Span.EVENING:
                return Period.evening(self.latest)
            case Span.MONTH:
                return Period.month(self.latest)
            case Span.YEAR:
                return Period.year(choice.year if choice.year in self.years else self.latest.year)
        return ALL_TIME


class Report(Value):
    """All that is shown for one choice."""

    span: Span
    period: Period
    sheets: Sequence[Rules]  # Those played in the period.
    sheet: Rules | None  # None for all of them.
    games: Sequence[Result]
    lines: Sequence[Standing]
    scores: Mapping[tuple[str, str], HeadToHead]
    wins: WinsByDay | None  # For a year.
    records: Mapping[Kind, Best]  # Of all time, whatever the period.

    @classmethod
    def of(cls, history: History, choice: Choice, before: "Report | None" = None) -> "Report":
        """The records are taken from `before`, a report on the same history, if they still hold."""
        period = history.period(choice)
        games = period.select(history.games)
        sheets = by_sheet(games)
        if sheet := _chosen_sheet(sheets, choice.sheet):
            games = sheets[sheet]
        lines = standings(games)
        leaders = [line.name for line in lines[:PLOTTED]]
        return cls(
            span=choice.span,
            period=period,
            sheets=list(sheets),
            sheet=sheet,
            games=games,
            lines=lines,
            scores=head_to_head(games),
            wins=wins_by_day(games, leaders) if choice.span is Span.YEAR else None,
            records=before.records
            if before and before.sheet is sheet
            else records(history.on(sheet)),
        )

    @property
    def first_day(self) -> date:
        """The day on which the period begins, unless it is all time."""
        return date.fromisoformat(f"{self.period.start}-01"[:10])

    def ranked(self) -> list[tuple[int, Standing]]:
        """Each line with its place. People with as many wins share one."""
        wins = [line.wins for line in self.lines]
        return [(1 + wins.index(line.wins), line) for line in self.lines]


def _chosen_sheet(sheets: Mapping[Rules, Sequence[Result]], wanted: str) -> Rules | None:
    if wanted == ALL_SHEETS and len(sheets) > 1:
        return None
    return max(sheets, key=lambda it: (it.fingerprint == wanted, len(sheets[it])), default=None)
