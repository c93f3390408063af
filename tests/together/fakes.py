"""Relays in memory, the way to them, and a cipher with no secrecy, each with ways to fail."""

import asyncio
import json
import random
from base64 import b64decode, b64encode
from collections import defaultdict
from hashlib import sha256

from tests.together import relay

EPOCH = 1_800_000_000  # The true time when a test's loop starts.


def true_time():
    return EPOCH + asyncio.get_running_loop().time()


def digest(*parts):
    return sha256(json.dumps(parts).encode()).hexdigest()


class Crypto:
    """Signatures and ciphers that a mistake breaks, as it would the real ones."""

    def public_key(self, secret):
        return digest(secret)

    def shared_key(self, secret, public_key):
        return digest(*sorted([self.public_key(secret), public_key]))

    def sign(self, event, secret):
        event = json.loads(event) | {"pubkey": self.public_key(secret)}
        return json.dumps(event | self._seals(event))

    def verify(self, event):
        event = json.loads(event)
        return self._seals(event).items() <= event.items()

    def encrypt(self, text, key):
        return b64encode(f"{digest(key)[:8]}{text}".encode()).decode()

    def decrypt(self, text, key):
        try:
            plain = b64decode(text).decode()
        except ValueError:
            return ""
        return plain[8:] if plain[:8] == digest(key)[:8] else ""

    def _seals(self, event):
        event_id = digest(
            *(event[key] for key in ("pubkey", "kind", "created_at", "tags", "content"))
        )
        return {"id": event_id, "sig": digest(event_id) * 2}


class Relay(relay.Relay):
    """A relay, and a way to it that may be slow or lossy."""

    def __init__(self):
        super().__init__(true_time)
        self.sockets = set()
        self.is_down = False
        self.delay = 0.02  # Each way, in seconds.
        self.jitter = self.loss = self.repeats = 0  # Jitter reorders what it sends.
        self.chance = random.Random(0)

    def stop(self):
        self.is_down = True
        for socket in list(self.sockets):
            socket.close()
            socket.receive(None)


class Socket:
    def __init__(self, transport, relay, receive):
        self.transport, self.relay, self.receive = transport, relay, receive
        self.address = transport.address
        self.is_dead = False  # It was open in a tunnel, and nothing passes through it again.
        relay.sockets.add(self)

    def send(self, text):
        self._carry(lambda: self.relay.handle(self, text))

    def answer(self, *message):
        self._carry(lambda: self.receive(json.dumps(message)))

    def close(self):
        self.relay.sockets.discard(self)
        self.relay.forget(self)

    def _carry(self, arrive):
        relay, chance = self.relay, self.relay.chance
        self.is_dead |= self.transport.in_tunnel

        def deliver():
            if self in relay.sockets:
                arrive()

        if not self.is_dead and chance.random() >= relay.loss:
            for _ in range(1 + (chance.random() < relay.repeats)):
                # Timers that are due at the same time run in any order.
                self.transport.sent += 1
                delay = relay.delay + chance.random() * relay.jitter + self.transport.sent * 1e-8
                asyncio.get_running_loop().call_later(delay, deliver)


class Internet(defaultdict):
    """Relays by their addresses. One comes to be when it is first named."""

    def __init__(self):
        super().__init__(Relay)
        self.devices = []


class Transport:
    """One device's connection, and its clock."""

    def __init__(self, internet):
        self.internet = internet
        self.in_tunnel = False
        self.clock_error = 0
        self.has_site = True
        self.contacted = []
        self.sent = 0
        self.address = "one router"
        self.random = random.Random(len(internet.devices)).random
        internet.devices.append(self)

    async def connect(self, url, receive):
        self.contacted.append(url)
        relay = self.internet[url]
        await asyncio.sleep(relay.delay)
        if relay.is_down or self.in_tunnel:
            raise ConnectionError
        return Socket(self, relay, receive)

    def time(self):
        return true_time() + self.clock_error

    async def site_time(self):
        if not self.has_site:
            raise OSError
        return true_time()
