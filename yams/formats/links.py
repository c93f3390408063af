"""Links to seeded games and to sheets, and challenge links with a whole game. See docs/formats.md.

>>> read_link("https://example.org/yams/?rules=Yamb&seed=caf%C3%A9", "Bo").seed
'café'
"""

import json
import re
from binascii import crc32
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qs, urlencode

from yams.dice import new_seed
from yams.errors import BadRecord, BadSheet, NewerFormat, Refusal, quoted
from yams.formats.packing import changed, cut_off, from_base64, pack_sheet, to_base64, unpack
from yams.match import Match, places_of
from yams.moves import Keep, Leave, Move, Nominate, Score, parse_move
from yams.record import NamedRules, Record
from yams.rules import Access, Rules

KEY = "challenge="
_MARK = "c"  # A challenge's first parameter, by which one that is cut before its fragment is known.
VERSION = 1
MAX_LENGTH = 20_000  # The longest game makes a link of under 4,000 characters.
# A decision is one byte: SCORE + a cell, NOMINATE + a box, or below SCORE a bit for each die kept.
SCORE, NOMINATE = 64, 192
_FAR = 255  # Each of these before a score adds `_NEAR` to its cell.
_NEAR = NOMINATE - SCORE


def can_challenge(match: Match) -> bool:
    """Whether a match can be sent as a challenge.

    It must be seeded, and finished without a served win. The friend gets the first seat's dice, so
    a person must have played that seat, and no other player may have directed it.
    """
    record, game = match.record, match.game
    return (
        game.over
        and record.seed is not None
        and not record.level(0)
        and game.served is None
        and not (game.players[1:] and game.rules.column_with(Access.DIRECTION))
        and not _first_seat_left(match)
        and _is_dealt_by_its_seed(match)
    )


def _first_seat_left(match: Match) -> bool:
    played = zip(match.positions, match.record.moves, strict=False)
    return any(game.seat == 0 and move == str(Leave()) for game, move in played)


def _is_dealt_by_its_seed(match: Match) -> bool:
    """Whether the first seat's throws are the seed's. In an edited record they may not be."""
    for index, (before, after) in enumerate(pairwise(match.positions)):
        if before.seat == 0 and before.turn.awaits_roll:
            dealt = match.rewound(index).roll().game.turn.dice
            if sorted(dealt) != sorted(after.turn.dice):
                return False
    return True


def challenge_link(page: str, match: Match, name: str) -> str:
    """A link to the URL `page` that gives the first seat's dice, and how they were played."""
    return PackedGame.of(match).link(page, name)


class PackedGame(NamedTuple):
    """A challenge without the sender's name, packed once so that its links need no replay."""

    record: Record
    decisions: bytes
    rivals: list[dict[str, object]]  # The games that it answers.

    @classmethod
    def of(cls, match: Match) -> Self:
        rivals = [
            _rival_notes(rival)
            for rival in map(Match.of, match.record.rivals)
            if rival.record.seed == match.record.seed and can_challenge(rival)
        ]
        return cls(match.record, bytes(_decisions(match)), rivals)

    def link(self, page: str, name: str) -> str:
        """The link to the URL `page`, with as many of the rivals as fit."""
        record, named = self.record, NamedRules.of(self.record.rules)
        notes = _notes(record, name, options=named.options, rivals=self.rivals)
        head = json.dumps(notes, separators=(",", ":")).encode()
        payload = to_base64(head + b"\n" + self.decisions)
        body = f"{VERSION}.{payload}"
        rules = {"rules": named.game} if named.game else {"sheet": pack_sheet(record.rules)}
        query = urlencode({_MARK: 1, **rules, "seed": record.seed})
        link = f"{page}?{query}#{KEY}{body}.{_checksum(named.game, record.seed or '', body)}"
        if len(link) > MAX_LENGTH and self.rivals:
            return self._replace(rivals=self.rivals[:-1]).link(page, name)
        return link


def _notes(record: Record, name: str, **more: object) -> dict[str, object]:
    notes = {"name": name, **more, "helped": record.helped, "seen": record.seen}
    return {key: note for key, note in notes.items() if note}


def _rival_notes(rival: Match) -> dict[str, object]:
    decisions = to_base64(bytes(_decisions(rival)))
    return _notes(rival.record, rival.record.players[0], decisions=decisions)


def sheet_link(page: str, rules: Rules) -> str:
    """A link to the URL `page` that carries a sheet, and deals a new game on it."""
    return f"{page}?sheet={pack_sheet(rules)}"


def read_link(link: str, player: str) -> Record:
    """The game that a link offers to `player`, with the games in a challenge as its rivals."""
    if not isinstance(link, str):
        raise BadRecord("a link is text, not {value}", value=quoted(link))
    if len(link) > MAX_LENGTH:
        raise BadRecord("the link is longer than {limit} characters", limit=MAX_LENGTH)
    address, _, fragment = "".join(link.split()).partition("#")  # E-mail folds long lines.
    search = address.partition("?")[2].replace("&amp;", "&")
    query = parse_qs(search)
    has_challenge = re.match(KEY + "[0-9]", fragment)  # Apps may add a fragment of their own.
    if not has_challenge and (search in (_MARK, f"{_MARK}=") or query.get(_MARK) == ["1"]):
        raise cut_off()
    if "sheet" in query:
        setup = _game_on(unpack(query["sheet"][0]), player)
    elif "seed" in query:
        setup = {"rules": query.get("rules", ["yams"])[0], "players": [player]}
    else:
        raise BadRecord("this is not a link to a game: it has no seed")
    seed = query["seed"][0] if "seed" in query else new_seed()
    offer = Record.from_data({**setup, "seed": seed, "moves": []})
    if not has_challenge:
        return offer
    rivals = _read_challenge(fragment, offer, "" if "sheet" in query else offer.rules.name)
    return replace(offer, rules=rivals[0].rules).with_rivals(*rivals)


def _game_on(sheet: object, player: str) -> dict[str, object]:
    """A game alone or, on a sheet that needs two players, against the computer."""
    try:
        is_solo = Rules.from_dict(sheet).min_players == 1
    except BadSheet as why:
        raise BadRecord("its sheet: {why}", why=why) from None
    if is_solo:
        return {"sheet": sheet, "players": [player]}
    return {"sheet": sheet, "players": [player, "Yams"], "levels": [None, "casual"]}


def _read_challenge(fragment: str, offer: Record, game: str) -> list[Record]:
    version = re.match(KEY + r"([0-9]{1,9})\.", fragment)
    if version and int(version[1]) > VERSION:
        raise NewerFormat("the link comes from a newer Yams: update Yams to open it")
    whole = re.match(KEY + r"([^.]*\.([^.]*))\.([0-9a-f]{8})", fragment)
    if not whole:
        raise cut_off()
    body, payload, checksum = whole.groups()
    if checksum != _checksum(game, offer.seed or "", body):
        raise changed()
    try:
        return _unpack(payload, offer)
    except Refusal as why:
        raise BadRecord("the game in the link cannot be played: {why}", why=why) from None
    except (ValueError, TypeError, LookupError, RecursionError):
        raise BadRecord("the link holds no game: {text}", text=quoted(payload)) from None


def _unpack(payload: str, offer: Record) -> list[Record]:
    """The sender's game, and then those that it answers."""
    head, _, decisions = from_base64(payload).partition(b"\n")
    notes = {"options": None, "rivals": []} | json.loads(head.decode())
    setup = offer.to_data() | {"options": notes["options"]}
    answered = (_game(setup, rival, from_base64(rival["decisions"])) for rival in notes["rivals"])
    return [_game(setup, notes, decisions), *answered]


def _game(setup: dict[str, Any], notes: dict[str, Any], decisions: bytes) -> Record:
    marks = {key: notes.get(key) for key in ("helped", "seen")}
    match = Match.of(Record.from_data(setup | marks | {"players": [notes.get("name", "")]}))
    for decision in re.findall(rb"(?s)\xff*.", decisions):
        if match.game.turn.awaits_roll:
            match = match.roll()
        match = match.play(_move(decision, match))
    if not match.game.over:
        raise BadRecord("it is not finished")
    return replace(match.record, held=frozenset())


def _decisions(match: Match) -> Iterator[int]:
    """A byte for each of the first seat's decisions. The seed gives the throws."""
    rules = match.game.rules
    for game, move in zip(match.positions, match.record.moves, strict=False):
        match parse_move(move) if game.seat == 0 else None:
            case Keep(dice):
                yield sum(1 << place for place in places_of(dice, tuple(sorted(game.turn.dice))))
            case Score(cell):
                far, place = divmod(list(rules.cells).index(cell), _NEAR)
                yield from [*[_FAR] * far, SCORE + place]
            case Nominate(name):
                yield NOMINATE + [box.name for box in rules.boxes].index(name)


def _move(decision: bytes, match: Match) -> Move:
    rules, (*far, byte) = match.game.rules, decision
    if byte >= NOMINATE:
        return Nominate(rules.boxes[byte - NOMINATE].name)
    if byte >= SCORE:
        return Score(list(rules.cells)[len(far) * _NEAR + byte - SCORE])
    dice = sorted(match.game.turn.dice)
    return Keep(tuple(face for place, face in enumerate(dice) if byte >> place & 1))


def _checksum(rules: str, seed: str, body: str) -> str:
    text = f"{rules} {seed} {body}"
    return f"{crc32(text.encode(errors='replace')):08x}"
