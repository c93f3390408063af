"""What the guided game adds to the table: a tip, later a banner, and at the end where to go."""

from app.core.modes import Mode
from app.core.state import State
from app.core.table import Table
from app.core.view import Decorations, Node, Offer
from app.features.coach.actions import ToggleHint
from app.features.course.actions import OpenLesson
from app.features.first_game.actions import PlayForReal
from app.features.first_game.tips import Tip, tip_for
from app.features.practice.actions import StopPractice
from app.storage.settings import UNFOLDED
from app.text.i18n import _
from app.ui.markup import h
from app.ui.offers import main_offer_button
from app.ui.widgets import button, icon, note, side_button
from yams.coach.course import COURSES
from yams.match import Match


def decorate(state: State, decorations: Decorations) -> Decorations:
    if state.table.mode is not Mode.GUIDED:
        return decorations
    title = h("span", _("Learn to play"), " ", h("small", _("The first dice are chosen")))
    decorations = decorations._replace(title=title)
    if tip := tip_on_table(state):
        return _with_tip(decorations, tip)
    banner = note(h("span", _("This game does not count.")), _leave(), kind="offer.banner")
    decorations = decorations._replace(banner=banner)
    return _with_ending(decorations, state.table) if state.game.over else decorations


def tip_on_table(state: State) -> Tip | None:
    return None if state.game.over else tip_for(state.match, unfolded=state.settings[UNFOLDED])


def game_under_way(table: Table) -> Match | None:
    """The game that the guided one has interrupted, if it had begun and is not over."""
    match = table.interrupted
    return match if match and Table.of(match).is_under_way else None


def _with_tip(decorations: Decorations, tip: Tip) -> Decorations:
    """Hint waits until the tips are over, since both would mark the dice."""
    words = h("p", tip.words)
    if tip.folding:
        words = h("p", h("span.if-whole", tip.words), h("span.if-folding", tip.folding))
    card = h("div.note.guided", h("div.note-text", words, aria_live="polite"), _leave())
    return decorations.with_note(card)._replace(
        marks=tip.marks,
        pointing=tip.pointing,
        side=side_button(ToggleHint(), "hint", _("Hint"), enabled=False),
    )


def _with_ending(decorations: Decorations, table: Table) -> Decorations:
    first = COURSES[table.game.rules.name].principles[0]
    label = _("Back to your game") if game_under_way(table) else _("Play a real game")
    return (
        decorations.with_ending(
            h("p", _("That was a whole game. The lessons show how to score more."))
        )
        .with_offer(Offer(OpenLesson(first.name), _("First lesson"), icon("guide")))
        ._replace(controls=(main_offer_button(Offer(PlayForReal(), label)),))
    )


def _leave() -> Node:
    return button(StopPractice(), _("Leave"), kind="quiet")
