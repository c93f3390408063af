"""The handlers of the standings: reading the games, choosing what to see, sharing and merging."""

from app.core.actions import Refused
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.picture import Picture
from app.core.state import State
from app.features.result.actions import CopyRefused
from app.features.standings.actions import (
    ChooseNames,
    ChoosePerson,
    ChooseSheet,
    ChooseSpan,
    ChooseYear,
    CopyText,
    DownloadCsv,
    Merge,
    OpenMerging,
    OpenSharing,
    OpenStandings,
    PrintStandings,
    ResultsRead,
    Shared,
    SharePicture,
    ShareText,
    Span,
    Unmerge,
)
from app.features.standings.merging import Merging, candidates
from app.features.standings.picture import picture
from app.features.standings.report import History, Report
from app.features.standings.view import Sharing, Standings
from app.features.standings.words import shared_text
from app.shared.family import read_results
from app.shared.sharing import copy, download, print_screen, share
from app.shared.stored import MERGED_NAMES, merged_names
from app.text.i18n import _
from yams.history.csv_files import BOM, games_csv, standings_csv
from yams.history.people import merge, unmerge

feature = Feature()


@feature.on(OpenStandings)
def open_standings(state: State, _action: OpenStandings) -> State:
    return state.open(Standings())


@feature.task
def read_while_in_sight(state: State) -> Effect | None:
    """Read on each return: a game may have been added, corrected or deleted, or the day be over."""
    if state.screens and isinstance(state.screens[-1], Standings | Sharing | Merging):
        return None if state.hidden else read(merged_names(state.settings))
    return None


@effect
async def read(services: Services, *_read_again_if_changed: object) -> None:
    services.send(ResultsRead(await read_results(services), services.browser.device.now()))


@feature.on_screen(Standings, ResultsRead)
def show_results(state: State, screen: Standings, action: ResultsRead) -> State:
    history = History.of(action.games, action.now)
    choice = screen.choice if screen.history and screen.history.games else history.first_choice()
    if state.screen(Merging):
        state = state.show(Merging(candidates(history.games)))
    return state.show(screen.showing(history, choice))


# Choosing


@feature.on_screen(Standings, ChooseSpan)
def choose_span(state: State, screen: Standings, action: ChooseSpan) -> State:
    return _choose(state, screen, span=action.span)


@feature.on_screen(Standings, ChooseYear)
def choose_year(state: State, screen: Standings, action: ChooseYear) -> State:
    return _choose(state, screen, year=action.year)


@feature.on_screen(Standings, ChooseSheet)
def choose_sheet(state: State, screen: Standings, action: ChooseSheet) -> State:
    return _choose(state, screen, sheet=action.sheet)


def _choose(state: State, screen: Standings, **changes: object) -> State:
    assert screen.history
    return state.show(screen.showing(screen.history, screen.choice._replace(**changes)))


@feature.on_screen(Standings, ChoosePerson)
def choose_person(state: State, screen: Standings, action: ChoosePerson) -> State:
    return state.show(screen._replace(person=action.name))


# Sharing


@feature.on_screen(Standings, OpenSharing)
def open_sharing(state: State, screen: Standings, _action: OpenSharing) -> State:
    assert screen.report
    return state.open(Sharing(screen.report))


@feature.on_screen(Sharing, SharePicture)
def share_picture(state: State, screen: Sharing, _action: SharePicture) -> State:
    name = f"{_file_name('standings', screen.report)}.png"
    return state.then(share_or_download(name, picture(screen.report, state.settings)))


@effect
async def share_or_download(services: Services, name: str, picture: Picture) -> None:
    try:
        if not await services.browser.device.share_picture(name, picture):
            services.send(Shared(_("Look in your downloads.")))
    except OSError:
        services.send(Refused(_("The browser would not make the picture.")))


@feature.on_screen(Sharing, ShareText)
def share_text(state: State, screen: Sharing, _action: ShareText) -> State:
    text = shared_text(screen.report, state.settings)
    return state.then(share(text, "", otherwise=CopyText(text)))


@feature.on(CopyText)
def copy_text(state: State, action: CopyText) -> State:
    text = action.text
    return state.then(copy(text, copied=Shared(_("Copied")), refused=CopyRefused(text)))


@feature.on_screen(Sharing, DownloadCsv)
def download_csv(state: State, screen: Sharing, action: DownloadCsv) -> State:
    report = screen.report
    text = games_csv(report.games) if action.contents == "games" else standings_csv(report.lines)
    saving = download(f"{_file_name(action.contents, report)}.csv", BOM + text)
    return state.then(saving).send(Shared(_("Look in your downloads.")))


@feature.on_screen(Sharing, Shared)
def show_news(state: State, screen: Sharing, action: Shared) -> State:
    return state.show(screen._replace(news=action.news))


@feature.on(PrintStandings)
def print_standings(state: State, _action: PrintStandings) -> State:
    return state.close(Sharing).then(print_screen())


def _file_name(contents: str, report: Report) -> str:
    length = {Span.EVENING: 10, Span.MONTH: 7, Span.YEAR: 4}.get(report.span)
    return f"yams-{contents}-{report.period.start[:length] or 'all'}"


# Merging


@feature.on_screen(Standings, OpenMerging)
def open_merging(state: State, screen: Standings, _action: OpenMerging) -> State:
    assert screen.history
    return state.open(Merging(candidates(screen.history.games)))


@feature.on_screen(Merging, ChooseNames)
def choose_names(state: State, screen: Merging, action: ChooseNames) -> State:
    return state.show(screen._replace(spelling=action.spelling, name=action.name))


@feature.on_screen(Merging, Merge)
def merge_names(state: State, screen: Merging, _action: Merge) -> State:
    merges = merge(merged_names(state.settings), screen.spelling, screen.name)
    return state.show(Merging(screen.candidates)).set(MERGED_NAMES, merges)


@feature.on(Unmerge)
def unmerge_name(state: State, action: Unmerge) -> State:
    return state.set(MERGED_NAMES, unmerge(merged_names(state.settings), action.spelling))
