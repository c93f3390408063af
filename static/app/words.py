"""What the games, columns and boxes are called, in the player's language."""

from app.i18n import _, pgettext, remembered
from yams.errors import Refusal
from yams.rules import Box, Cell, Column, Section


@remembered
def game_name(rules: str) -> str:
    return {
        "yams": pgettext("game", "Yams"),
        "yamb": pgettext("game", "Professional Yamb"),
        "yamb-classic": pgettext("game", "Classic Yamb"),
    }[rules]


@remembered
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


@remembered
def box_name(box: Box) -> str:
    return _box_names()[box.name]


@remembered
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
    if cell.name == cell.box.name:
        return box_name(cell.box)
    return f"{box_name(cell.box)} ({column_name(cell.column)})"


def level_name(level: str) -> str:
    """A level that this release does not know, from a typed record, goes by its own name."""
    return {
        "beginner": pgettext("level", "Beginner"),
        "casual": pgettext("level", "Casual"),
        "strong": pgettext("level", "Strong"),
        "perfect": pgettext("level", "Perfect"),
    }.get(level, level)


def signed(number: int) -> str:
    """A number with its sign, and a real minus.

    >>> signed(3), signed(-2), signed(0)
    ('+3', '−2', '0')
    """
    return f"{number:+}".replace("-", "−") if number else "0"


def not_loaded() -> str:
    return _("That part of Yams could not be loaded. Check the connection.")


def explain(refusal: Refusal) -> str:
    """Why something was refused, as a sentence in the player's language."""
    text = _reason(refusal)
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."


def _reason(value: object) -> str:
    match value:
        case Refusal(template=template, values=values):
            return _(template, **{name: _reason(value) for name, value in values.items()})
        case Cell():
            return cell_name(value)
    return str(value)
