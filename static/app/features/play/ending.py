"""The end of a game: who won and by how much, and what is offered next."""

from app.core.view import Node, Offer
from app.features.play.actions import Rematch
from app.features.play.scene import Scene
from app.text.i18n import _
from app.text.narration import describe_result, explain_served_win
from app.ui.markup import h
from app.ui.offers import offer_button
from app.ui.widgets import icon, ranking

BADGES = {"best": "best", "win": "trophy", "loss": "flag"}  # The icon of each outcome.


def ending(scene: Scene) -> Node:
    game, added = scene.game, scene.decorations
    locked = any(scorecard.locked for scorecard in game.scorecards) and len(game.players) == 1
    badge = h("span.laurel", icon("lock" if locked else BADGES.get(added.outcome, "dice")))
    offers = (rematch_offer(scene), *added.offers) if added.main_offer else added.offers
    # It shares its place with a note, with more than the usual remarks, or with a tall header.
    is_crowded = bool(added.notes) or len(added.ending) > 2 or len(game.players) > 6
    return h(
        "section.ending",
        h("p.eyebrow", _("The sheet is locked")) if locked else None,
        h("h2", badge, describe_result(game)),
        h("p.detail", explain_served_win()) if game.served is not None else None,
        ranking(game.players, game.totals, game.absent, game.served) if game.players[1:] else None,
        h("p.detail", _("Played with help")) if scene.table.match.record.helped else None,
        h("div.remarks", added.ending),
        h("div.afterwards", map(offer_button, offers)),
        aria_label=_("Result"),
        data_crowded=is_crowded,
        data_outcome=added.outcome or None,
    )


def rematch_offer(scene: Scene) -> Offer:
    label = _("Rematch") if len(scene.game.players) > 1 else _("Play again")
    detail = ""
    if scene.table.mode.has_real_dice and len(scene.game.players) > 1:
        detail = _("{name} starts", name=scene.table.match.record.rematch("").players[0])
    return Offer(scene.decorations.rematch or Rematch(), label, detail=detail)
