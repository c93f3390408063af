"""The rules for which the computer levels' averages were measured."""

from yams.coach.play.levels import AVERAGES
from yams.rules import GAMES, Rules


def is_measured(rules: Rules) -> bool:
    """Whether these are the plain rules of a game whose averages are known."""
    return rules.name in AVERAGES and rules is GAMES[rules.name]
