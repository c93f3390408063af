"""Links that carry an invitation, or one seat's moves. Both are wholly in the fragment."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from yams.errors import BadRecord, NewerFormat
from yams.formats.links import MAX_LENGTH
from yams.formats.packing import changed, cut_off, pack, unpack_with_head
from yams.record import Fields
from yams.together.events import Event
from yams.together.invitation import Invitation

MARK = "together=1"  # The whole query, by which a link that is cut before its fragment is known.
VERSION = 2
SCANNABLE = 367  # Bytes in a QR code of version 12. A denser one cannot be read off a phone.


class Moves(NamedTuple):
    """A seat's events, for the phones that are in this room. It holds no key."""

    room_id: str
    events: tuple[Event, ...]


def invitation_link(page: str, invitation: Invitation) -> str:
    """The link to the URL `page`. It leaves out the names if only they make it too long to scan."""
    link, nameless = (_link(page, it) for it in (invitation, replace(invitation, names=())))
    return nameless if can_be_scanned(nameless) and not can_be_scanned(link) else link


def _link(page: str, invitation: Invitation) -> str:
    data = invitation.to_data()
    keys = bytes.fromhex(data.pop("key") + data.pop("host"))
    return f"{page}?{MARK}#join={VERSION}.{pack(data, head=keys)}"


def can_be_scanned(link: str) -> bool:
    return len(link.encode()) <= SCANNABLE


def moves_link(page: str, room_id: str, events: Iterable[Event]) -> str:
    data = {"room": room_id, "events": [event.to_data() for event in events]}
    return f"{page}?{MARK}#moves={VERSION}.{pack(data)}"


def is_together_link(link: str) -> bool:
    return bool(re.search(rf"\?{MARK}\b|#(join|moves)=[0-9]", link))


def read_together_link(link: str) -> Invitation | Moves:
    """Read a link, even one that is folded, or pasted with the words around it."""
    if len(link) > MAX_LENGTH:
        raise BadRecord("the link is longer than {limit} characters", limit=MAX_LENGTH)
    text = "".join(link.split())
    if not is_together_link(text):
        raise BadRecord("this is neither an invitation nor a friend's moves")
    if not (found := re.search(r"#(join|moves)=([0-9]{1,9})\.([A-Za-z0-9_-]+)", text)):
        raise cut_off()
    if int(found[2]) > VERSION:
        raise NewerFormat("the link comes from a newer Yams: update Yams to open it")
    has_keys = found[1] == "join" and int(found[2]) > 1
    keys, data = unpack_with_head(found[3], 64 if has_keys else 0)
    try:
        fields = Fields(data)
        if found[1] == "moves":
            events = map(Event.from_data, fields.many("events", dict))
            return Moves(fields.one("room", str, ""), tuple(events))
        if keys and isinstance(data, dict):
            data |= {"key": keys[:32].hex(), "host": keys[32:].hex()}
        return Invitation.from_data(data)
    except ValueError:
        raise changed() from None
