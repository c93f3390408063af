"""The standings screen, and the one with the ways to share it."""

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.notebook.actions import OpenNotebook
from app.features.standings import sections
from app.features.standings.actions import (
    ChooseSheet,
    ChooseSpan,
    ChooseYear,
    DownloadCsv,
    OpenMerging,
    OpenSharing,
    PrintStandings,
    SharePicture,
    ShareText,
    Span,
)
from app.features.standings.report import ALL_SHEETS, Choice, History, Report
from app.features.standings.words import period_title, sheet_title, span_names
from app.storage.settings import Settings
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.fields import radio_group, select
from app.ui.markup import Content, h
from app.ui.widgets import button, entry, icon, progress


class Standings(Screen):
    """Who leads in one period, on one sheet or all. It has no report until the games are read."""

    history: History | None = None
    choice: Choice = Choice(Span.ALL)
    report: Report | None = None
    person: str = ""  # Whose head to head is shown.

    def showing(self, history: History, choice: Choice) -> "Standings":
        report = Report.of(history, choice, self.report if history is self.history else None)
        return self._replace(history=history, choice=choice, report=report)

    def draw(self, state: State) -> Dialog:
        can_share = self.report and self.report.lines
        footer = [
            button(OpenNotebook(), _("Old notebook")),
            button(OpenSharing(), icon("share"), _("Share"), kind="primary") if can_share else None,
        ]
        return dialog(self, state, _("Standings"), self._body(state.settings), footer, size="page")

    def _body(self, settings: Settings) -> Content:
        history, report = self.history, self.report
        if not (history and report):
            return progress(_("Loading…"))
        if not history.games:
            return [
                h("p", _("Finish a game of two or more people, and see here who leads.")),
                h("p", _("Games that you kept on paper count too: add them to the old notebook.")),
            ]
        spans = radio_group("span", _("Period"), span_names(), report.span, ChooseSpan)
        if not report.lines:
            return h("div.standings", spans, h("p", _("No games in this period.")))
        return h(
            "div.standings",
            spans,
            h("div.titled", _period(history, report), _sheet(report, settings)),
            sections.table(report),
            sections.plot_of_the_year(report),
            h("div.halves", sections.head_to_head(report, self.person), sections.records(report)),
            button(OpenMerging(), _("Merge names"), kind="quiet"),
        )


def _period(history: History, report: Report) -> Node:
    title: Content = period_title(report)
    if report.span is Span.EVENING and history.is_tonight:
        title = h("span.on-screen", _("This evening")), h("span.on-paper", title)
    if report.span is Span.YEAR and len(history.years) > 1:
        years = {year: str(year) for year in history.years}
        return select("year", years, report.first_day.year, ChooseYear, aria_label=_("Year"))
    return h("h3", title)


def _sheet(report: Report, settings: Settings) -> Node:
    if len(report.sheets) == 1:
        return h("p", sheet_title(settings, report.sheet, report.sheets))
    titles = {
        sheet.fingerprint if sheet else ALL_SHEETS: sheet_title(settings, sheet, report.sheets)
        for sheet in (*report.sheets, None)
    }
    chosen = report.sheet.fingerprint if report.sheet else ALL_SHEETS
    return select("sheet", titles, chosen, ChooseSheet, aria_label=_("Sheet"))


class Sharing(Screen):
    """The ways to take the standings that are shown out of the page."""

    report: Report
    news: str = ""

    def draw(self, state: State) -> Dialog:
        ways = h(
            "div.entries",
            entry(SharePicture(), icon("picture"), _("As a picture")),
            entry(ShareText(), icon("share"), _("As text")),
            entry(PrintStandings(), icon("print"), _("Print")),
            entry(DownloadCsv("standings"), icon("export"), _("The table, as CSV")),
            entry(DownloadCsv("games"), icon("export"), _("Its games, as CSV")),
        )
        body = h("p.news.shared", self.news, role="status"), ways
        return dialog(self, state, _("Share"), body)
