"""Sheets that are small enough to solve in a test."""

from yams.coach import use_table
from yams.coach.solve.table_file import solve_table
from yams.rules import Rules


def solved(game, boxes, **changes):
    """A sheet of a few of a game's boxes, with its value table in use."""
    sheet = game.to_dict() | {"name": "Short", "options": None, "passes": False, **changes}
    sheet["boxes"] = [box for box in sheet["boxes"] if box["name"] in boxes.split()]
    rules = Rules.from_dict(sheet | {"bonus": {"points": 30, "target": 20}})
    use_table(solve_table(rules).data, rules)
    return rules
