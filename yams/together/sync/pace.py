"""When a relay may be sent the next event.

No relay says what its limit is, so each is taken for generous until it refuses. From then on, all
the phones that it has seen are kept within `LIMIT` together, since they may share one address.
"""

from collections import deque
from collections.abc import Callable
from math import inf

from yams.together.sync.transport import now

LIMIT = 8  # Events in a minute, on the strictest relays.
SPARE = 4  # With so many in the last minute, the rest is kept for handing over turns.

# All in seconds.
MINUTE = 60
GAP = 0.25  # Between two events that can wait. What happens meanwhile goes out as one.
SLOW_GAP = 2 * MINUTE / LIMIT  # The same on a relay with a limit: time for it and a turn's end.
PAUSES = (4, 16, 60)  # After one refusal in a row, two, or more. Some relays count refusals too.


class Pace:
    """The events that one relay has taken lately, and how long it is being left alone."""

    def __init__(self, random: Callable[[], float]) -> None:
        self.is_limited = False
        self._random = random
        self._taken = deque([-inf] * SPARE, maxlen=SPARE)  # From any phone, the latest last.
        self._refusals = 0
        self._paused_until = self._frugal_until = self._next_spare = self._next_slow = -inf

    @property
    def allows_urgent(self) -> bool:
        return now() >= self._paused_until

    @property
    def allows_spare(self) -> bool:
        """Whether there is room for an event that can wait."""
        if not self.allows_urgent or now() < self._next_spare:
            return False
        is_quiet = now() >= max(self._frugal_until, self._next_slow, self._taken[0] + MINUTE)
        return is_quiet or not self.is_limited

    def note_taken(self) -> None:
        """Count an event that the relay has taken from any phone."""
        self._taken.append(now())
        self._next_slow = now() + SLOW_GAP * (1 + self._random() / 8)

    def note_sent(self) -> None:
        self._next_spare = now() + GAP

    def note_success(self) -> None:
        self._refusals = 0

    def back_off(self) -> None:
        self._paused_until = now() + self._pause()

    def slow_down(self) -> None:
        """Back off from a rate limit, but no longer than until the minute is half empty."""
        pause, room_in = self._pause(), self._taken[0] + MINUTE + self._random() - now()
        self._paused_until = now() + (min(pause, room_in) if room_in > 1 else pause)
        self.is_limited, self._frugal_until = True, now() + MINUTE

    def _pause(self) -> float:
        self._refusals += 1
        return PAUSES[min(self._refusals, len(PAUSES)) - 1] * (1 - self._random() / 4)
