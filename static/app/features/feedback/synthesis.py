"""Sounds as sums of fading sine waves, which is how a struck object rings."""

import math
from array import array
from itertools import accumulate, repeat
from operator import add, attrgetter, mul
from typing import NamedTuple, TypeAlias

from app.shared.coaching import SLICE_IN_PLAY, in_slices

RATE = 24_000  # Samples a second.
FADED = 1e-3  # The share of its loudness that is left when a tone ends.


class Tone(NamedTuple):
    """A sine wave that starts at full loudness and fades. Times are in seconds."""

    start: float
    pitch: float
    duration: float
    loudness: float


Sound: TypeAlias = tuple[Tone, ...]

_made: dict[Sound, "array[float]"] = {}


async def samples(sound: Sound) -> "array[float]":
    """The wave of a sound. It is made when first asked for, with rests in which taps get in."""
    if sound not in _made:
        length = 1 + int(RATE * max(tone.start + tone.duration for tone in sound))
        wave = array("f", bytes(4 * length))
        async for tone in in_slices(sound, SLICE_IN_PLAY):
            _mix(tone, wave)
        _made[sound] = wave
    return _made[sound]


def _mix(tone: Tone, wave: "array[float]") -> None:
    """Add a tone to a wave: the powers of one complex number, which turn and shrink."""
    first, count = int(RATE * tone.start), int(RATE * tone.duration)
    step = FADED ** (1 / count) * math.e ** (1j * math.tau * tone.pitch / RATE)
    powers = accumulate(repeat(step), mul, initial=complex(tone.loudness))
    part = slice(first, first + count)
    wave[part] = array("f", map(add, wave[part], map(attrgetter("imag"), powers)))
