"""Boxes and columns to and from JSON's types. See docs/sheets.md."""

from typing import Any

from yams.errors import BadSheet, quoted
from yams.rules.boxes import Box, Section
from yams.rules.columns import Access, Column, Order
from yams.rules.fields import Fields
from yams.rules.limits import MAX_WAYS
from yams.rules.names import identifier
from yams.rules.text import is_printable
from yams.rules.ways import ANY_DICE, FACES, Counts, Shape, Way

Data = dict[str, Any]

POINTS = range(1001)
TIMES = range(1, 11)
THROWS = range(1, 6)
MAX_NAME = 100

_COLUMN_FLAGS = ("last", "only_best", "or_all_thrown", "solo")


def read_box(data: object, counted: int) -> Box:
    fields = Fields(data, "name", "label", "face", "middle", "ways", "served_wins")
    wins = fields.flag("served_wins")
    shared: Data = {**_read_names(fields), "counted": counted, "served_wins": wins}
    if sum(map(fields.has, ("face", "middle", "ways"))) != 1:
        raise BadSheet('it needs just one of "face", "middle" and "ways"')
    if face := fields.number("face", FACES):
        return Box(section=Section.UPPER, face=face, **shared)
    if fields.has("middle"):
        is_low = fields.choice("middle", {"high": False, "low": True})
        return Box(section=Section.MIDDLE, low_is_good=is_low, **shared)
    ways = tuple(_read_way(way, counted) for way in fields.items("ways", MAX_WAYS))
    return Box(section=Section.LOWER, ways=ways, **shared)


def box_data(box: Box) -> Data:
    data = without_defaults(name=box.name, label=box.label, face=box.face)
    if box.section is Section.MIDDLE:
        data["middle"] = "low" if box.low_is_good else "high"
    elif box.section is Section.LOWER:
        data["ways"] = [_way_data(way) for way in box.ways]
    return data | without_defaults(served_wins=box.served_wins)


def read_column(data: object) -> Column:
    fields = Fields(data, "name", "label", "order", "access", "times", *_COLUMN_FLAGS)
    flags: Data = {flag: fields.flag(flag) for flag in _COLUMN_FLAGS}
    column = Column(
        order=fields.member("order", Order),
        access=fields.member("access", Access),
        times=fields.number("times", TIMES, default=1),
        **flags,
        **_read_names(fields),
    )
    for flag, access in ("or_all_thrown", Access.NOMINATION), ("solo", Access.DIRECTION):
        if flags[flag] and column.access is not access:
            raise BadSheet('"{key}" needs "access": "{access}"', key=flag, access=access.value)
    return column


def column_data(column: Column) -> Data:
    return without_defaults(
        name=column.name,
        label=column.label,
        order=column.order is not Order.ANY and column.order.value,
        access=column.access is not Access.ANY_THROW and column.access.value,
        times=column.times != 1 and column.times,
        **{flag: getattr(column, flag) for flag in _COLUMN_FLAGS},
    )


def without_defaults(**values: object) -> Data:
    return {key: value for key, value in values.items() if value}


def _read_names(fields: Fields) -> Data:
    """A box's or column's name, as moves spell it, and its label: by default, the name as typed."""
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
        plus = fields.numbers("plus", POINTS, len(THROWS))
    else:
        plus = (fields.number("plus", POINTS),)
    counts = fields.member("counts", Counts)
    if counts is Counts.MATCHED and shape == ANY_DICE:
        counts = Counts.ALL
    return Way(shape, counts, plus)


def _way_data(way: Way) -> Data:
    return without_defaults(
        alike=list(way.shape.alike),
        row=way.shape.row,
        faces=list(way.shape.faces),
        counts=way.counts is not Counts.NONE and way.counts.value,
        plus=list(way.plus) if way.plus[1:] else way.plus[0],
    )
