"""The score pad as an HTML table: every column of every player, side by side, as on paper."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from app.core.view import Node
from app.text.i18n import _, cached, ngettext
from app.text.names import column_name, section_name
from app.text.numbers import signed
from app.text.throws import ThrowsLeft
from app.ui.columns import column_icon
from app.ui.grid import BoxAction, CellView, bonus_state, box_head, caption, column_count, figure
from app.ui.markup import h
from app.ui.widgets import icon, player_name, screen_reader_text
from yams import Game
from yams.rules import Box, Section
from yams.scorecard import Tally

SHORT_NAMES = 6  # Names are set larger where none has more letters than this.


def pad_grid(game: Game, view: CellView, *, shown_seat: int, on_box: BoxAction) -> Node:
    """Each player's lanes under their name. Only the total of `shown_seat` has `data-total`."""
    rules, scorecards = game.rules, game.scorecards
    lanes = [(seat, column) for seat in range(len(scorecards)) for column in rules.columns]
    tallies = [scorecards[seat].tallies[column] for seat, column in lanes]
    width = len(rules.columns)
    empty_cells = [
        h("td", role="cell", data_first=column is rules.columns[0], data_absent=seat in game.absent)
        for seat, column in lanes
    ]

    def by_lane(cells: Iterable[Node]) -> list[Node]:
        return [Node("td", td.attributes, (it,)) for td, it in zip(empty_cells, cells, strict=True)]

    def by_player(cells: Iterable[Node]) -> list[Node]:
        return [h("td", it, role="cell", colspan=width, data_first=True) for it in cells]

    def rows(section: Section, boxes: Iterable[Box]) -> Iterator[Node]:
        for box in boxes:
            head = box_head(box, on_box, short=True, skipped=box is not rules.boxes[0])
            cells = (view(seat, rules.grid[column][box]) for seat, column in lanes)
            yield h("tr", head, by_lane(cells), role="row")
        if box is not rules.sections[section][-1]:
            return
        if section is Section.UPPER and rules.bonus.points:
            yield _sum_row(section_name(section), by_lane(map(_upper_sum, tallies)), ".paced")
            bonuses = (_bonus(it, has_room=column_count(rules) != "many") for it in tallies)
            yield _sum_row(_("Bonus"), by_lane(bonuses), ".bonus")
        else:
            sums = (_sum(getattr(tally, section)) for tally in tallies)
            yield _sum_row(section_name(section), by_lane(sums))

    times = rules.columns[0].times if width == 1 else 1  # Otherwise it is in the columns' heads.
    column_totals = (_sum(scorecards[seat].column_total(column)) for seat, column in lanes)
    totals = (_sum(it, is_hook=seat == shown_seat) for seat, it in enumerate(game.totals))
    multipliers = [h("span.figure", f"×{times}")] * len(lanes)
    extras = (_sum(scorecard.extra) for scorecard in scorecards)
    foot = [
        _sum_row(_("Column"), by_lane(column_totals)) if width > 1 else None,
        _sum_row(_("Multiplier"), by_lane(multipliers)) if times > 1 else None,
        _sum_row(_("Later Yams"), by_player(extras)) if rules.later_yams_bonus else None,
        _sum_row(_("Total"), by_player(totals)),
    ]
    groups = groupby(rules.boxes, lambda box: box.section)
    return h(
        "table.grid.pad",
        caption(game.players),
        _head(game),
        [h(f"tbody.{it}", rows(it, boxes), role="rowgroup") for it, boxes in groups],
        h("tfoot", foot, role="rowgroup"),
        role="table",
        data_columns=column_count(rules),
        data_short_names=max(map(len, game.players)) <= SHORT_NAMES,
        data_middle=bool(rules.middle_boxes),
    )


def _sum_row(label: str, cells: Iterable[Node], kind: str = "") -> Node:
    head = h("th", h("span", label), scope="row", role="rowheader")
    return h(f"tr.sum{kind}", head, cells, role="row")


@cached
def _sum(points: int | None, *, is_hook: bool = False) -> Node:
    text = figure(points) or ""
    return h("span.figure", text, data_long=len(text) > 3, data_total=is_hook and points)


@cached
def _bonus(tally: Tally, *, has_room: bool) -> Node:
    return h("span.figure", bonus_state(tally, has_room=has_room))


@cached
def _upper_sum(tally: Tally) -> Node:
    """The upper points and, while the bonus is in doubt, how they stand against par."""
    if not (tally.over_par and tally.bonus_in_doubt):
        return _sum(tally.upper)
    kind, word = ("ahead", _("ahead")) if tally.over_par > 0 else ("behind", _("behind"))
    pace = h(f"small.pace.{kind}", signed(tally.over_par), h("span", " ", word))
    return h("span.figure", tally.upper, screen_reader_text(", "), pace)


def _head(game: Game) -> Node:
    """The players. The second row is a copy, for when the panel is in two halves."""
    corner = h("th", screen_reader_text(_("Box")), scope="col", role="columnheader")
    heads = [corner, *(_player_head(game, seat) for seat in range(len(game.players)))]
    return h("thead", h("tr", heads, role="row"), h("tr", heads, aria_hidden=True), role="rowgroup")


def _player_head(game: Game, seat: int) -> Node:
    name, columns = game.players[seat], game.rules.columns
    icons = (
        h("span", column_icon(it), screen_reader_text(column_name(it)), title=column_name(it))
        for it in columns
    )
    return h(
        "th",
        player_name(name, game.players),
        h("span.status", _status(game, seat)) if len(game.players) > 1 else None,
        h("span.columns", icons) if len(columns) > 1 else None,
        scope="col",
        role="columnheader",
        colspan=len(columns),
        title=name,
        aria_current="step" if seat == game.seat and not game.over else None,
    )


def _status(game: Game, seat: int) -> Node | None:
    if seat in game.absent:
        return h("span", _("left"))
    if seat == game.served:
        return h("span", icon("trophy"), screen_reader_text(_("served")))
    if game.scorecards[seat].locked:
        return h("span", icon("lock"), screen_reader_text(_("locked")))
    if count := game.behind(seat):
        return _behind(count)
    saved = ThrowsLeft.of(game.turn_of(seat)).saved if game.rules.saved_throws else 0
    return _saved(saved) if saved and not game.scorecards[seat].finished else None


@cached
def _saved(count: int) -> Node:
    seen = h("span", h("i.counter"), " ", count, aria_hidden=True)
    return h("span", seen, screen_reader_text(_("Saved throws: {count}", count=count)))


@cached
def _behind(count: int) -> Node:
    """How many boxes a player has to catch up. Over a narrow lane, only the number is seen."""
    words = ngettext("{count} box behind", "{count} boxes behind", count)
    return h("span.late", h("b", count, aria_hidden=True), h("span", words))
