"""The screens that pick a box, and that change one."""

from dataclasses import replace

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.editor.actions import AddBox, Path, SetValue
from app.features.editor.catalogue import MIDDLE, OWN, PATTERNS, UPPER, Data, game_with, lower_boxes
from app.features.editor.draft import Draft, field_name, radios, toggle
from app.features.editor.edits import data_of
from app.features.editor.frame import part_dialog
from app.text.i18n import _
from app.text.names import box_name, game_name
from app.text.rules import box_rule, middle_rule, pattern_name
from app.ui.dialog import dialog
from app.ui.examples import example
from app.ui.fields import select
from app.ui.markup import Content, h
from app.ui.widgets import button, icon
from yams.errors import BadSheet
from yams.rules import Box, Middle, Rules, Section
from yams.rules.limits import MAX_WAYS


class BoxCatalogue(Screen):
    """The well-known boxes that the sheet lacks, each with a throw that makes it."""

    def draw(self, state: State) -> Dialog:
        rules = state.part(Draft).rules
        offered = _offered(rules)
        names = [box_name(boxes[0]) for boxes in offered]
        entries = (
            _entry(boxes, game_with(boxes[0], rules) if names.count(name) > 1 else None)
            for boxes, name in zip(offered, names, strict=True)
        )
        return dialog(self, state, _("Add a box"), h("div.catalogue", entries), size="page")


def _offered(rules: Rules) -> list[tuple[Box, ...]]:
    """What can be added. A lower box is not, if the sheet shows another under the same name."""
    names, faces = {box.name for box in rules.boxes}, {box.face for box in rules.boxes}
    shown = set(map(box_name, rules.boxes))
    lower = (_read([box], rules) for box in lower_boxes(rules) if box["name"] not in names)
    return [
        *(_read([box], rules) for box in UPPER if box["face"] not in faces),
        *([] if rules.middle_boxes else [_read(MIDDLE, rules)]),
        *(boxes for boxes in lower if boxes and box_name(boxes[0]) not in shown),
        _read([OWN], rules),
    ]


def _read(boxes: list[Data], rules: Rules) -> tuple[Box, ...]:
    """The boxes, or none if the dice of these rules cannot make them."""
    middle = "difference" if boxes is MIDDLE else None
    try:
        sheet = {"dice": rules.dice, "counted": rules.counted, "boxes": boxes, "middle": middle}
        return Rules.from_dict(sheet).boxes
    except BadSheet:
        return ()


def _entry(boxes: tuple[Box, ...], origin: Rules | None) -> Node:
    """Where a language has one word for two boxes, each has the game that it is from beside it."""
    title = h("b", " / ".join(map(box_name, boxes)), f" ({game_name(origin)})" if origin else None)
    rule = h("small", " ".join(map(box_rule, boxes)))
    return button(AddBox(boxes[0].name), title, " ", example(boxes[0]), " ", rule)


class BoxEditor(Screen):
    """One box: its points, its name and its place."""

    def draw(self, state: State) -> Dialog:
        draft = state.part(Draft)
        rules, box, path = draft.rules, draft.rules.boxes[draft.at], ("boxes", draft.at)
        ways = data_of(rules)["boxes"][draft.at].get("ways", [])
        wins = _("Wins the game on the first throw")
        served = toggle(wins, (*path, "served_wins"), True, on=box.served_wins)
        body = [
            h("div.preview", h("p.specimen", example(box)), h("p", box_rule(box)), role="status"),
            [_way(draft, (*path, "ways", at), way, len(ways)) for at, way in enumerate(ways)],
            _another_way((*path, "ways", len(ways)), ways) if 0 < len(ways) < MAX_WAYS else None,
            _middle(rules) if box.section is Section.MIDDLE else None,
            served if ways or box.served_wins else None,
            draft.place("boxes", list(map(box_name, rules.boxes))),
            draft.label((*path, "label"), box.label, box_name(replace(box, label=""))),
        ]
        going = 2 if box.section is Section.MIDDLE else 1
        return part_dialog(
            self, state, box_name(box), body, "boxes" if rules.boxes[going:] else None
        )


def _way(draft: Draft, path: Path, way: Data, count: int) -> Node:
    pattern: Data = {key: way[key] for key in ("alike", "row", "faces") if key in way}
    counts = {"none": _("None"), "matched": _("Just those"), "all": _("All")}
    if not pattern:
        del counts["matched"]
    remove = button(SetValue(path, None), _("Remove this way"), kind="quiet")
    return h(
        "div.fields.way",
        _pattern(draft.rules, path, way, pattern),
        radios(_("Dice added up"), (*path, "counts"), counts, way.get("counts", "none")),
        _points(draft, (*path, "plus"), way.get("plus", 0)),
        remove if count > 1 else None,
    )


def _pattern(rules: Rules, path: Path, way: Data, chosen: Data) -> Node:
    patterns = PATTERNS if chosen in PATTERNS else [*PATTERNS, chosen]
    boxes = (_read([OWN | {"ways": [pattern]}], rules) for pattern in patterns)
    names = {at: pattern_name(box[0].shape) for at, box in enumerate(boxes) if box}
    points = {key: value for key, value in way.items() if key not in chosen}
    field = select(
        field_name(path),
        names,
        patterns.index(chosen),
        lambda at: SetValue(path, patterns[at] | points),
    )
    return h("label.field.inline", _("Needs"), field)


def _points(draft: Draft, path: Path, plus: int | list[int]) -> Content:
    label = _("Points depend on the throw")
    if isinstance(plus, int):
        steps = [max(plus - 10 * step, 0) for step in range(max(draft.rules.throws, 2))]
        by_throw = toggle(label, path, steps, on=False)
        return [draft.number(_("Points added"), path, plus), by_throw]
    numbers = (
        draft.number(_("After throw {throw}", throw=at + 1), (*path, at), points)
        for at, points in enumerate(plus)
    )
    return [h("div.fields", numbers), toggle(label, path, plus, plus[0], on=True)]


def _another_way(path: Path, ways: list[Data]) -> Node:
    """The commonest second way, for the same points: the high straight, or else five alike."""
    is_low_straight = [way.get("faces") for way in ways] == [[1, 2, 3, 4, 5]]
    pattern = {"faces": [2, 3, 4, 5, 6]} if is_low_straight else {"alike": [5]}
    points = {key: value for key, value in ways[0].items() if key in ("counts", "plus")}
    label = _("Add another way to make it")
    return button(SetValue(path, pattern | points), icon("plus"), label, kind="quiet")


def _middle(rules: Rules) -> Content:
    high, low = map(box_name, rules.middle_boxes[:2])
    kinds = {Middle.DIFFERENCE.value: f"{high} − {low}", Middle.ORDERED.value: f"{high} + {low}"}
    if ones := next((box for box in rules.boxes if box.face == 1), None):
        kinds[Middle.TIMES_ONES.value] = f"({high} − {low}) × {box_name(ones)}"
    floor = toggle(
        _("A negative middle counts as 0"),
        ("negative_middle",),
        "zero",
        on=not rules.negative_middle_counts,
    )
    return [
        radios(_("The middle section"), ("middle",), kinds, rules.middle.value),
        h("p.small-print", middle_rule(rules)),
        None if rules.middle is Middle.ORDERED else floor,
    ]
