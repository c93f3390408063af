"""How strong the computer's levels are, and the rules for which that was measured."""

from app.text.i18n import _, pgettext
from app.text.numbers import number
from yams.coach import valuation_for
from yams.coach.play.levels import AVERAGES
from yams.rules import GAMES, Rules


def is_measured(rules: Rules) -> bool:
    """Whether these are the plain rules of a game whose averages are known."""
    return rules.name in AVERAGES and rules is GAMES[rules.name]


def level_name(level: str, rules: Rules) -> str:
    """The name of a computer level. The top one is Perfect only where the coach is exact."""
    exact = valuation_for(rules).exact
    return {
        "beginner": pgettext("level", "Beginner"),
        "stubborn": pgettext("level", "Novice"),
        "reckless": pgettext("level", "Apprentice"),
        "orderly": pgettext("level", "Improver"),
        "casual": pgettext("level", "Casual"),
        "thrifty": pgettext("level", "Skilled"),
        "strong": pgettext("level", "Strong"),
        "perfect": pgettext("level", "Perfect") if exact else pgettext("level", "Expert"),
    }[level]


def strength(level: str, rules: Rules) -> str:
    """A level's name and, where that was measured, what it usually scores."""
    name = level_name(level, rules)
    if not is_measured(rules):
        return name
    return _("{level}, scores about {total}", level=name, total=number(AVERAGES[rules.name][level]))
