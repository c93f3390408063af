"""The screen on which a position is set up."""

from functools import partial

from app.core.state import Screen, State
from app.core.typed import Typed
from app.core.view import Dialog, Node
from app.features.analysis.actions import (
    AddDie,
    EraseDie,
    OpenTyped,
    RankMoves,
    SetPlayers,
    SetPoints,
    SetSavedThrows,
    SetUpGame,
    SetUpperSum,
    ShowColumn,
    ToggleAllWritten,
    ToggleWritten,
)
from app.features.analysis.marking import most_saved, possible_points, upper_sums
from app.shared.house_rules import rules_title, saved_rules
from app.text.i18n import _, cached_once, pgettext
from app.text.names import box_name, column_name
from app.ui.dialog import dialog
from app.ui.fields import paste_target, radio_group, select
from app.ui.keypad import entered_dice, face_keys
from app.ui.markup import Content, h
from app.ui.tiles import box_tile, column_tiles
from app.ui.widgets import button, icon_button
from yams.formats.position import Position
from yams.rules import GAMES, Cell, Column
from yams.scorecard import Scorecard

LINE = Typed("position")  # It stays once it is opened, to be changed and tried again.


class Setup(Screen):
    """The screen that sets up a position: one column at a time, over a keypad for the dice."""

    position: Position
    players: tuple[str, ...] = ()  # Their names, if it comes from a game.
    seat: int = 0
    column_index: int = 0

    @property
    def scorecard(self) -> Scorecard:
        return self.position.scorecards[self.seat]

    @property
    def column(self) -> Column:
        return self.position.rules.columns[self.column_index]

    def draw(self, state: State) -> Dialog:
        is_full = self.scorecard.is_full(self.column)
        body = [
            h(
                "div.aside",
                h("p", _("Tap the boxes that are written, then the dice.")),
                button(
                    ToggleAllWritten(),
                    pgettext("boxes", "None") if is_full else pgettext("boxes", "All"),
                ),
            ),
            self._which_column(),
            _tiles(self.scorecard, self.column),
            self._game(state),
            _exact_points(self.scorecard, self.column),
            h(
                "div.aside",
                h(
                    "label.field",
                    _("Or paste a position, or its link"),
                    paste_target("position", LINE, state.settings, autocapitalize="off"),
                ),
                button(OpenTyped(), _("Open")),
            ),
        ]
        return dialog(self, state, _("Set up a position"), body, self._keypad(), size="page")

    def _which_column(self) -> Content:
        seats = dict(enumerate(names_for(self.position, self.players)))
        columns = dict(enumerate(map(column_name, self.position.rules.columns)))
        to_seat = partial(ShowColumn, column=self.column_index)
        to_column = partial(ShowColumn, self.seat)
        return [
            radio_group("seat", _("Sheet"), seats, self.seat, to_seat) if len(seats) > 1 else None,
            radio_group("column", _("Column"), columns, self.column_index, to_column)
            if len(columns) > 1
            else None,
        ]

    def _game(self, state: State) -> Content:
        rules, settings = self.position.rules, state.settings
        games = list(dict.fromkeys([*GAMES.values(), *saved_rules(settings).values(), rules]))
        titles = {at: rules_title(settings, game) for at, game in enumerate(games)}
        counts = {count: str(count) for count in range(rules.min_players, rules.max_players + 1)}
        game = select("rules", titles, games.index(rules), lambda at: SetUpGame(games[at]))
        players = select("players", counts, len(self.position.scorecards), SetPlayers)
        return [
            h("label.field.inline", _("Game"), game),
            h("label.field.inline", _("Players"), players),
        ]

    def _keypad(self) -> Node:
        dice, count = self.position.dice, self.position.rules.dice
        return h(
            "div.dice-entry",
            entered_dice(dice, count),
            icon_button(
                EraseDie(), "erase", _("Erase the last"), disabled=not dice, data_repeatable=True
            ),
            button(RankMoves(), _("Analyse"), kind="primary", disabled=0 < len(dice) < count),
            face_keys(AddDie),
        )


def names_for(position: Position, players: tuple[str, ...]) -> tuple[str, ...]:
    """The players' names, or else numbers."""
    count = len(position.scorecards)
    numbered = (_("Player {number}", number=seat + 1) for seat in range(count))
    return players if len(players) == count else tuple(numbered)


@cached_once
def _tiles(scorecard: Scorecard, column: Column) -> Node:
    def tile(cell: Cell) -> Node:
        points = scorecard.points.get(cell)
        return box_tile(cell, points, ToggleWritten(cell), aria_pressed=points is not None)

    sums = {points: str(points) for points in upper_sums(scorecard, column)}
    field = select("upper", sums, scorecard.tallies[column].upper, SetUpperSum)
    has_upper = any(box.face for box in scorecard.rules.boxes)
    upper_sum = h("label.tile-field", _("Upper sum"), field) if has_upper else None
    fields = [*filter(None, [upper_sum, _saved_throws(scorecard)])]
    return column_tiles(scorecard.rules, column, tile, fields)


def _saved_throws(scorecard: Scorecard) -> Node | None:
    """Those that the player had as the turn began."""
    if not scorecard.rules.saved_throws:
        return None
    counts = {count: str(count) for count in range(most_saved(scorecard) + 1)}
    field = select("saved", counts, scorecard.saved_throws, SetSavedThrows)
    return h("label.tile-field", _("Saved throws"), field)


@cached_once
def _exact_points(scorecard: Scorecard, column: Column) -> Node:
    def field(cell: Cell) -> Node:
        choices = {points: str(points) for points in possible_points(scorecard, cell)}
        chooser = select(
            f"in/{cell.name}", choices, scorecard.points[cell], partial(SetPoints, cell)
        )
        return h("label.field.inline", box_name(cell.box), chooser)

    cells = scorecard.rules.grid[column].values()
    return h(
        "details",
        h("summary", _("The points in each box")),
        h("p.small-print", _("A box that you tap gets usual points, until you change them here.")),
        (field(cell) for cell in cells if cell in scorecard.points),
    )
