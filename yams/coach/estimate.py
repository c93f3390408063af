"""What a sheet is worth under the rules that are too large to solve."""

from yams.coach.worth import PointsSoFar, Worth
from yams.rules import Rules


def estimate_for(_rules: Rules) -> Worth:
    return PointsSoFar()
