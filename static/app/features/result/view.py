"""What stands under a result, and the screens of further offers, a habit and a text to copy."""

from app.core.state import Screen, State
from app.core.view import Decorations, Dialog, Offer
from app.features.course.actions import OpenLesson
from app.features.menu.actions import Go
from app.features.result.actions import ShareResult, ShowMoreOffers
from app.features.result.evening import is_between_people, standings_button
from app.features.result.offers import lesson_offer, ranked_offers, share_offer
from app.features.result.outcome import outcome
from app.features.result.standing import standing_on_table
from app.features.result.verdict import verdict
from app.features.result.words import describe_standing
from app.shared.results import has_result
from app.text.habits import describe_habit
from app.text.i18n import _
from app.text.principles import principle_text, principle_title
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.offers import offer_button
from app.ui.widgets import button, icon
from yams.coach.teach.habits import Habit


class MoreOffers(Screen):
    """The screen with the offers that the table has no place for."""

    offers: tuple[Offer, ...]

    def draw(self, state: State) -> Dialog:
        offers = (share_offer(state) if it.action == ShareResult() else it for it in self.offers)
        return dialog(self, state, _("This game"), h("div.more-offers", map(offer_button, offers)))


class NextLesson(Screen):
    """The screen that tells of a habit, with the principle against it."""

    habit: Habit

    def draw(self, state: State) -> Dialog:
        principle = self.habit.principle
        body = [
            h("p", describe_habit(self.habit)),
            h("h3", principle_title(principle)),
            h("p", principle_text(principle)),
        ]
        begin = button(Go(OpenLesson(principle.name)), _("Take the lesson"), kind="primary")
        return dialog(self, state, _("Your next lesson"), body, begin)


class TextToCopy(Screen):
    """The screen with the result as text, for where sharing and the clipboard are refused."""

    text: str

    def draw(self, state: State) -> Dialog:
        advice = _("The browser would not copy it. Select the text, and copy it yourself.")
        return dialog(self, state, _("Share"), [h("p", advice), h("pre", self.text)])


def decorate(state: State, decorations: Decorations) -> Decorations:
    if not has_result(state):
        return decorations
    standing = standing_on_table(state)
    helped, is_whole = state.match.record.helped, state.game.served is None
    line = describe_standing(standing, helped=helped, is_whole=is_whole)
    main, others = ranked_offers(state, decorations.offers)
    places = 1 if main else 2  # Playing again takes one, unless it is the main offer.
    if lesson := lesson_offer(state):  # It is never left under More.
        others, places = [lesson, *others], 2
    if len(others) > places:
        more = ShowMoreOffers(tuple(others[places - 1 :]))
        others[places - 1 :] = [Offer(more, _("More"), icon("more"))]
    remarks = [h("p.personal-best", line, hidden=not line), verdict(state)]
    if is_between_people(state.match.record):
        remarks.insert(1, standings_button(standing.evening))
    return decorations._replace(
        outcome=outcome(state) if standing.record else "",
        ending=(*remarks, *decorations.ending),
        main_offer=main,
        offers=tuple(others),
    )
