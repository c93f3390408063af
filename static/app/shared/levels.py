"""How strong the computer's levels are, and the rules for which that was measured."""

from collections.abc import Mapping

from app.text.i18n import _, pgettext
from app.text.numbers import number
from yams.coach import valuation_for
from yams.coach.play.averages import measured_averages
from yams.coach.play.levels import AVERAGES
from yams.rules import GAMES, Rules

ESTIMATE_STEP = 5  # An estimated total is rounded to a multiple of this.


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


def strength(level: str, rules: Rules, estimates: Mapping[str, float] | None) -> str:
    """A level's name, and what it usually scores: as measured, or else by the estimates.

    Those are None while they are being worked out, and empty if they could not be.
    """
    name = level_name(level, rules)
    if measured := measured_averages(rules):
        return _("{level}, scores about {total}", level=name, total=number(measured[level]))
    if estimates is None:
        return _("{level}, estimating…", level=name)
    if level not in estimates:
        return name
    total = number(ESTIMATE_STEP * round(estimates[level] / ESTIMATE_STEP))
    return _("{level}, an estimated {total}", level=name, total=total)
