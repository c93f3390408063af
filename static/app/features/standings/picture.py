"""The standings as a picture to share: a score sheet on the felt, with the records under it."""

from collections.abc import Iterator

from app.core.picture import Label, Picture, Rectangle
from app.features.standings.report import Report
from app.features.standings.words import column_heads, columns, period_title, record_day, subtitle
from app.storage.settings import Settings
from app.text.i18n import _, isolated
from app.text.records import holders, record_name
from yams.history.standings import Standing

# The light theme's colours, from styles/palette.css.
FELT, FELT_LIT, ON_FELT, ON_FELT_SOFT = "#14503f", "#1f6b54", "#f6f2e4", "#cfe3d8"
PAPER, PAPER_DEEP, LINE, INK, INK_SOFT = "#fbf7ec", "#f0e9d6", "#ddd4bd", "#1e2a33", "#55606a"
WRITTEN, AMBER, AMBER_WASH, SHADE = "#1d4596", "#f4b942", "#fdecc0", "rgb(0 0 0 / 22%)"

WIDTH, MARGIN, GAP = 1080, 48, 20
INNER = WIDTH - 2 * MARGIN
TITLE, HEAD, ROW, TILE = 236, 76, 96, 140  # Heights.
COLUMNS = (568, 692, 828, 958)  # The middle of each column of figures.
MOST_ROWS = 20

Shapes = Iterator[Rectangle | Label]


def picture(report: Report, settings: Settings) -> Picture:
    table = HEAD + ROW * min(len(report.lines), MOST_ROWS) + GAP
    records = TITLE + table + 104
    height = records + (TILE + GAP) * ((len(report.records) + 1) // 2) - GAP + MARGIN
    shapes = [
        Rectangle(0, 0, WIDTH, height, FELT),
        *_die(MARGIN, 56),
        Label(period_title(report), 208, 96, 824, ON_FELT, 76, 800),
        Label(subtitle(report, settings), 208, 166, 824, ON_FELT_SOFT, 38),
        *_table(report, table),
        Label(_("All-time records"), MARGIN, records - 40, INNER, ON_FELT_SOFT, 32, 700),
        *_records(report, records),
    ]
    return Picture(WIDTH, height, shapes)


def _die(x: int, y: int) -> Shapes:
    yield Rectangle(x, y + 8, 124, 124, LINE, 28)
    yield Rectangle(x, y, 124, 124, PAPER, 28)
    for across, down in ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2)):
        colour = AMBER if across == 1 else INK
        yield Rectangle(x + 19 + 31 * across, y + 19 + 31 * down, 24, 24, colour, 12)


def _table(report: Report, height: int) -> Shapes:
    yield Rectangle(MARGIN, TITLE + 10, INNER, height, SHADE, 32)
    yield Rectangle(MARGIN, TITLE, INNER, height, PAPER, 32)
    for x, head in zip(COLUMNS, column_heads(), strict=True):
        yield Label(head, x, TITLE + 44, 122, INK_SOFT, 26, 600, "center")
    for index, (place, line) in enumerate(report.ranked()[:MOST_ROWS]):
        yield from _row(place, line, TITLE + HEAD + ROW * index)


def _row(place: int, line: Standing, top: int) -> Shapes:
    middle, leads = top + ROW // 2, place == 1
    if leads:
        yield Rectangle(MARGIN + 14, top + 3, INNER - 28, ROW - 6, AMBER_WASH, 22)
    elif top > TITLE + HEAD:
        yield Rectangle(MARGIN + 32, top + 1, INNER - 64, 2, LINE)
    yield Rectangle(82, middle - 30, 60, 60, AMBER if leads else PAPER_DEEP, 30)
    yield Label(str(place), 112, middle + 2, 52, INK, 32, 800, "center")
    yield Label(isolated(line.name), 164, middle + 2, 344, INK, 44, 800 if leads else 600)
    wins, *others = columns(line)
    yield Label(wins, COLUMNS[0], middle + 2, 112, WRITTEN, 52, 800, "center")
    for x, figure in zip(COLUMNS[1:], others, strict=True):
        yield Label(figure, x, middle + 2, 122, INK, 38, 500, "center")


def _records(report: Report, top: int) -> Shapes:
    half = (INNER - GAP) // 2
    for index, (kind, best) in enumerate(report.records.items()):
        x, y = MARGIN + (half + GAP) * (index % 2), top + (TILE + GAP) * (index // 2)
        width = INNER if x == MARGIN and index == len(report.records) - 1 else half
        words, room = x + 156, width - 172
        yield Rectangle(x, y, width, TILE, FELT_LIT, 24)
        yield Label(str(best.value), x + 80, y + 72, 124, AMBER, 60, 800, "center")
        yield Label(record_name(kind), words, y + 32, room, ON_FELT_SOFT, 25)
        yield Label(holders(best), words, y + 71, room, ON_FELT, 36, 700)
        yield Label(record_day(best), words, y + 110, room, ON_FELT_SOFT, 25)
