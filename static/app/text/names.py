"""What the games, columns and boxes are called, in the player's language."""

from collections.abc import Mapping
from itertools import chain

from app.text.every_language import GAME_TITLES
from app.text.i18n import _, cached, isolated, pgettext
from yams.rules import GAMES, Access, Box, Cell, Column, Rules, Section
from yams.rules.games import ABOUT, TITLES


@cached
def game_name(rules: Rules) -> str:
    """The title of the built-in game that these rules are named for, else their own name."""
    if rules.name in GAMES:
        return pgettext("game", TITLES[rules.name])
    return isolated(rules.name) or _("Own sheet")


def rules_name(rules: Rules) -> str:
    """The game's name, which also says if these rules differ from the built-in game."""
    is_changed = is_built_in_name(rules.name) and GAMES.get(rules.name) is not rules
    return _("{game}, house rules", game=game_name(rules)) if is_changed else game_name(rules)


def is_built_in_name(name: str) -> bool:
    """Whether a name reads as that of a built-in game, in any language.

    >>> is_built_in_name(" KNIFFEL"), is_built_in_name("yamb-classic"), is_built_in_name("Yams 2")
    (True, True, False)
    """
    names = chain(GAMES, *GAME_TITLES.values())
    return " ".join(name.casefold().split()) in map(str.casefold, names)


def game_about(name: str) -> str:
    return pgettext("game", ABOUT[name])


@cached
def column_name(column: Column) -> str:
    """Sheets call two kinds of column `hand`. The stricter one is shown by another name."""
    is_stricter = column.access is Access.FIRST_THROW
    stricter = {"hand": pgettext("column", "First throw")} if is_stricter else {}
    return _name(column, _column_names() | stricter)


@cached
def box_name(box: Box) -> str:
    return _name(box, _box_names())


@cached
def short_box_name(box: Box) -> str:
    """The name of a box beside many columns."""
    short = {
        "pair": pgettext("short box", "Pair"),
        "two_pairs": pgettext("short box", "2 pairs"),
        "three_pairs": pgettext("short box", "3 pairs"),
        "three_of_a_kind": pgettext("short box", "3 alike"),
        "four_of_a_kind": pgettext("short box", "4 alike"),
        "five_of_a_kind": pgettext("short box", "5 alike"),
        "six_alike": pgettext("short box", "6 alike"),
        "full_house": pgettext("short box", "Full"),
        "small_straight": pgettext("short box", "Sm. str."),
        "large_straight": pgettext("short box", "Lg. str."),
        "full_straight": pgettext("short box", "Full str."),
        "maxi_yatzy": pgettext("short box", "Maxi"),
    }
    return _name(box, _box_names() | short)


def _name(part: Box | Column, known: Mapping[str, str]) -> str:
    """A box's or column's label, else the words for a well-known name, such as `free_2`."""
    stem, _gap, number = part.name.rpartition("_")
    numbered = f"{known[stem]} {number}" if stem in known and number.isdecimal() else ""
    return isolated(part.label) or known.get(part.name) or numbered or isolated(part.name)


@cached
def _column_names() -> dict[str, str]:
    return {
        "down": pgettext("column", "Down"),
        "free": pgettext("column", "Free"),
        "up": pgettext("column", "Up"),
        "nominated": pgettext("column", "Nominated"),
        "hand": pgettext("column", "Hand"),
        "outward": pgettext("column", "Outward"),
        "inward": pgettext("column", "Inward"),
        "directed": pgettext("column", "Directed"),
        "single": pgettext("column", "Single"),
        "double": pgettext("column", "Double"),
        "triple": pgettext("column", "Triple"),
        "best": pgettext("column", "Best"),
        "last": pgettext("column", "Last"),
    }


@cached
def _box_names() -> dict[str, str]:
    return {
        "ones": pgettext("box", "Ones"),
        "twos": pgettext("box", "Twos"),
        "threes": pgettext("box", "Threes"),
        "fours": pgettext("box", "Fours"),
        "fives": pgettext("box", "Fives"),
        "sixes": pgettext("box", "Sixes"),
        "pair": pgettext("box", "One pair"),
        "two_pairs": pgettext("box", "Two pairs"),
        "three_pairs": pgettext("box", "Three pairs"),
        "three_of_a_kind": pgettext("box", "Three of a kind"),
        "four_of_a_kind": pgettext("box", "Four of a kind"),
        "five_of_a_kind": pgettext("box", "Five of a kind"),
        "six_alike": pgettext("box", "Six alike"),
        "full_house": pgettext("box", "Full house"),
        "villa": pgettext("box", "Villa"),
        "tower": pgettext("box", "Tower"),
        "straight": pgettext("box", "Straight"),
        "small_straight": pgettext("box", "Small straight"),
        "large_straight": pgettext("box", "Large straight"),
        "full_straight": pgettext("box", "Full straight"),
        "yams": pgettext("box", "Yams"),
        "yatzy": pgettext("box", "Yatzy"),
        "maxi_yatzy": pgettext("box", "Maxi Yatzy"),
        "yacht": pgettext("box", "Yacht"),
        "generala": pgettext("box", "Generala"),
        "chance": pgettext("box", "Chance"),
        "maximum": pgettext("box", "Max"),
        "minimum": pgettext("box", "Min"),
        "kenta": pgettext("box", "Kenta"),
        "triling": pgettext("box", "Triling"),
        "full": pgettext("box", "Full"),
        "kare": pgettext("box", "Kare"),
        "yamb": pgettext("box", "Yamb"),
        "own": pgettext("box", "Own box"),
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
