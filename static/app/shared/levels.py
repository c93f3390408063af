"""How strong the computer's levels are, and the rules for which that was measured."""

from app.text.i18n import _
from app.text.names import level_name
from app.text.numbers import number
from yams.coach import valuation_for
from yams.coach.play.levels import AVERAGES
from yams.rules import GAMES, Rules


def is_measured(rules: Rules) -> bool:
    """Whether these are the plain rules of a game whose averages are known."""
    return rules.name in AVERAGES and rules is GAMES[rules.name]


def strength(rules: Rules, level: str) -> str:
    """A level's name and, where that was measured, what it usually scores."""
    name = level_name(level, exact=valuation_for(rules).exact)
    if not is_measured(rules):
        return name
    return _("{level}, scores about {total}", level=name, total=number(AVERAGES[rules.name][level]))
