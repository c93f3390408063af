"""Games between separate browser profiles, through real relays on loopback."""

import json
import re
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

from e2e.browsing import audit, run_python, wait_until_ready
from e2e.friends import (
    PLAYABLE,
    assert_watches,
    begun,
    invitation,
    room_of,
    saved_room,
    saved_room_data,
    take_turn,
)
from e2e.playing import (
    ROLL,
    Mouse,
    Thumb,
    action,
    clock_at,
    faces,
    from_menu,
    on_record,
    reload,
    to,
)
from yams.rules import rules_for
from yams.together import messages
from yams.together.links import read_together_link

FORMATS = Path(__file__).parents[1] / "tests/formats"
NOTE_EVENTS = """{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        if (text.startsWith('["EVENT"')) window.sent = { socket: this, text };
        send.call(this, text);
    };
}"""
USE_UP_THE_LIMIT = """() => new Promise((resolve) => {
    const { socket, text } = sent;
    socket.addEventListener("message", ({ data }) => data.includes("rate-limited") && resolve());
    for (let count = 0; count < 99; count++) socket.send(text);
})"""
HELD = '[data-die][aria-pressed="true"]'


def assert_equal_records(*pages):
    for page in pages:
        expect(page.locator("html[data-over]")).to_be_attached()
    first, *others = (replace(on_record(page), started="") for page in pages)
    assert first.replay().over
    assert others == [first] * len(others)


def test_a_whole_game_from_the_invitation_to_the_rematch(phone, desktop, relay):
    relays = relay("nostr-relay"), relay("nostr-sdk")
    ana = phone("?rules=yams&invite=1&" + "&".join(f"relay={it.url}" for it in relays))
    thumb = Thumb(ana)
    expect(action(ana, "start")).to_be_disabled()
    ana.fill('[name="name"]', "Anastasia")
    expect(ana.locator(".qr-code img")).to_be_visible()
    bo = desktop(url=invitation(ana))
    expect(bo.locator(".people")).to_contain_text("Anastasia")
    audit(bo)
    action(bo, "join").dblclick()
    expect(action(ana, "start")).to_be_enabled()
    audit(ana)
    thumb.tap(action(ana, "start"))
    thumb.tap_again(200)
    expect(bo.locator(".headline")).to_have_text("Anastasia is playing")

    thumb.roll()
    thumb.hold(2)
    assert_watches(bo, ana)
    expect(bo.locator(HELD)).to_have_attribute("data-die", "2")
    audit(bo)
    thumb.cell("chance")
    hands = [Mouse(bo), thumb] * 13
    for hand in hands[:11]:
        take_turn(hand)
    heard = [event for it in relays for event in it.events()]
    assert {event["pubkey"] for event in heard} == set(room_of(ana).keys)
    plain = ("Anastasia", "Player", '"yams', "steps", room_of(ana).invitation.key)
    assert not [text for text in plain if text in json.dumps(heard)]

    relays[1].stop()
    for hand in hands[11:-1]:
        take_turn(hand)
    assert_equal_records(ana, bo)

    thumb.press(to("rematch"))
    expect(bo.locator(".note").first).to_have_text("Anastasia wants a rematch.")
    action(bo, "rematch").click()
    take_turn(hands[0])
    expect(ana.locator(".headline")).to_have_text("Your turn")
    expect(ana).to_have_title("Your turn · Yams")
    expect(bo).to_have_title("Yams")
    assert not set(room_of(ana).keys) & {event["pubkey"] for event in heard}


def test_a_whole_game_at_once_under_a_rate_limit_with_a_reload(phone, relay):
    limiting = relay("nostr-sdk")
    rooms = begun(limiting, in_turns=False)
    ana, bo = (phone(script=f"{saved_room(room)}; {NOTE_EVENTS}") for room in rooms)
    bo.wait_for_function("() => window.sent")
    bo.evaluate(USE_UP_THE_LIMIT)
    hands = Thumb(ana), Thumb(bo)
    for _ in range(13):
        take_turn(hands[1])
    expect(ana.locator(".player b").last).to_have_text(str(room_of(bo).match.game.total(1)))
    expect(bo.locator(".headline")).to_have_text("Ana is playing")
    for turn in range(13):
        take_turn(hands[0])
        if turn == 3:
            reload(ana)
    assert_equal_records(ana, bo)


def test_a_directed_turn_outlasts_a_wrong_clock_a_kill_a_wipe_and_two_tabs(phone, relay, tmp_path):
    strict = relay("nostr-relay")
    rooms = begun(strict, rules=rules_for("yamb-classic", {"directed": True}))
    script = f"{saved_room(rooms[0])}; {clock_at('2099-01-01T00:00:00Z')}"
    ana = phone(profile=tmp_path, script=script)
    action(ana, "roll").click()
    for _ in range(2):
        ana.dispatch_event('[data-cell="nominated/kare"]', "click")
    expect(action(ana, "players")).to_have_text("Sent")
    moves = room_of(ana).match.record.moves
    ana.evaluate("() => { localStorage.clear(); localStorage.prepared = 1 }")  # As a kill may.
    ana.context.close()

    bo = phone(script=saved_room(rooms[1]))
    expect(bo.locator(".detail")).to_contain_text("This turn is directed to")
    twin = bo.context.new_page()
    twin.goto(bo.url)
    wait_until_ready(twin)
    strict.stop()
    expect(bo.locator(".note")).to_contain_text("No relay is in reach.")
    action(bo, "roll").click()
    expect(twin.locator(PLAYABLE)).to_have_attribute("data-cell", "directed/kare")
    twin.dispatch_event(PLAYABLE, "click")
    expect(action(bo, "players")).to_have_text("Not sent")
    twin.close()
    strict.start()
    expect(action(bo, "players")).to_have_text("Sent")
    bo.context.close()

    ana = phone(profile=tmp_path)
    assert room_of(ana).match.record.moves[: len(moves)] == moves
    from_menu(ana, "games")
    expect(ana.locator(".rooms [data-called]")).to_have_text("Your turn")
    audit(ana)


def test_foreign_and_illegal_events_and_a_tunnel_lose_nothing(phone, relay):
    only = relay("nostr-sdk")
    ana, bo = (phone(script=saved_room(room)) for room in begun(only))
    expect(bo.locator(".headline")).to_have_text("Ana is playing")
    room = room_of(ana)
    make_events = f"""
        import json, time
        from app.browser.assets import Assets
        from yams.together.events import Codec
        crypto, now = (await Assets().network()).crypto, int(time.time()) + 60
        key = "{room.invitation.key}"
        own, other = Codec(crypto, key, "{room.secret}"), Codec(crypto, key, "01" * 32)
        seat = {messages.to_data(room.post)} | {{"presence": "here", "link": "{room.chain[2]}"}}
        post = lambda steps: json.dumps(seat | {{"steps": steps}})
        events = [
            other.seal(post("0"), now),
            own.seal(post("0000"), now),
            own.seal(post("0") + " " * 20000, now + 1),
        ]
        json.dumps([it.to_data() for it in events])
    """
    ignored = json.loads(run_python(ana, make_events))
    assert all(map(only.publish, ignored))
    with only.silent():
        take_turn(Thumb(ana))
        expect(action(ana, "players")).to_have_text(re.compile("Sending|Not sent"))
        assert room_of(bo).match.record.moves == ()
    expect(bo.locator(ROLL)).to_be_enabled()
    assert room_of(bo).match.record.moves == room_of(ana).match.record.moves


def test_with_no_relay_two_guests_ask_for_the_last_seat_by_link(phone, desktop, relay, single_file):
    down = relay()
    down.stop()
    ana = phone(f"?rules=yams&invite=1&relay={down.url}")
    ana.select_option('[name="seats"]', "2")
    link = invitation(ana)
    bo, cy = desktop(url=single_file + link[link.index("?") :]), phone(url=link)

    def send(sender, *receivers):
        action(sender, "by-link").click()
        moves = sender.get_attribute("[data-moves]", "data-moves")
        sender.go_back()
        for receiver in receivers:
            action(receiver, "by-link").click()
            receiver.fill('[name="pasted"]', moves)
            receiver.keyboard.press("Enter")
            expect(receiver.locator('[name="pasted"]')).to_have_count(0)
        return moves

    for guest in (bo, cy):
        action(guest, "join").click()
        send(guest, ana)
    action(ana, "start").click()
    take_turn(Mouse(ana))
    moves = send(ana, bo)
    expect(bo.locator(ROLL)).to_be_enabled()
    cy.goto(moves)
    expect(cy.locator(".screen-foot")).to_have_text("This game has begun without you.")

    take_turn(Mouse(bo))
    action(bo, "players").click()
    audit(bo)
    down.start()
    expect(ana.locator(ROLL)).to_be_enabled()


def test_each_strict_relay_is_told_by_its_policy_and_a_turn_passes_on_those_that_limit(
    phone, relay
):
    policies = {
        "8 a minute, refusals too": "is connected",
        "silent": "takes your moves, but does not pass them on",
        "blocked": "has blocked your moves",
        "restricted": "takes moves only from its members",
        "pow": "demands proof of work, which Yams does not give",
        "auth-required": "demands a sign-in, which Yams does not have",
    }
    relays = list(map(relay, policies))
    ana = phone(script=saved_room(begun(*relays)[0]))
    action(ana, "players").click()
    expect(ana.locator(".people").last.locator("small")).to_have_text(list(policies.values()))

    working = [relay("noteguard").url, relay("8 a minute").url]
    named = [it.url for it in relays[1:5]] + working
    ana.goto(ana.url + "?rules=yams&invite=1&" + "&".join(f"relay={url}" for url in named))
    assert list(read_together_link(invitation(ana)).relays) == working
    bo = phone(url=invitation(ana))
    action(bo, "join").click()
    action(ana, "start").click()
    thumb = Thumb(ana)
    thumb.roll()
    for _ in range(3):
        for place in range(4):
            thumb.hold(place)
    thumb.cell("chance")
    expect(bo.locator(ROLL)).to_be_enabled()


def test_the_sample_of_format_1_is_still_verified_and_decrypted(desktop, relay):
    data = json.loads((FORMATS / "room-1.json").read_bytes())
    data["invitation"]["relays"] = [relay().url]
    link = (FORMATS / "moves-1.txt").read_text("utf-8").strip()
    page = desktop(link[link.index("?") :], script=saved_room_data(data))
    expect(page.locator(".detail")).to_have_text("Zoë: 6 in Sixes (Free).")


def test_so_is_that_of_format_2(desktop, relay):
    data = json.loads((FORMATS / "room-2.json").read_bytes())
    data["invitation"]["relays"] = [relay().url]
    link = (FORMATS / "moves-2.txt").read_text("utf-8").strip()
    page = desktop(link[link.index("?") :], script=saved_room_data(data))
    expect(page.locator("[data-die]")).to_have_count(5)
    assert faces(page) == (4, 5, 4, 1, 3)
