"""The whole table: who is playing, the felt, the buttons and the sheet."""

from collections.abc import Callable

from app.core.actions import Dismiss, OpenMenu, OpenNewGame
from app.core.modes import Computer, seat_at
from app.core.state import State
from app.core.table import Table
from app.core.view import Decorations, Node
from app.features.play.actions import LookAt
from app.features.play.controls import controls
from app.features.play.ending import ending
from app.features.play.felt import celebration, felt
from app.features.play.scene import Scene
from app.features.play.sheet import sheet
from app.text.i18n import _, cached
from app.text.names import game_name
from app.ui.markup import h
from app.ui.widgets import icon, icon_button, note, screen_reader_text


def table_view(state: State, decorate: Callable[[Decorations], Decorations]) -> Node:
    """The table in this state, with what `decorate` adds to its notes."""
    notes = tuple(note(text, dismiss=Dismiss(topic)) for topic, text in state.notes.items())
    return draw(Scene(state.table, state.settings, decorate(Decorations(notes))))


def draw(scene: Scene) -> Node:
    game, table = scene.game, scene.table
    return h(
        "div.table",
        _header(table),
        h(
            "main.stage",
            ending(scene) if game.over else felt(scene),
            h("div.notes", scene.decorations.notes),
            controls(scene),
            sheet(scene),
        ),
        celebration(table),
        data_dice=game.rules.dice,
        data_columns=len(game.rules.columns),
        data_players=len(game.players),
        data_unfolded=table.unfolded,
        data_ended=game.over,
        data_live=table.animated,
    )


def _header(table: Table) -> Node:
    game = table.game
    players = [
        _player(
            seat,
            name,
            game.total(seat),
            badge=_badge(table, seat),
            playing=seat == game.seat and not game.over,
            shown=seat == table.shown_seat,
        )
        for seat, name in enumerate(game.players)
    ]
    menu, new_game = _header_buttons()
    several = h("div.players", players) if len(players) > 1 else None
    return h("header.top", menu, h("h1", game_name(game.rules.name)), several, new_game)


def _badge(table: Table, seat: int) -> str:
    """The name of the icon beside a player's total, if there is one."""
    if table.game.sheets[seat].locked:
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
def _player(seat: int, name: str, total: int, *, badge: str, playing: bool, shown: bool) -> Node:
    states = {"lock": _("locked"), "computer": _("computer")}
    said = [states.get(badge), _("playing now") if playing else None]
    return h(
        "button.player",
        h("span.name", h("bdi", name)),
        screen_reader_text(", "),
        h("span.score", icon(badge) if badge else None, h("b", total, data_key=total)),
        screen_reader_text("".join(f", {state}" for state in said if state)),
        type="button",
        title=name,
        data_playing=playing,
        aria_pressed=shown,
    ).on_click(LookAt(seat))
