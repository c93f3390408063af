"""The end of a game: who won, and by how much."""

from app.core.view import Node
from app.features.play.scene import Scene
from app.text.i18n import _
from app.text.narration import describe_result
from app.ui.markup import h
from app.ui.widgets import icon, ranking


def ending(scene: Scene) -> Node:
    game = scene.game
    locked = any(scorecard.locked for scorecard in game.scorecards) and len(game.players) == 1
    return h(
        "section.ending",
        h("div.laurel", icon("lock" if locked else "trophy")),
        h("p.eyebrow", _("The sheet is locked") if locked else _("Game over")),
        h("h2", describe_result(game)),
        ranking(game.players, game.totals) if len(game.players) > 1 else None,
        h("p.detail", _("Played with help")) if scene.table.match.record.helped else None,
        h("div.afterwards", scene.decorations.ending),
        aria_label=_("Result"),
    )
