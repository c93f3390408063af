"""The row of buttons under the thumb."""

from app.core.table import Table
from app.core.view import Node
from app.features.coach.actions import ToggleHint
from app.features.pad.actions import FinishWithout, OpenPlayers
from app.features.play.actions import Roll, Undo
from app.features.play.counters import counters
from app.features.play.ending import rematch_offer
from app.features.play.scene import Scene
from app.features.review.actions import OpenReview
from app.text.i18n import _, cached, isolated, ngettext
from app.text.throws import ThrowsLeft, describe_next_throw
from app.ui.markup import h
from app.ui.offers import main_offer_button
from app.ui.widgets import main_button, side_button
from yams import Game
from yams.turn import Reroll


def controls(scene: Scene) -> Node:
    table = scene.table
    return h(
        "div.controls",
        counters(table.game),
        _undo(enabled=table.match.can_undo),
        scene.decorations.controls or (_roll_or_offer(scene), _hint_or_review(scene)),
    )


@cached
def _undo(*, enabled: bool) -> Node:
    return side_button(Undo(), "undo", _("Undo"), enabled=enabled)


def _hint_or_review(scene: Scene) -> Node:
    table, match = scene.table, scene.table.match
    if match.game.over:
        can_review = match.record.has_dice and table.is_whole_game
        return side_button(OpenReview(match), "review", _("Review"), enabled=can_review)
    if scene.decorations.side:
        return scene.decorations.side
    if table.mode.has_real_dice and not match.game.turn.dice:
        return side_button(OpenPlayers(), "people", _("Players"))
    return _hint(shown=scene.decorations.marks.move is not None, enabled=table.can_hint)


@cached
def _hint(*, shown: bool, enabled: bool) -> Node:
    icon = "close" if shown else "hint"
    return side_button(ToggleHint(), icon, _("Hint"), enabled=enabled, pressed=shown)


def _roll_or_offer(scene: Scene) -> Node:
    table, game, turn = scene.table, scene.game, scene.game.turn
    if game.over:
        return main_offer_button(scene.decorations.main_offer or rematch_offer(scene))
    label = _("Reroll") if turn.dice else _("Roll")
    if table.mode.has_real_dice:
        if not turn.dice:
            return _finish(game) or _enter_dice()
        label = _("Enter the reroll")
    # A reroll that would lock the sheet stays enabled, and leads to a warning.
    enabled = table.persons_turn and (table.match.can_roll or turn.reroll is Reroll.LOCKS)
    return _roll(label, _roll_detail(table), enabled=enabled)


def _finish(game: Game) -> Node | None:
    """The way to end a game on the pad, once all who have boxes left are behind.

    It does not stand out, since most often they are about to catch up.
    """
    seats = tuple(seat for seat, card in enumerate(game.scorecards) if not card.finished)
    if not all(map(game.behind, seats)):
        return None
    names = ", ".join(isolated(game.players[seat]) for seat in seats)
    words = h("b", _("End the game")), " ", h("small", _("without {names}", names=names))
    return h("button.big.second", words, type="button").on_click(FinishWithout(seats))


@cached
def _enter_dice() -> Node:
    """On the pad, a tap on a box comes first, so this button does not stand out."""
    return h("button.big.second", h("b", _("Enter the dice")), type="button").on_click(Roll())


@cached
def _roll(label: str, detail: str, *, enabled: bool) -> Node:
    return main_button(Roll(), label, detail, enabled=enabled)


def _roll_detail(table: Table) -> str:
    """The Roll button's second line: the throws left, or why the dice cannot be thrown."""
    turn = table.game.turn
    if table.match.can_roll:
        return describe_next_throw(ThrowsLeft.of(turn))
    if turn.reroll is Reroll.SPENT:
        return ngettext("{count} left: choose a box", "{count} left: choose a box", 0)
    if turn.reroll is Reroll.ALLOWED:
        return _("Every die is held")
    return _("Nominate a box first") if turn.nominations else _("Choose a box")
