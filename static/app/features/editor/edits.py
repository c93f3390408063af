"""Changes to a sheet. Each is made on its data, and takes with it whatever no longer fits."""

from collections.abc import Sequence
from itertools import chain, count
from typing import Any

from app.features.editor.actions import Kind, Path
from app.features.editor.catalogue import COLUMNS, MIDDLE, Data
from app.features.editor.placing import usual_place
from yams.rules import Rules
from yams.rules.parts import read_box

_FLAGS_OF_ONE_ACCESS = {"or_all_thrown": "nominated", "solo": "directed"}


def data_of(rules: Rules) -> Data:
    return {"columns": [{"name": "free"}]} | rules.to_dict()


def with_value(rules: Rules, path: Path, value: object) -> Rules:
    """The rules with one value set, added at the end of a list or, given None, removed."""
    data = data_of(rules)
    *outer, key = path
    inner: Any = data
    for step in outer:
        inner = inner[step]
    if isinstance(key, int):
        inner[key : key + 1] = [] if value is None else [value]
    else:
        inner[key] = value
    return _rules_of(data)


def with_boxes(rules: Rules, boxes: Sequence[Data]) -> Rules:
    """The rules with a new box, or the two middle ones, in the usual place."""
    data, at = data_of(rules), usual_place(read_box(boxes[0], rules.counted), rules)
    data["boxes"][at:at] = [_numbered(box, data["boxes"]) for box in boxes]
    if boxes is MIDDLE:
        data["middle"] = "difference"
    return _rules_of(data)


def with_column(rules: Rules, column: Data) -> Rules:
    columns = data_of(rules)["columns"]
    return with_value(rules, ("columns", len(columns)), _numbered(column, columns))


def moved(rules: Rules, kind: Kind, at: int, to: int) -> Rules:
    data = data_of(rules)
    data[kind].insert(to, data[kind].pop(at))
    return _rules_of(data)


def _numbered(part: Data, others: Sequence[Data]) -> Data:
    """The part under a name that none of the others has."""
    names = chain([part["name"]], (f"{part['name']}_{number}" for number in count(2)))
    taken = {other["name"] for other in others}
    return part | {"name": next(name for name in names if name not in taken)}


def _rules_of(data: Data) -> Rules:
    data["options"] = None
    data["counted"] = min(data.get("counted") or 5, data.get("dice") or 5)
    _fit_to_boxes(data)
    _fit_to_columns(data)
    return Rules.from_dict(data)


def _fit_to_boxes(data: Data) -> None:
    boxes = data["boxes"]
    faces = [box["face"] for box in boxes if "face" in box]
    if sum("middle" in box for box in boxes) < 2:
        data |= {"boxes": [box for box in boxes if "middle" not in box], "middle": None}
    if data.get("middle") == "times_ones" and 1 not in faces:
        data["middle"] = "difference"
    if data.get("middle") in (None, "ordered"):
        data["negative_middle"] = None
    if not faces:
        data["bonus"] = None
    if not can_have_later_yams(data):
        data["later_yams"] = None


def _fit_to_columns(data: Data) -> None:
    columns = data["columns"]
    if not columns[1:]:
        data["passes"] = None
    if all(column.get("access") != "nominated" for column in columns):
        data["missed_nomination"] = None
    for column in columns:
        for flag, access in _FLAGS_OF_ONE_ACCESS.items():
            column[flag] = column.get(flag) if column.get("access") == access else None
    for column in columns:  # One that was changed into another well-known kind takes its name.
        names = [known["name"] for known in COLUMNS if _kind(known) == _kind(column)]
        is_well_known = any(known["name"] == column["name"] for known in COLUMNS)
        if names and is_well_known and column["name"] not in names:
            column["name"] = _numbered({"name": names[0]}, columns)["name"]


def _kind(column: Data) -> set[tuple[str, object]]:
    """How a column is played."""
    return {
        (key, value)
        for key, value in column.items()
        if key not in ("name", "label", *_FLAGS_OF_ONE_ACCESS)
        and value
        and (key, value) != ("times", 1)
        and value != "any"
    }


def can_have_later_yams(data: Data) -> bool:
    """Whether there is a box for five alike, and a single column that takes any throw."""
    ways = (box["ways"] for box in data["boxes"] if "ways" in box)
    [column, *others] = data["columns"]
    is_plain = not (others or column.get("only_best")) and column.get("access") in (None, "any")
    return is_plain and any(all(way.get("alike") == [5] for way in each) for each in ways)
