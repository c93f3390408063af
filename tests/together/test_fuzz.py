"""Whatever a seat signs, and whatever a stored room holds, no phone raises any other error."""

import json
from contextlib import suppress
from copy import deepcopy

from tests.together.phones import (
    CRYPTO,
    NOW,
    codec_of,
    guest_of,
    heard,
    hosted,
    played_out,
    started,
    told,
    turn_played,
)
from yams.errors import Refusal
from yams.together import lobby, messages, rematch, stored


def spoilt(data, keys):
    """The data with each of its values, at any depth, replaced by each of some odd ones."""
    odd = [None, -1, 2**70, "", "0" * 9, keys[0], [], [-5], keys[:1], keys[::-1], True]
    odd += [dict.fromkeys(keys, it) for it in (-1, 99, "", "0\0")]
    for place in data if isinstance(data, dict) else range(len(data)):
        inner = spoilt(data[place], keys) if isinstance(data[place], dict | list) else ()
        for value in (*odd, *inner):
            copy = deepcopy(data)
            copy[place] = value
            yield copy


def use(room):
    """Do with a room all that the page may."""
    assert room.match.game.players
    assert room.has_unsent_turn in (True, False)
    assert set(room.news) <= set(room.keys)
    assert not room.setup or room.invitation.host in room.keys
    lobby.resigning(room.starting("Player"))
    if rematch.players(room):
        with suppress(Refusal):
            rematch.taken_up(CRYPTO, room, NOW)


def pairs():
    """A sender and a receiver: in the lobby either way, in a game, and after it."""
    host = hosted()
    guest = guest_of(host, "Bo")
    yield from ((told(host, guest), told(guest, host)), (guest, host))
    ana, bo = started()
    yield turn_played(ana), bo
    ana, bo = played_out([ana, bo])
    yield rematch.taken_up(CRYPTO, ana, NOW)[0], bo


def test_any_value_under_any_key_of_a_post():
    for sender, receiver in pairs():
        blank = dict.fromkeys(messages.Post.__dataclass_fields__)
        data = blank | messages.to_data(sender.post) | {"presence": "here", "serial": 999}
        for post in spoilt(data, [sender.me, receiver.me]):
            use(heard(receiver, codec_of(sender).seal(json.dumps(post), 0)))


def test_any_value_under_any_key_of_a_stored_room():
    for sender, receiver in list(pairs())[:3]:
        for data in spoilt(stored.to_data(told(receiver, sender)), [sender.me, receiver.me]):
            try:
                room = stored.from_data(data)
            except ValueError:
                continue
            use(room)
