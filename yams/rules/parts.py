"""Boxes and columns to and from JSON's types. See docs/sheets.md."""

from collections.abc import Mapping
from typing import Any, TypeVar

from yams.errors import BadSheet, quoted
from yams.rules import columns
from yams.rules.boxes import Box, Section, anything, no_dice
from yams.rules.columns import Access, Column
from yams.rules.fields import Fields
from yams.rules.limits import MAX_WAYS
from yams.rules.names import identifier
from yams.rules.text import is_printable
from yams.rules.ways import FACES, Count, Matched, Pattern, Shape, Showing, Way

T = TypeVar("T")
Data = dict[str, Any]

POINTS = range(1001)
TIMES = range(1, 11)
THROWS = range(1, 6)
MAX_NAME = 100

ORDERS = {
    "any": columns.any_order,
    "down": columns.top_down,
    "up": columns.bottom_up,
    "outward": columns.from_the_middle,
    "inward": columns.to_the_middle,
}
ACCESSES = {
    "any": Access.ANY_THROW,
    "first_throw": Access.FIRST_THROW,
    "nominated": Access.NOMINATION,
    "all_thrown": Access.ALL_THROWN,
    "directed": Access.DIRECTION,
}


def read_box(data: object, counted: int) -> Box:
    fields = Fields(data, "name", "label", "face", "middle", "ways")
    shared: Data = {**_read_names(fields), "counted": counted}
    if sum(map(fields.has, ("face", "middle", "ways"))) != 1:
        raise BadSheet('it needs just one of "face", "middle" and "ways"')
    if face := fields.number("face", FACES):
        return Box(section=Section.UPPER, counts=Showing(face), face=face, **shared)
    if fields.has("middle"):
        is_low = fields.choice("middle", {"high": False, "low": True})
        return Box(section=Section.MIDDLE, low_is_good=is_low, **shared)
    first, *others = (_read_way(way, counted) for way in fields.items("ways", MAX_WAYS))
    return Box(section=Section.LOWER, **first._asdict(), other_ways=tuple(others), **shared)


def box_data(box: Box) -> Data:
    data = without_defaults(name=box.name, label=box.label, face=box.face)
    if box.section is Section.MIDDLE:
        data["middle"] = "low" if box.low_is_good else "high"
    elif box.section is Section.LOWER:
        data["ways"] = [_way_data(way) for way in box.ways]
    return data


def read_column(data: object) -> Column:
    fields = Fields(data, "name", "label", "order", "access", "times", "last", "only_best")
    return Column(
        runs=fields.choice("order", ORDERS),
        access=fields.choice("access", ACCESSES),
        times=fields.number("times", TIMES, default=1),
        last=fields.flag("last"),
        only_best=fields.flag("only_best"),
        **_read_names(fields),
    )


def column_data(column: Column) -> Data:
    return without_defaults(
        name=column.name,
        label=column.label,
        order=_word(ORDERS, column.runs),
        access=_word(ACCESSES, column.access),
        times=column.times != 1 and column.times,
        last=column.last,
        only_best=column.only_best,
    )


def without_defaults(**values: object) -> Data:
    return {key: value for key, value in values.items() if value}


def _read_names(fields: Fields) -> Data:
    """The name as moves spell it. If it was given otherwise, that is the default label."""
    fields.require("name")
    given = fields.text("name", MAX_NAME).strip()
    name = identifier(given)
    if not name or not all(map(is_printable, name)) or len(name) > MAX_NAME:
        raise BadSheet("{name} cannot be a name", name=quoted(given))
    label = fields.text("label", MAX_NAME).strip()
    return {"name": name, "label": label or ("" if given == name else given)}


def _read_way(data: object, counted: int) -> Way:
    fields = Fields(data, "alike", "row", "faces", "counts", "plus")
    shape = Shape(
        tuple(sorted(fields.numbers("alike", FACES, len(FACES)), reverse=True)),
        fields.number("row", FACES),
        tuple(sorted(fields.numbers("faces", FACES, len(FACES)))),
    )
    if sum(map(fields.has, ("alike", "row", "faces"))) > 1:
        raise BadSheet('a way has at most one of "alike", "row" and "faces"')
    if shape.size > counted:
        raise BadSheet(
            "nobody can make it: it takes {size} dice, and {counted} count",
            size=shape.size,
            counted=counted,
        )
    if isinstance(fields.get("plus"), list | tuple):
        premium = fields.numbers("plus", POINTS, len(THROWS))
    else:
        premium = (fields.number("plus", POINTS),)
    needs: Pattern = shape if shape.size else anything
    return Way(needs, fields.choice("counts", _counts(shape)), premium)


def _way_data(way: Way) -> Data:
    shape = Shape() if way.needs is anything else way.needs
    if not isinstance(shape, Shape):
        raise _not_data(shape)
    return without_defaults(
        alike=list(shape.alike),
        row=shape.row,
        faces=list(shape.faces),
        counts=_word(_counts(shape), way.counts),
        plus=list(way.premium) if way.premium[1:] else way.premium[0],
    )


def _counts(shape: Shape) -> Mapping[str, Count]:
    return {"none": no_dice, "all": sum, "matched": Matched(shape) if shape.size else sum}


def _word(choices: Mapping[str, T], value: T) -> str:
    """The word for a choice, or an empty text for the first, which is the default."""
    for place, (word, choice) in enumerate(choices.items()):
        if choice == value:
            return word if place else ""
    raise _not_data(value)


def _not_data(function: object) -> BadSheet:
    return BadSheet("the function {name} cannot be written in a sheet", name=quoted(function))
