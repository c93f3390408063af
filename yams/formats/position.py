"""A position as one line of text: the rules, the scorecards, the dice and the throw.

>>> game = Position.parse("yams 3,6,9,-,-,18,-,0,25,30,-,-,22 14456 2").game()
>>> game.turn.number, game.total(0)
(9, 113)
>>> print(Position.of(game.play("score fours")))
yams 3,6,9,8,-,18,-,0,25,30,-,-,22 - 0

See docs/formats.md.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import quote, unquote_plus

from yams.errors import IllegalMove, Refusal, quoted
from yams.formats.packing import pack_sheet, unpack
from yams.game import Game
from yams.order import IN_TURNS
from yams.rules import FACES, Access, Cell, Dice, Rules, is_built_in, rules_for
from yams.rules.names import identifier
from yams.rules.options import read_option
from yams.rules.text import is_printable
from yams.scorecard import Entry, Scorecard
from yams.turn import Reroll, Turn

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


class BadPosition(Refusal):
    """A line that is not a position, or a position that no game can reach."""


@dataclass(frozen=True)
class Position:
    """A position as it is described, which may be impossible. `game` checks it."""

    scorecards: tuple[Scorecard, ...]  # In the order of play, which tells whose turn it is.
    dice: Dice = ()
    throw: int = 0
    nominated: str = ""  # The name of the box.
    directed: str = ""  # The name of the box that the previous player wrote by nomination.
    held: bool = False  # Dice were kept for the last throw, on a sheet where that matters.
    kept: Dice | None = None  # Between a keep and its throw.
    seat: int | None = None  # Who is to play, on a score pad that is not written in turns.
    served: int | None = None  # Who has ended the game with a served win.

    @property
    def rules(self) -> Rules:
        return self.scorecards[0].rules

    @classmethod
    def of(cls, game: Game) -> Self:
        turn, seats = game.turn, seats_in_position(game)
        scorecards = tuple(game.scorecards[seat] for seat in seats)
        seat = None if game.over else seats.index(game.seat)
        position = cls(
            scorecards,
            turn.dice,
            turn.throw,
            nominated=turn.nominated.box.name if turn.nominated else "",
            directed=turn.directed.box.name if turn.directed else "",
            held=not turn.all_thrown and game.rules.all_thrown_matters,
            kept=turn.kept,
            served=None if game.served is None else seats.index(game.served),
        )
        return position if seat is None or position._implies(seat) else replace(position, seat=seat)

    def _implies(self, seat: int) -> bool:
        """Whether plain turns would lead to a turn of this seat, with its direction."""
        is_next = _are_in_turns(self.scorecards) and IN_TURNS.next_seat(self.scorecards) == seat
        return is_next and (not self.directed or self._is_called_by(seat - 1))

    def _is_called_by(self, seat: int) -> bool:
        return self._cell(Access.NOMINATION, self.directed) in self.scorecards[seat].points

    # As text

    def __str__(self) -> str:
        notes = {"nominated": self.nominated, "directed": self.directed}
        seats = {"seat": self.seat, "served": self.served}
        return " ".join(
            [
                _write_rules(self.rules),
                ";".join(map(_write_scorecard, self.scorecards)),
                _write_dice(self.dice),
                str(self.throw),
                *(f"{key}={box}" for key, box in notes.items() if box),
                *(["held"] if self.held else []),
                *([] if self.kept is None else [f"kept={_write_dice(self.kept)}"]),
                *(f"{key}={seat + 1}" for key, seat in seats.items() if seat is not None),
            ]
        )

    def link(self, page: str) -> str:
        """A link to the URL `page` that opens this position."""
        return f"{page}?position={quote(str(self), safe=',/:')}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position's line, or a link to one. Without a throw, dice are the first."""
        if not isinstance(text, str) or len(text) > _MAX_LENGTH:
            raise _not_a_position(text)
        line = "".join(filter(is_printable, " ".join(_line_in(text).split()))).strip()
        if not (parts := _LINE.fullmatch(line)):
            raise _not_a_position(line)
        rules = _read_rules(parts["rules"].translate(_DASHES).replace(" ", ""))
        cards, turn = _split_state(rules, parts["state"].translate(_DASHES))
        position = cls(
            tuple(_read_scorecard(rules, card) for card in cards.split(";")),
            *_read_turn(rules, turn),
        )
        for key, value in _NOTE.findall((parts["notes"] or "").lower()):
            position = position._with_note(key, value)
        return position

    def _with_note(self, key: str, value: str) -> Self:
        match key, value:
            case "nominated", box:
                return replace(self, nominated=_read_box(self.rules, box))
            case "directed", box:
                return replace(self, directed=_read_box(self.rules, box))
            case "kept", dice:
                return replace(self, kept=_read_dice(dice.translate(_DASHES)))
            case "seat", number:
                return replace(self, seat=_read_seat(number))
            case "served", number:
                return replace(self, served=_read_seat(number))
            case _, "held" | "held,":
                return replace(self, held=True)
        raise _not_a_part(value)

    # As a game

    def game(self, players: Sequence[str] = ()) -> Game:
        """The game in this position. If no game can reach it, `BadPosition` says why."""
        names = players or [f"Player {number}" for number in range(1, len(self.scorecards) + 1)]
        game = Game.new(self.rules, names)
        if len(names) != len(self.scorecards):
            raise BadPosition("there must be a name for each sheet")
        try:
            for scorecard in self.scorecards:
                _check_scorecard(scorecard)
                if scorecard.locked and len(names) == 1 and not self.rules.missed_nomination_locks:
                    raise BadPosition("a sheet cannot be locked in this game")
            if self.served is not None:
                return self._won(replace(game, scorecards=self.scorecards), self.served)
            seat = self._seat_to_play()
            return replace(game, scorecards=self.scorecards, seat=seat, turn=self._turn(seat))
        except IllegalMove as why:
            raise BadPosition(why.template, **why.values) from None

    def _won(self, game: Game, seat: int) -> Game:
        """The game that this seat has ended with a served win."""
        if seat not in range(len(self.scorecards)):
            raise BadPosition("there is no seat {seat}", seat=seat + 1)
        scorecard = self.scorecards[seat]
        if not any(game.is_served_win(cell, it, 1) for cell, it in scorecard.points.items()):
            raise BadPosition("seat {seat} has nothing that wins when served", seat=seat + 1)
        if self != type(self)(self.scorecards, served=seat):
            raise BadPosition("the game is over")
        return replace(game, seat=seat, turn=Turn(scorecard, ()), served=seat)

    def _seat_to_play(self) -> int:
        """The seat that is noted, or else the first of those that have played the fewest turns."""
        scorecards, seat = self.scorecards, self.seat
        if seat is None:
            if not _are_in_turns(scorecards):
                raise BadPosition(
                    "players take turns, so they cannot have written {counts} boxes",
                    counts=", ".join(map(str, _boxes_written(scorecards))),
                )
            return IN_TURNS.next_seat(scorecards) or 0
        if seat not in range(len(scorecards)):
            raise BadPosition("there is no seat {seat}", seat=seat + 1)
        if scorecards[seat].finished:
            note = f"seat={seat + 1}"
            raise BadPosition("{player} has no turn left", player=note)
        return seat

    def _turn(self, seat: int) -> Turn:
        if bool(self.dice) != bool(self.throw):
            raise BadPosition("dice and their throw are given together")
        if (scorecard := self.scorecards[seat]).finished:
            if self.dice:
                raise BadPosition("the game is over")
            return Turn(scorecard, ())
        called = self.directed and self._cell(Access.NOMINATION, self.directed)
        order = IN_TURNS.calling(seat, called.box if called else None)
        turn = order.begin_turn(self.scorecards, seat)
        if called and not (turn.directed and (self.seat == seat or self._is_called_by(seat - 1))):
            raise BadPosition("this turn cannot be directed to {cell}", cell=called)
        if self.dice:
            turn = turn.roll(self.dice)
        if self.nominated:
            turn = turn.nominate(self._cell(Access.NOMINATION, self.nominated))
        if self.throw > turn.throws:
            raise BadPosition("this turn has no throw {throw}", throw=self.throw)
        if self.throw > 1:
            turn = replace(_keep(turn, ()), kept=None, throw=self.throw, all_thrown=not self.held)
        return turn if self.kept is None else _keep(turn, self.kept)

    def _cell(self, access: Access, name: str) -> Cell:
        column = self.rules.column_with(access)
        if not column:
            raise BadPosition("nothing is nominated in this game")
        for box, cell in self.rules.grid[column].items():
            if box.name == name:
                return cell
        raise BadPosition("this sheet has no box {name}", name=quoted(name))


def seats_in_position(game: Game) -> list[int]:
    """The seats whose scorecards a position has: no absent ones, unless too few would remain."""
    everyone = list(range(len(game.players)))
    present = [seat for seat in everyone if seat not in game.absent]
    return present if len(present) >= game.rules.min_players else everyone


def _keep(turn: Turn, dice: Dice) -> Turn:
    if turn.dice and turn.reroll is Reroll.LOCKS:
        raise BadPosition("nominate a box first: a reroll would leave none to write")
    return turn.keep(dice)


def _boxes_written(scorecards: Sequence[Scorecard]) -> list[int]:
    return [len(scorecard.points) for scorecard in scorecards if not scorecard.locked]


def _are_in_turns(scorecards: Sequence[Scorecard]) -> bool:
    counts = _boxes_written(scorecards)
    return counts == sorted(counts, reverse=True) and (not counts or counts[0] - counts[-1] <= 1)


def _check_scorecard(wanted: Scorecard) -> None:
    """Refuse a scorecard whose points no order of turns could have written."""
    rules = wanted.rules
    _check_in_order(wanted)
    _check_saved_throws(wanted)
    is_last_short = rules.last_turn_throws < rules.throws and not rules.saved_throws
    if len(wanted.points) == len(rules.cells) and is_last_short:
        _check_last_turn(wanted)
    earns = rules.yams_box and wanted.points.get(rules.cells[rules.yams_box.name])
    bonus = rules.later_yams_bonus if earns else 0
    if wanted.extra not in (bonus * count for count in range(len(wanted.points) or 1)):
        raise BadPosition("this sheet cannot have {points} for later Yams", points=wanted.extra)


def _check_saved_throws(wanted: Scorecard) -> None:
    """Refuse more saved throws than stopping at every first throw would have left."""
    rules, turns = wanted.rules, len(wanted.points)
    last = rules.last_turn_throws if turns == len(rules.cells) else rules.throws
    most = (rules.throws - 1) * (turns - 1) + last - 1 if rules.saved_throws else 0
    if not 0 <= wanted.saved_throws <= most:
        raise BadPosition("saved throws on this sheet cannot be {count}", count=wanted.saved_throws)


def _check_in_order(wanted: Scorecard) -> None:
    """Write the points again, each as soon as the rules allow, and refuse any left over.

    This need not be the order of play, so no turn is held to fewer throws than it could have had.
    """
    rules, left = wanted.rules, dict(wanted.points)
    if rules.saved_throws:
        scorecard = Scorecard(rules, saved_throws=rules.most_throws)
    else:
        scorecard = Scorecard(replace(rules, last_turn_throws=rules.most_throws))
    while left:
        due = [cell for cell in scorecard.due if cell in left]
        due.sort(key=lambda cell: cell.box is rules.yams_box)  # A joker can rule out a 0.
        cell = next((cell for cell in due if _can_hold(scorecard, cell, left[cell])), None)
        if cell is None:  # Then this refuses, and says why.
            cell = next(iter(due or left))
            Turn(scorecard, tuple(due[:1])).as_written(cell, Entry(left[cell]))
        scorecard = scorecard.write(cell, Entry(left.pop(cell)))


def _check_last_turn(full: Scorecard) -> None:
    """Refuse a full scorecard if its last turn could have written none of the final cells."""
    rules = full.rules
    ends = [run[-1] for column in rules.stages[-1] for run in rules.runs[column] if run]
    for cell in ends:
        others = {other: points for other, points in full.points.items() if other is not cell}
        if _can_hold(Scorecard(rules, others), cell, full.points[cell]):
            return
    raise BadPosition("{cell} cannot hold {points}", cell=ends[-1], points=full.points[ends[-1]])


def _can_hold(scorecard: Scorecard, cell: Cell, points: int) -> bool:
    return any(entry.points == points for entry in Turn(scorecard, (cell,)).possible_entries(cell))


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
