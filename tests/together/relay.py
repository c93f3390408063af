"""A relay that can be as strict as the public ones. It is given its clock and its sockets."""

import json
import math
from collections import defaultdict

MINUTE = 60


class Window:
    """Takes so many events in any minute from one address. It may count those it refuses."""

    def __init__(self, most=8, *, counts_refused=False):
        self.most, self.counts_refused, self.times = most, counts_refused, []

    def allows(self, now):
        self.times = [when for when in self.times if when > now - MINUTE]
        is_allowed = len(self.times) < self.most
        self.times += [now] if is_allowed or self.counts_refused else []
        return is_allowed


class Bucket:
    """A limit as noteguard has it: only whole eighths of a minute of silence earn an event."""

    def __init__(self, most=8):
        self.most, self.tokens, self.last = most, most, None

    def allows(self, now):
        if self.last is not None:
            earned = min(math.floor(now - self.last), MINUTE) * self.most // MINUTE
            self.tokens = min(max(self.tokens + earned - 1, 0), self.most - 1)
        self.last = now if self.tokens else self.last
        return self.tokens > 0


class Relay:
    """Follows NIP-01 and NIP-40, and keeps an app's private kinds to itself as NIP-78 says.

    A client has an `address`, and a method `answer(*message)`.
    """

    def __init__(self, clock, *, refusal="", closed="", is_silent=False, limit=None):
        self.clock = clock
        self.refusal = refusal  # Of every event.
        self.closed = closed  # Why every subscription is refused.
        self.is_silent = is_silent  # It says OK, and serves nothing.
        self.takes_live = True
        self.banned = set()  # Authors.
        self.limit_by(limit)
        self.events = {}
        self.subscriptions = {}  # By client and name.
        self.offered = []  # Every event that it was sent: the time, the event and any refusal.

    def limit_by(self, new_limit):
        self.limits = defaultdict(new_limit) if new_limit else None

    @property
    def refused(self):
        return [event for _, event, refusal in self.offered if refusal]

    def forget(self, client):
        self.subscriptions = {key: it for key, it in self.subscriptions.items() if key[0] != client}

    def handle(self, client, text):
        match json.loads(text):
            case ["REQ", name, *_] if self.closed:
                client.answer("CLOSED", name, self.closed)
            case ["REQ", name, *filters]:
                self.subscriptions[client, name] = filters
                for event in self.events.values():
                    if self._is_served(event, filters):
                        client.answer("EVENT", name, event)
                client.answer("EOSE", name)
            case ["CLOSE", name]:
                self.subscriptions.pop((client, name), None)
            case ["EVENT", event]:
                refusal = self._refusal_of(event, client.address)
                self.offered.append((self.clock(), event, refusal))
                client.answer("OK", event["id"], not refusal, refusal)
                if not refusal and self._keep(event):
                    self.broadcast(event)

    def broadcast(self, event):
        for (client, name), filters in self.subscriptions.items():
            if self._is_served(event, filters):
                client.answer("EVENT", name, event)

    def _refusal_of(self, event, address):
        now = self.clock()
        if self.refusal:
            return self.refusal
        if event["pubkey"] in self.banned:
            return "blocked: banned"
        if _is_ephemeral(event) and not self.takes_live:
            return "blocked: no ephemeral events"
        if self.limits is not None and not self.limits[address].allows(now):
            return "rate-limited: slow down"
        if event["created_at"] > now + 900:
            return "invalid: created_at too late"
        return "invalid: event expired" if self._has_expired(event) else ""

    def _keep(self, event):
        """Store an event if it is of such a kind, and say whether it is news."""
        if _is_ephemeral(event):
            return True
        key = event["pubkey"], dict(event["tags"])["d"]
        old = self.events.get(key)
        if old and (-event["created_at"], event["id"]) >= (-old["created_at"], old["id"]):
            return False
        self.events[key] = event
        return True

    def _has_expired(self, event):
        return float(dict(event["tags"]).get("expiration", "inf")) < self.clock()

    def _is_served(self, event, filters):
        if self.is_silent or event["kind"] in (78, 30078) or self._has_expired(event):
            return False
        has = {"kinds": event["kind"], "authors": event["pubkey"], "#d": dict(event["tags"])["d"]}
        return any(all(it in one.get(key, [it]) for key, it in has.items()) for one in filters)


def _is_ephemeral(event):
    return event["kind"] in range(20_000, 30_000)
