"""Games on separate phones, for the browser: rooms with real keys, and taking turns by touch."""

import json

from nostr_sdk import Keys
from playwright.sync_api import expect

from app.storage.store import LAST, ROOM
from e2e.playing import ROLL, faces
from yams.rules import GAMES
from yams.together import inbox, lobby, stored

NOW = "2027-01-15T09:00:00+01:00"
PLAYABLE = "[data-cell][data-playable]"


class PublicKeys:
    """The one part of `Crypto` that making a room needs."""

    def public_key(self, secret):
        return Keys.parse(secret).public_key().to_hex()


def begun(*relays, rules=GAMES["yams"], in_turns=True):
    """The rooms of Ana and Bo at the start. No relay has heard of them, nor Ana of Bo's moves."""
    keys, urls = PublicKeys(), tuple(relay.url for relay in relays)
    ana = lobby.host(keys, rules, urls, "Ana", NOW).arranging(in_turns=in_turns)
    bo = lobby.join(lobby.visit(keys, ana.invitation, NOW), "Bo")
    ana = inbox.taken(ana, bo.me, bo.post).starting()
    return ana, inbox.taken(bo, ana.me, ana.post)


def saved_room(room):
    """A script that makes this room the game last played, once, before the page starts."""
    return saved_room_data(stored.to_data(room))


def saved_room_data(data):
    texts = {ROOM + data["room"]: json.dumps(data), LAST: data["room"]}
    return f"""if (location.protocol !== "about:" && !localStorage.prepared)
        Object.assign(localStorage, {json.dumps(texts)}, {{ prepared: 1 }})"""


def room_of(page):
    text = page.evaluate("([room, last]) => localStorage[room + localStorage[last]]", [ROOM, LAST])
    return stored.from_data(json.loads(text))


def invitation(page):
    return page.get_attribute("[data-invite]", "data-invite")


def take_turn(hand):
    """Wait for the turn, throw, and write the first box that is open."""
    page = hand.page
    expect(page.locator(ROLL)).to_be_enabled()
    hand.roll()
    hand.cell(page.get_attribute(PLAYABLE, "data-cell"))
    assert not page.locator(PLAYABLE).count()


def assert_watches(watcher, player):
    """The watcher comes to see the player's dice."""
    shown = (
        "(dice) => [...document.querySelectorAll('[data-die]')].map(it => it.dataset.face) == dice"
    )
    watcher.wait_for_function(shown, arg=",".join(map(str, faces(player))))
