"""The standings in words: what they cover, the heads of their table, and a text to share."""

from collections.abc import Sequence
from datetime import date

from app.features.standings.actions import Span
from app.features.standings.report import Report
from app.shared.house_rules import rules_title
from app.storage.settings import Settings
from app.text import numbers
from app.text.house_rules import house_rules_in_force
from app.text.i18n import _, isolated, ngettext
from app.text.records import holders, record_name
from yams.history.records import Best
from yams.history.standings import Standing
from yams.rules import Rules


def span_names() -> dict[Span, str]:
    return {
        Span.EVENING: _("Evening"),
        Span.MONTH: _("Month"),
        Span.YEAR: _("Year"),
        Span.ALL: _("All time"),
    }


def period_title(report: Report) -> str:
    match report.span:
        case Span.EVENING:
            return numbers.day(report.first_day)
        case Span.MONTH:
            return numbers.day(report.first_day, "month")
        case Span.YEAR:
            return str(report.first_day.year)
    return _("All time")


def sheet_title(settings: Settings, sheet: Rules | None, among: Sequence[Rules]) -> str:
    """A sheet's name and, if another has that too, its house rules. None stands for all sheets."""
    if not sheet:
        return _("All sheets")
    title = rules_title(settings, sheet)
    is_shared = sum(rules_title(settings, other) == title for other in among) > 1
    return " · ".join([title, *(house_rules_in_force(sheet) if is_shared else ())])


def count_games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)


def subtitle(report: Report, settings: Settings) -> str:
    sheet = sheet_title(settings, report.sheet, report.sheets)
    return f"{sheet} · {count_games(len(report.games))}"


def column_heads() -> list[str]:
    return [_("Wins"), _("Games"), _("Average"), _("Best")]


def columns(line: Standing) -> list[str]:
    """A person's figures, in the order of `column_heads`."""
    return [str(line.wins), str(line.games), numbers.number(line.average, 1), str(line.best)]


def record_day(best: Best) -> str:
    return best.game.day and numbers.day(date.fromisoformat(best.game.day), "medium")


def shared_text(report: Report, settings: Settings) -> str:
    """The table and the records, in lines that need no columns to be read."""
    lines = [f"{period_title(report)} · {subtitle(report, settings)}"]
    for place, line in report.ranked():
        figures = ngettext(
            "{count} win in {games}, average {average}, best {best}",
            "{count} wins in {games}, average {average}, best {best}",
            line.wins,
            games=line.games,
            average=numbers.number(line.average, 1),
            best=line.best,
        )
        lines.append(f"{place}. {isolated(line.name)} – {figures}")
    lines += ["", _("All-time records")]
    for kind, best in report.records.items():
        parts = f"{record_name(kind)} – {best.value}", holders(best), record_day(best)
        lines.append(" · ".join(filter(None, parts)))
    return "\n".join(lines)
