"""The chapter of frequent questions."""

from app.text.i18n import _
from app.text.names import game_name
from app.ui.markup import Content, h
from yams.coach import valuation_for
from yams.rules import GAMES


def questions() -> Content:
    solved = (game for game in GAMES.values() if valuation_for(game).exact)
    answers = {
        _("Are Yams and Yahtzee the same game?"): _(
            "Nearly. Yams is its French name, and Kniffel its German one. The rules on the Yahtzee "
            "box also reward a second five alike: for those, choose Yams with jokers under More "
            "games."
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
            "In the plain game it earns nothing extra. In Yams with jokers it earns 100 more, and "
            "is a joker. House rules has other ways to reward it, such as that of the Kniffel "
            "leaflet."
        ),
        _("Are the dice fair?"): _(
            "Yes. They come from a random seed drawn as the game begins, so neither undo nor a "
            "reload changes them, and the computer cannot see them coming. The review shows "
            "everyone's luck."
        ),
        _("Is the coach really perfect?"): _(
            "These games are solved exactly, for the highest average total: {games}. On other "
            "sheets its figures are estimates, and say so.",
            games=", ".join(game_name(game) for game in solved),
        ),
        _("Can we each play on our own phone?"): _(
            "Yes. In New game, tap Friends and invite them: they scan a code or open a link. "
            "Play in turns or all at once, in one sitting or over days."
        ),
        _("Can we play by our own sheet?"): _(
            "Yes. In New game, choose the nearest game and open House rules. Change its points, "
            "boxes and columns, save it under a name, and share it by a link."
        ),
    }
    return [[h("h3", question), h("p", answer)] for question, answer in answers.items()]
