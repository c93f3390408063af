"""Read a whole sheet from JSON's types, and check that its parts go together."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from yams.errors import BadSheet, quoted
from yams.rules.boxes import COUNTED, Box, Section
from yams.rules.columns import FREE, Access, Column, Order
from yams.rules.fields import MAX_TEXT, Fields, at
from yams.rules.limits import MAX_BOXES, MAX_COLUMNS
from yams.rules.parts import POINTS, THROWS, Data, read_box, read_column
from yams.rules.terms import NO_BONUS, Bonus, Joker, Middle
from yams.rules.text import storable

Part = TypeVar("Part", Box, Column)

FORMAT = 1
DICE = range(5, 7)
KEYS = (
    *("format", "name", "dice", "counted", "throws", "boxes", "bonus", "middle", "columns"),
    *("last_turn_throws", "negative_middle", "later_yams", "passes", "missed_nomination"),
    *("saved_throws", "options", "title", "about"),
)


def read_sheet(data: object) -> Data:
    """The fields of the `Rules` that a sheet describes."""
    _check_format(data)
    fields = Fields(data, *KEYS)
    fields.require("boxes")
    fields.number("format", range(FORMAT, FORMAT + 1))
    dice = fields.number("dice", DICE, default=COUNTED)
    counted = fields.number("counted", range(COUNTED, dice + 1), default=COUNTED)
    throws = fields.number("throws", THROWS, default=3)
    boxes = _read_all(fields.items("boxes", MAX_BOXES), _box_at, lambda box: read_box(box, counted))
    columns = _read_all(fields.items("columns", MAX_COLUMNS), _column_at, read_column) or (FREE,)
    _check_boxes(boxes)
    _check_columns(columns, boxes)
    return {
        "name": fields.text("name").strip(),
        "dice": dice,
        "boxes": boxes,
        "columns": columns,
        "bonus": _read_bonus(fields.get("bonus"), boxes),
        "throws": throws,
        "last_turn_throws": fields.number("last_turn_throws", THROWS, default=throws),
        "saved_throws": fields.flag("saved_throws"),
        "passes": fields.flag("passes"),
        "missed_nomination_locks": fields.choice(
            "missed_nomination", {"refuse": False, "lock": True}
        ),
        "negative_middle_counts": fields.choice("negative_middle", {"counts": True, "zero": False}),
        "min_players": 1 + any(it.access is Access.DIRECTION and not it.solo for it in columns),
        "options": _read_options(fields.get("options", {})),
        "middle": _read_middle(fields, boxes),
        **_read_later_yams(fields.get("later_yams"), boxes, columns),
    }


def _check_format(data: object) -> None:
    """Refuse a sheet of a newer format for that reason, before any of its new keys is met."""
    version = data.get("format") if isinstance(data, Mapping) else None
    if type(version) is int and version > FORMAT:
        raise BadSheet(
            "this comes from a newer Yams (format {version}): update Yams to open it",
            version=quoted(version),
        )


def _box_at(number: int, name: str) -> BadSheet:
    return BadSheet("box {number}{name}", number=number, name=name)


def _column_at(number: int, name: str) -> BadSheet:
    return BadSheet("column {number}{name}", number=number, name=name)


def _read_all(
    items: Sequence[object], place: Callable[[int, str], BadSheet], read: Callable[[object], Part]
) -> tuple[Part, ...]:
    parts: dict[str, Part] = {}
    for number, item in enumerate(items, start=1):
        name = item.get("name") if isinstance(item, Mapping) else None
        with at(place(number, f" ({quoted(name)})" if name else "")):
            part = read(item)
            if part.name in parts:
                raise BadSheet("the name {name} is repeated", name=quoted(part.name))
            parts[part.name] = part
    return tuple(parts.values())


def _check_boxes(boxes: Sequence[Box]) -> None:
    seen: dict[object, Box] = {}
    for box in (box for box in boxes if box.section is not Section.LOWER):
        if (first := seen.setdefault((box.face, box.low_is_good), box)) is not box:
            raise BadSheet(
                "the boxes {one} and {other} are for the same dice",
                one=quoted(first.name),
                other=quoted(box.name),
            )


def _check_columns(columns: Sequence[Column], boxes: Sequence[Box]) -> None:
    nominated = [column for column in columns if column.access is Access.NOMINATION]
    directed = [column for column in columns if column.access is Access.DIRECTION]
    if nominated[1:]:
        raise BadSheet("the column {column} cannot be a second nominated one", column=nominated[1])
    if directed[1:]:
        raise BadSheet("the column {column} cannot be a second directed one", column=directed[1])
    if directed and (not nominated or directed[0].order is not Order.ANY):
        raise BadSheet(
            "the directed column {column} needs a nominated one, and its boxes in any order",
            column=directed[0],
        )
    names = {f"{column.name}/{box.name}" for column in columns for box in boxes}
    if len(names) < len(columns) * len(boxes):
        raise BadSheet("two cells have the same name: leave / out of the columns' names")


def _read_bonus(data: object, boxes: Sequence[Box]) -> Bonus:
    if data is None:
        return NO_BONUS
    with at('"bonus"'):
        fields = Fields(data, "points", "target")
        fields.require("points", "target")
        points, target = fields.number("points", POINTS), fields.number("target", POINTS[1:])
    faces = sum(box.face for box in boxes)
    par = target // faces if faces and target % faces == 0 else None
    return Bonus(points, target, par) if points else NO_BONUS


def _read_middle(fields: Fields, boxes: Sequence[Box]) -> Middle:
    middle = fields.member("middle", Middle)
    count = sum(box.section is Section.MIDDLE for box in boxes)
    if count == 1 or (fields.has("middle") and not count):
        raise BadSheet("the middle term needs both a high and a low box")
    if count and middle is Middle.TIMES_ONES and all(box.face != 1 for box in boxes):
        raise BadSheet("the middle term is multiplied by the box of ones, and there is none")
    return middle


def _read_later_yams(data: object, boxes: Sequence[Box], columns: Sequence[Column]) -> Data:
    if data is None:
        return {}
    with at('"later_yams"'):
        fields = Fields(data, "points", "joker", "paid")
        fields.require("points")
        points, joker = fields.number("points", POINTS[1:]), _read_joker(fields)
        paid_in_upper = fields.choice("paid", {"anywhere": False, "upper": True})
    if not any(box.is_five_alike for box in boxes):
        raise BadSheet("a bonus for a later Yams needs a box for five alike")
    if columns[1:] or columns[0].access is not Access.ANY_THROW or columns[0].only_best:
        raise BadSheet("a bonus for a later Yams needs a single column, which takes any throw")
    return {"later_yams_bonus": points, "joker": joker, "paid_in_upper": paid_in_upper}


def _read_joker(fields: Fields) -> Joker:
    if isinstance(given := fields.get("joker", default=True), bool):
        return Joker(given)
    if not isinstance(given, str) or given.strip().lower() != Joker.FREE.value:
        raise BadSheet(
            '"{key}" cannot be {value}; it can be {choices}',
            key="joker",
            value=quoted(given),
            choices='true, false, "free"',
        )
    return Joker.FREE


def _read_options(data: object) -> Data:
    if not isinstance(data, Mapping) or not all(
        isinstance(choice, str | int) for choice in data.values()
    ):
        raise BadSheet(
            "the options must give each house rule its choice, not {value}", value=quoted(data)
        )
    if sum(len(f"{name}{choice}") for name, choice in data.items()) > MAX_TEXT:
        raise BadSheet('"{key}" has text over {limit} characters', key="options", limit=MAX_TEXT)
    return {
        storable(str(name)): storable(choice) if isinstance(choice, str) else choice
        for name, choice in data.items()
    }
