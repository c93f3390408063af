"""What the games, columns and boxes are called, in the player's language."""

from app.text.i18n import cached, pgettext
from yams.rules import Box, Cell, Column, Section


@cached
def game_name(rules: str) -> str:
    return {
        "yams": pgettext("game", "Yams"),
        "yamb": pgettext("game", "Professional Yamb"),
        "yamb-classic": pgettext("game", "Classic Yamb"),
    }[rules]


@cached
def column_name(column: Column) -> str:
    return {
        "down": pgettext("column", "Down"),
        "free": pgettext("column", "Free"),
        "up": pgettext("column", "Up"),
        "nominated": pgettext("column", "Nominated"),
        "hand": pgettext("column", "Hand"),
        "outward": pgettext("column", "Outward"),
        "inward": pgettext("column", "Inward"),
        "directed": pgettext("column", "Directed"),
    }[column.name]


@cached
def box_name(box: Box) -> str:
    return _box_names()[box.name]


@cached
def _box_names() -> dict[str, str]:
    return {
        "ones": pgettext("box", "Ones"),
        "twos": pgettext("box", "Twos"),
        "threes": pgettext("box", "Threes"),
        "fours": pgettext("box", "Fours"),
        "fives": pgettext("box", "Fives"),
        "sixes": pgettext("box", "Sixes"),
        "three_of_a_kind": pgettext("box", "Three of a kind"),
        "four_of_a_kind": pgettext("box", "Four of a kind"),
        "full_house": pgettext("box", "Full house"),
        "small_straight": pgettext("box", "Small straight"),
        "large_straight": pgettext("box", "Large straight"),
        "yams": pgettext("box", "Yams"),
        "chance": pgettext("box", "Chance"),
        "maximum": pgettext("box", "Max"),
        "minimum": pgettext("box", "Min"),
        "kenta": pgettext("box", "Kenta"),
        "triling": pgettext("box", "Triling"),
        "full": pgettext("box", "Full"),
        "kare": pgettext("box", "Kare"),
        "yamb": pgettext("box", "Yamb"),
    }


def section_name(section: Section) -> str:
    return {
        Section.UPPER: pgettext("section", "Upper"),
        Section.MIDDLE: pgettext("section", "Middle"),
        Section.LOWER: pgettext("section", "Lower"),
    }[section]


def cell_name(cell: Cell) -> str:
    """The box, and its column where the sheet has several."""
    if not cell.names_its_column:
        return box_name(cell.box)
    return f"{box_name(cell.box)} ({column_name(cell.column)})"


def level_name(level: str) -> str:
    """The name of a computer level. An unknown one, from a typed record, is shown as it is."""
    return {
        "beginner": pgettext("level", "Beginner"),
        "casual": pgettext("level", "Casual"),
        "strong": pgettext("level", "Strong"),
        "perfect": pgettext("level", "Perfect"),
    }.get(level, level)
