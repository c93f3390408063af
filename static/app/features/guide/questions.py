"""The chapter of frequent questions."""

from app.text.i18n import _
from app.ui.markup import Content, h


def questions() -> Content:
    answers = {
        _("Are Yams and Yahtzee the same game?"): _(
            "Yes. Yams is its French name. Yamb is a Balkan cousin, with more columns."
        ),
        _("How is the bonus earned?"): _(
            "In Yams, with 63 points in the upper boxes: three of each face is just enough. The "
            "counter shows how far you are ahead of that pace, or behind it."
        ),
        _("May I reroll all the dice?"): _(
            "Yes: hold none. You may also let go of dice that you held before."
        ),
        _("What do I do with a useless throw?"): _(
            "You must write it somewhere, even for 0. Ones is usually the cheapest place in Yams, "
            "and Chance is good for a high sum."
        ),
        _("What about a second Yams?"): _(
            "In the plain game it earns nothing extra. The house rule Later Yams makes each one "
            "worth 100 more, and a joker."
        ),
        _("Are the dice fair?"): _(
            "Yes. They come from a random seed drawn as the game begins, so neither undo nor a "
            "reload changes them, and the computer cannot see them coming. The review shows "
            "everyone's luck."
        ),
        _("Is the coach really perfect?"): _(
            "Yams and Professional Yamb are solved exactly, for the highest average total. Classic "
            "Yamb is too large for that, so there its figures are estimates, and say so."
        ),
    }
    return [[h("h3", question), h("p", answer)] for question, answer in answers.items()]
