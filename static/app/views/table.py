"""The whole table: who is playing, the felt, the buttons and the sheet."""

from app.i18n import _, remembered
from app.markup import Node, h
from app.scene import Scene
from app.views.controls import controls
from app.views.ending import ending
from app.views.felt import felt, moment
from app.views.parts import icon, icon_button, unseen
from app.views.sheet import sheet
from app.words import game_name


def table(scene: Scene) -> Node:
    game = scene.game
    return h(
        "div.table",
        _top(scene),
        h(
            "main.stage",
            ending(scene) if game.over else felt(scene),
            h("div.notes", scene.notes),
            controls(scene),
            sheet(scene),
        ),
        moment(scene),
        data_dice=game.rules.dice,
        data_columns=len(game.rules.columns),
        data_players=len(game.players),
        data_unfolded=scene.unfolded,
        data_ended=game.over,
        data_live=scene.live,
    )


def _top(scene: Scene) -> Node:
    game, record = scene.game, scene.match.record
    players = [
        _player(
            seat,
            name,
            game.total(seat),
            badge="lock" if game.sheets[seat].locked else "computer" if record.level(seat) else "",
            playing=seat == game.seat and not game.over,
            shown=seat == scene.seat,
        )
        for seat, name in enumerate(game.players)
    ]
    return _header(game.rules.name, h("div.players", players) if len(players) > 1 else None)


def _header(rules: str, players: Node | None) -> Node:
    menu, new_game = _corners()
    return h("header.top", menu, h("h1", game_name(rules)), players, new_game)


@remembered
def _corners() -> tuple[Node, Node]:
    label = _("New game")
    new_game = h(
        "button.icon-button.new-game",
        icon("plus"),
        h("span", label),
        type="button",
        data_action="new-game",
        title=label,
    )
    return icon_button("menu", "menu", _("Menu"), aria_haspopup="dialog"), new_game


@remembered
def _player(seat: int, name: str, total: int, *, badge: str, playing: bool, shown: bool) -> Node:
    states = {"lock": _("locked"), "computer": _("computer")}
    said = [states.get(badge), _("playing now") if playing else None]
    return h(
        "button.player",
        h("span.name", h("bdi", name)),
        unseen(", "),
        h("span.score", icon(badge) if badge else None, h("b", total, data_key=total)),
        unseen("".join(f", {state}" for state in said if state)),
        type="button",
        title=name,
        data_action="look",
        data_arg=seat,
        data_playing=playing,
        aria_pressed=shown,
    )
