"""The whole table: who is playing, the dice, the buttons and the panel."""

from collections.abc import Callable

from app.core.actions import Dismiss
from app.core.modes import Computer, seat_at
from app.core.state import State
from app.core.table import Table
from app.core.view import Decorations, Node
from app.features.menu.actions import OpenMenu
from app.features.new_game.actions import OpenNewGame
from app.features.play.actions import LookAt
from app.features.play.celebration import celebration
from app.features.play.controls import controls
from app.features.play.dice import dice_area
from app.features.play.ending import ending
from app.features.play.panel import is_regular, panel
from app.features.play.prompt import prompt
from app.features.play.scene import Scene
from app.features.play.welcome import greeting, waiting_list, welcome_controls
from app.features.play.zero import zero_note
from app.text.i18n import _, cached, interpolate
from app.text.names import game_name
from app.ui.grid import column_count
from app.ui.markup import h
from app.ui.widgets import button, icon, icon_button, note, player_name, screen_reader_text


def table_view(state: State, decorate: Callable[[Decorations], Decorations]) -> Node:
    """The table in this state, with what `decorate` adds to its notes."""
    notes = tuple(note(text, dismiss=Dismiss(topic)) for topic, text in state.notes.items())
    return draw(Scene(state.table, state.settings, decorate(Decorations(notes))))


def draw(scene: Scene) -> Node:
    game, table, added = scene.game, scene.table, scene.decorations
    over, way_back = game.over, _way_back(table)
    words, dice, buttons = _words_dice_and_buttons(scene)
    return h(
        "div.table",
        _header(table, added),
        h(
            "main.stage",
            added.banner,
            zero_note(table.armed) if table.armed else None,
            # Where they do not all fit, the first is the one in sight.
            h("div.notes", way_back, reversed(added.notes)),
            words,
            h("div.dice-and-controls", dice, buttons),
            panel(scene),
        ),
        celebration(table),
        data_dice=game.rules.dice,
        data_boxes=len(game.rules.boxes),
        data_columns=column_count(game.rules),
        data_irregular=not is_regular(game.rules),
        data_players=len(game.players),
        data_pad=table.mode.has_real_dice and ("dice" if game.turn.dice else True),
        data_unfolded=scene.unfolded,
        data_slides=table.slides,
        data_screens_left=table.screens_left,
        data_pointing=added.pointing,
        data_notes=bool(way_back or added.notes),
        data_ended=over and not table.welcome,
        data_welcome=table.welcome and ("over" if over else "new"),
        data_live=table.animated,
    )


def _words_dice_and_buttons(scene: Scene) -> tuple[Node, Node | None, Node]:
    table = scene.table
    if not scene.game.over:
        dice = waiting_list(scene) if table.welcome else dice_area(scene)
        return prompt(table, scene.decorations), dice, controls(scene)
    if table.welcome:
        return greeting(), waiting_list(scene), welcome_controls(scene)
    return ending(scene), None, controls(scene)


def _way_back(table: Table) -> Node | None:
    """Says whose scorecard is shown, while it is not the one in play."""
    if not table.is_visiting:
        return None
    game = table.game
    shown, playing = (
        player_name(game.players[it], game.players) for it in (table.shown_seat, game.seat)
    )
    back = button(LookAt(game.seat), interpolate(_("Back to [[name]]"), name=playing), kind="quiet")
    return note(
        h("b", interpolate(_("Sheet of [[name]]"), name=shown)), " ", back, kind="offer.visit"
    )


def _header(table: Table, added: Decorations) -> Node:
    game = table.game
    menu, new_game = _header_buttons()
    title = h("h1", added.title or game_name(game.rules))
    has_players = len(game.players) > 1 and not table.mode.has_real_dice  # The pad lists its own.
    players = _players(table, added) if has_players else None
    return h("header.top", menu, title, players, new_game)


def _players(table: Table, added: Decorations) -> Node:
    game = table.game
    players = (
        _player(
            seat,
            game.players,
            game.total(seat),
            badge="away" if seat in added.away else _badge(table, seat),
            level=table.match.record.level(seat),
            face=added.face,
            playing=seat == game.seat and not game.over,
            shown=seat == table.shown_seat,
        )
        for seat in range(len(game.players))
    )
    return h("div.players", players)


def _badge(table: Table, seat: int) -> str:
    """The name of the icon beside a player's total, if there is one."""
    if seat == table.game.served:
        return "trophy"
    if table.game.scorecards[seat].locked:
        return "lock"
    return "computer" if isinstance(seat_at(table.match.record, seat), Computer) else ""


@cached
def _header_buttons() -> tuple[Node, Node]:
    label = _("New game")
    new_game = h(
        "button.icon-button.new-game",
        icon("plus"),
        h("span", label),
        type="button",
        title=label,
    ).on_click(OpenNewGame())
    return icon_button(OpenMenu(), "menu", _("Menu"), aria_haspopup="dialog"), new_game


@cached
def _player(
    seat: int,
    names: tuple[str, ...],
    total: int,
    *,
    badge: str,
    level: str | None,
    face: Callable[[str], Node] | None,
    playing: bool,
    shown: bool,
) -> Node:
    states = {
        "lock": _("locked"),
        "computer": _("computer"),
        "away": _("away"),
        "trophy": _("served"),
    }
    said = [states.get(badge), _("playing now") if playing else None]
    picture = icon(badge) if badge else None
    if face and level and badge != "trophy":
        picture = face(level)
    return h(
        "button.player",
        player_name(names[seat], names),
        screen_reader_text(", "),
        h("span.score", picture, h("b", total, data_key=total)),
        screen_reader_text("".join(f", {state}" for state in said if state)),
        type="button",
        title=names[seat],
        data_computer=bool(level),
        data_playing=playing,
        aria_pressed=shown,
    ).on_click(LookAt(seat))
