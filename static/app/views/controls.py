"""The row of buttons under the thumb."""

from app.i18n import _, ngettext, remembered
from app.markup import Node, h
from app.narration import tell_throws_left
from app.scene import Scene
from app.views.parts import icon
from yams.turn import Reroll


def controls(scene: Scene) -> Node:
    game = scene.game
    if game.over:
        coach = side("review", "review", _("Review"), enabled=scene.match.record.has_dice)
    else:
        coach = side("hint", "hint", _("Hint"), enabled=scene.can_hint)
    return h(
        "div.controls",
        side("undo", "undo", _("Undo"), enabled=scene.match.can_undo),
        scene.controls or (_main(scene), coach),
    )


@remembered
def side(action: str, drawing: str, label: str, *, enabled: bool = True) -> Node:
    return h(
        "button.side", icon(drawing), label, type="button", data_action=action, disabled=not enabled
    )


def _main(scene: Scene) -> Node:
    game, turn = scene.game, scene.game.turn
    if game.over:
        return big("rematch", _("Rematch") if len(game.players) > 1 else _("Play again"))
    label = _("Reroll") if turn.dice else _("Roll")
    if scene.is_pad:
        label = _("Enter the reroll") if turn.dice else _("Enter the dice")
    left, enabled = tell_throws_left(game), scene.persons_turn
    if turn.awaits_roll:
        return big("roll", label, left, enabled=enabled)
    if turn.reroll is Reroll.SPENT:
        count = ngettext("{count} left: choose a box", "{count} left: choose a box", 0)
        return big("roll", label, count, enabled=False)
    if turn.reroll is not Reroll.ALLOWED:
        why = _("Nominate a box first") if turn.nominations else _("Choose a box")
        return big("roll", label, why, enabled=enabled and turn.reroll is Reroll.LOCKS)
    if len(scene.match.held) == len(turn.dice):
        return big("roll", label, _("Every die is held"), enabled=False)
    return big("roll", label, left, enabled=enabled)


@remembered
def big(action: str, label: str, detail: str = "", *, enabled: bool = True) -> Node:
    return h(
        "button.big",
        h("b", label),
        " ",
        h("small", detail) if detail else None,
        type="button",
        data_action=action,
        aria_label=f"{label}, {detail}" if detail else None,
        disabled=not enabled,
    )
