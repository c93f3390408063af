"""The whole table: who is playing, the felt, the buttons and the sheet."""

from app.i18n import _, ngettext, remembered
from app.markup import Node, h
from app.narration import tell_throws_left
from app.scene import Scene
from app.views.ending import ending
from app.views.felt import felt, moment
from app.views.parts import icon, icon_button, unseen
from app.views.sheet import sheet
from app.words import game_name
from yams.turn import Reroll


def table(scene: Scene) -> Node:
    game = scene.game
    return h(
        "div.table",
        _top(scene),
        h(
            "main.stage",
            ending(scene) if game.over else felt(scene),
            h("div.notes", scene.notes),
            _controls(scene),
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


def _controls(scene: Scene) -> Node:
    game = scene.game
    can_hint = scene.persons_turn and not game.turn.awaits_roll
    last = ("review", "review", _("Review")) if game.over else ("hint", "hint", _("Hint"))
    has_dice = any(move.startswith("roll") for move in scene.match.record.moves)
    return h(
        "div.controls",
        _side("undo", "undo", _("Undo"), enabled=scene.match.can_undo),
        scene.controls or _main(scene),
        _side(*last, enabled=has_dice if game.over else can_hint),
    )


@remembered
def _side(action: str, drawing: str, label: str, *, enabled: bool) -> Node:
    return h(
        "button.side", icon(drawing), label, type="button", data_action=action, disabled=not enabled
    )


def _main(scene: Scene) -> Node:
    game, turn = scene.game, scene.game.turn
    if game.over:
        return _big("rematch", _("Rematch") if len(game.players) > 1 else _("Play again"))
    label = _("Reroll") if turn.dice else _("Roll")
    if scene.is_pad:
        label = _("Enter the reroll") if turn.dice else _("Enter the dice")
    left, enabled = tell_throws_left(game), scene.persons_turn
    if turn.awaits_roll:
        return _big("roll", label, left, enabled=enabled)
    if turn.reroll is Reroll.SPENT:
        count = ngettext("{count} left: choose a box", "{count} left: choose a box", 0)
        return _big("roll", label, count, enabled=False)
    if turn.reroll is not Reroll.ALLOWED:
        why = _("Nominate a box first") if turn.nominations else _("Choose a box")
        return _big("roll", label, why, enabled=enabled and turn.reroll is Reroll.LOCKS)
    if len(scene.match.held) == len(turn.dice):
        return _big("roll", label, _("Every die is held"), enabled=False)
    return _big("roll", label, left, enabled=enabled)


@remembered
def _big(action: str, label: str, detail: str = "", *, enabled: bool = True) -> Node:
    return h(
        "button.big",
        h("b", label),
        unseen(", ") if detail else None,
        h("small", detail) if detail else None,
        type="button",
        data_action=action,
        disabled=not enabled,
    )
