"""The fields of a position, to and from its line of text."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote_plus

from yams.errors import quoted
from yams.formats.packing import pack_sheet, unpack
from yams.formats.position.errors import BadPosition
from yams.rules import FACES, Dice, Rules, is_built_in, rules_for
from yams.rules.names import identifier
from yams.rules.options import read_option
from yams.rules.text import is_printable
from yams.scorecard import Scorecard

_OPEN = "-"
_OWN_SHEET = "sheet:"
_MAX_LENGTH = 200_000  # A line carries its sheet, with every name and label.

_DASHES = str.maketrans(dict.fromkeys("–—−", _OPEN))
_NOTE_BEGINS = r" (?:held\b|(?:nominated|directed|kept|seat|served) ?=)"
_LINE = re.compile(
    r"(?P<rules>(?:sheet ?: ?)?+[^ ,]++(?: ?, ?[a-z]\w*(?: ?= ?[^ ,]*)?)*+)[ ,]+"
    rf"(?P<state>.+?)(?:,?(?P<notes>{_NOTE_BEGINS}.*))?",
    re.IGNORECASE,
)
# A box's name may have any character but a space, so only the next note ends a value.
_NOTE = re.compile(rf" (?:(nominated|directed|kept|seat|served) ?= ?)?(.+?)(?={_NOTE_BEGINS}|$)")


def write_line(
    scorecards: Sequence[Scorecard],
    dice: Dice,
    throw: int,
    nominated: str,
    directed: str,
    held: bool,
    kept: Dice | None,
    seat: int | None,
    served: int | None,
) -> str:
    """The line of a `Position` with these fields."""
    boxes = {"nominated": nominated, "directed": directed}
    seats = {"seat": seat, "served": served}
    return " ".join(
        [
            _write_rules(scorecards[0].rules),
            ";".join(map(_write_scorecard, scorecards)),
            _write_dice(dice),
            str(throw),
            *(f"{key}={box}" for key, box in boxes.items() if box),
            *(["held"] if held else []),
            *([] if kept is None else [f"kept={_write_dice(kept)}"]),
            *(f"{key}={at + 1}" for key, at in seats.items() if at is not None),
        ]
    )


def read_line(text: str) -> dict[str, Any]:
    """The fields of the `Position` in a line, or in a link to one."""
    if not isinstance(text, str) or len(text) > _MAX_LENGTH:
        raise _not_a_position(text)
    line = "".join(filter(is_printable, " ".join(_line_in(text).split()))).strip()
    if not (parts := _LINE.fullmatch(line)):
        raise _not_a_position(line)
    rules = _read_rules(parts["rules"].translate(_DASHES).replace(" ", ""))
    cards, turn = _split_state(rules, parts["state"].translate(_DASHES))
    scorecards = tuple(_read_scorecard(rules, card) for card in cards.split(";"))
    dice, throw = _read_turn(rules, turn)
    notes = (_read_note(rules, *note) for note in _NOTE.findall((parts["notes"] or "").lower()))
    return {"scorecards": scorecards, "dice": dice, "throw": throw, **dict(notes)}


def _read_note(rules: Rules, key: str, value: str) -> tuple[str, object]:
    """The field that a note sets, and its value."""
    match key, value:
        case "nominated" | "directed", box:
            return key, _read_box(rules, box)
        case "kept", dice:
            return key, _read_dice(dice.translate(_DASHES))
        case "seat" | "served", number:
            return key, _read_seat(number)
        case _, "held" | "held,":
            return "held", True
    raise _not_a_part(value)


def _line_in(text: str) -> str:
    """The line that a link holds, or else the text itself."""
    key = re.search(r"\bposition=([^&#]*)|\s(?:nominated|directed) ?=", text, re.IGNORECASE)
    if not key or key[1] is None:  # After a note, "position=" is part of a box's name.
        return text
    is_encoded = re.search(r"%20|\+", folded := "".join(key[1].split()))  # E-mail folds long lines.
    return unquote_plus(folded if is_encoded else key[1])


def _write_rules(rules: Rules) -> str:
    if not is_built_in(rules):
        return _OWN_SHEET + pack_sheet(rules)
    options = (f"{name}={choice}".lower() for name, choice in rules.options.items())
    return ",".join([rules.name, *options])


def _read_rules(word: str) -> Rules:
    if word.lower().startswith(_OWN_SHEET):
        return Rules.from_dict(unpack(word[len(_OWN_SHEET) :]))
    name, *options = word.lower().split(",")
    return rules_for(name, dict(map(read_option, options)))


def _split_state(rules: Rules, text: str) -> tuple[str, str]:
    """Split the scorecards from the dice and their throw, at a space or a comma."""
    cards, _, turn = re.sub(r" ?([,/;+*]) ?| (?=!)", r"\1", text).partition(" ")
    commas = (len(rules.boxes) - 1) * len(rules.columns)
    surplus = cards.rpartition(";")[2].split(",", commas + 1)[commas + 1 :]
    if surplus and re.fullmatch(r"-,0|[0-9,]{5,}", surplus[0]):
        return cards.removesuffix(f",{surplus[0]}"), f"{surplus[0]} {turn}".strip()
    return cards, turn


def _write_scorecard(scorecard: Scorecard) -> str:
    columns = (
        ",".join(str(scorecard.points.get(cell, _OPEN)) for cell in cells.values())
        for cells in scorecard.rules.grid.values()
    )
    extra = f"+{scorecard.extra}" if scorecard.extra else ""
    saved = f"*{scorecard.saved_throws}" if scorecard.saved_throws else ""
    return "/".join(columns) + extra + saved + "!" * scorecard.locked


def _read_scorecard(rules: Rules, text: str) -> Scorecard:
    scores, _, saved = text.removesuffix("!").partition("*")
    boxes, _, extra = scores.partition("+")
    columns = [column.split(",") for column in boxes.split("/")]
    if len(columns) != len(rules.columns):
        raise BadPosition(
            "columns on this sheet: {count}, not {given}",
            count=len(rules.columns),
            given=len(columns),
        )
    for column in columns:
        if len(column) != len(rules.boxes):
            raise BadPosition(
                "boxes in a column: {count}, not {given}", count=len(rules.boxes), given=len(column)
            )
    words = zip(rules.cells.values(), (word for column in columns for word in column), strict=True)
    points = {cell: _read_number(word) for cell, word in words if word != _OPEN}
    is_locked = text.endswith("!")
    return Scorecard(
        rules, points, _read_number(extra or "0"), is_locked, _read_number(saved or "0")
    )


def _read_box(rules: Rules, text: str) -> str:
    """The name of the box that `text` means, whatever its letter case, spaces and commas."""

    def letters(name: str) -> str:
        return re.sub("[_,]", "", name).casefold()

    name = identifier(text)
    alike = [box.name for box in rules.boxes if letters(box.name) == letters(name)]
    return alike[0] if len(alike) == 1 else name


def _read_turn(rules: Rules, text: str) -> tuple[Dice, int]:
    """The dice, together or apart, and their throw."""
    words = text.split() if text.count(" ") == 1 else text.replace(",", " ").split()
    if stray := next((word for word in words if word[:2].isalpha()), None):
        raise _not_a_part(stray)
    if len(words) in (2, rules.dice + 1):
        return _read_dice("".join(words[:-1])), _read_number(words[-1])
    dice = _read_dice("".join(words))
    return dice, int(bool(dice))


def _write_dice(dice: Dice) -> str:
    return "".join(map(str, dice)) or _OPEN


def _read_dice(text: str) -> Dice:
    faces = {str(face): face for face in FACES}
    if (digits := re.sub("[ ,]", "", text)) == _OPEN:
        return ()
    for digit in digits:
        if digit not in faces:
            raise BadPosition("a die shows 1 to 6, not {face}", face=quoted(digit))
    return tuple(map(faces.__getitem__, digits))


def _read_number(word: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", word):
        raise BadPosition("{text} is not a number", text=quoted(word))
    return int(word)


def _read_seat(word: str) -> int:
    return _read_number(word.removesuffix(",")) - 1


def _not_a_part(text: str) -> BadPosition:
    return BadPosition("{text} is not a part of a position", text=quoted(text))


def _not_a_position(text: object) -> BadPosition:
    return BadPosition(
        "{text} is not a position; one reads like {example}",
        text=quoted(text),
        example="yams 3,6,9,-,-,18,-,0,25,30,-,-,22 14456 2",
    )
