"""What each kind of move sounds and feels like. The sounds are computed, so none is fetched."""

import math
from array import array
from functools import cache
from typing import NamedTuple

from app.text.narration import just_threw_five_alike, just_written
from yams.match import Match

RATE = 16_000  # Samples a second.


class Tone(NamedTuple):
    """A sine wave that starts sharply and fades. Times are in seconds."""

    start: float
    pitch: int
    duration: float
    loudness: float


class Cue(NamedTuple):
    """A sound, and a vibration as milliseconds on and off in turn."""

    tones: tuple[Tone, ...]
    vibration: tuple[int, ...]


_CLATTER = [(0, 1900), (0.035, 2600), (0.08, 1500), (0.11, 2300), (0.17, 1750), (0.24, 2100)]
_ARPEGGIO = enumerate([523, 659, 784, 1047])
THROW = Cue(tuple(Tone(at, pitch, 0.022, 0.16 - at / 3) for at, pitch in _CLATTER), (8, 50, 6))
HOLD = Cue((Tone(0, 820, 0.03, 0.12),), (6,))
WRITE = Cue((Tone(0, 587, 0.12, 0.07), Tone(0.06, 880, 0.2, 0.06)), (12,))
ZERO = Cue((Tone(0, 220, 0.16, 0.1),), (12,))
CHEER = Cue(tuple(Tone(step / 12, pitch, 0.4, 0.06) for step, pitch in _ARPEGGIO), (15, 60, 30))


def cue_for(before: Match, match: Match) -> Cue | None:
    if len(match.positions) <= len(before.positions):
        return HOLD if match.held != before.held else None
    if just_threw_five_alike(match):
        return CHEER
    if not (written := just_written(match)):
        return THROW if match.game.turn.throw != before.game.turn.throw else HOLD
    if written.is_celebrated or match.game.over:
        return CHEER
    return WRITE if written.points else ZERO


@cache
def samples(cue: Cue) -> "array[float]":
    length = 1 + int(RATE * max(tone.start + tone.duration for tone in cue.tones))
    wave = array("f", bytes(4 * length))
    for start, pitch, duration, loudness in cue.tones:
        first, count = int(RATE * start), int(RATE * duration)
        for tick in range(count):
            envelope = min(tick / 12, 1) * (1 - tick / count) ** 3
            wave[first + tick] += loudness * envelope * math.sin(math.tau * pitch * tick / RATE)
    return wave
