"""The table at a later launch: what is waiting, in place of the dice and of the last result."""

from app.core.view import Node
from app.features.play.actions import ShowResult
from app.features.play.ending import rematch_offer
from app.features.play.scene import Scene
from app.features.review.actions import OpenReview
from app.features.waiting.actions import GoToDaily
from app.text.i18n import _
from app.ui.markup import h
from app.ui.widgets import entry, icon, main_button, side_button


def greeting() -> Node:
    return h("div.prompt", h("div", h("h2.headline", _("Welcome back"))))


def waiting_list(scene: Scene) -> Node:
    """Until the `waiting` feature has read the stored games, it has only the daily."""
    rows = scene.decorations.waiting or entry(
        GoToDaily(), icon("daily"), _("Daily Yams"), _("New dice every day"), data_offer="daily"
    )
    return h("section.welcome", rows, aria_label=_("Waiting for you"))


def welcome_controls(scene: Scene) -> Node:
    """The buttons under the thumb, where the last game is over."""
    match, again = scene.table.match, rematch_offer(scene)
    return h(
        "div.controls",
        side_button(ShowResult(), "previous", _("Result")),
        main_button(again.action, again.label),
        side_button(OpenReview(match), "review", _("Review"), enabled=match.record.has_dice),
    )
