"""Quiet sounds and a tick under the thumb. The sounds are computed, so there are none to fetch."""

import asyncio
import math
from array import array
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException, to_js

from app.companions import Companion
from app.dom import js_object
from app.narration import just_written
from app.table import Table
from yams.match import Match

RATE = 16_000  # Samples a second.


class Knock(NamedTuple):
    """A tone that is struck and dies away. Times are in seconds."""

    at: float
    pitch: int
    lasts: float
    loudness: float


class Cue(NamedTuple):
    """What is heard, and what is felt: milliseconds of buzz and pause in turn."""

    knocks: tuple[Knock, ...]
    buzz: tuple[int, ...]


_CLATTER = [(0, 1900), (0.035, 2600), (0.08, 1500), (0.11, 2300), (0.17, 1750), (0.24, 2100)]
_ARPEGGIO = enumerate([523, 659, 784, 1047])
THROW = Cue(tuple(Knock(at, pitch, 0.022, 0.16 - at / 3) for at, pitch in _CLATTER), (8, 50, 6))
HOLD = Cue((Knock(0, 820, 0.03, 0.12),), (6,))
WRITE = Cue((Knock(0, 587, 0.12, 0.07), Knock(0.06, 880, 0.2, 0.06)), (12,))
ZERO = Cue((Knock(0, 220, 0.16, 0.1),), (12,))
CHEER = Cue(tuple(Knock(step / 12, pitch, 0.4, 0.06) for step, pitch in _ARPEGGIO), (15, 60, 30))


class Feedback(Companion):
    """Each has its switch in the settings."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.speaker: Any = None

    def moved(self, before: Match | None) -> None:
        if before and (cue := _cue(before, self.table.match)):
            # After the paint, yet soon enough for Safari to count it as the answer to a tap.
            asyncio.get_running_loop().call_later(0.02, self.give, cue, before.level is None)

    def give(self, cue: Cue, by_hand: bool) -> None:
        settings, navigator = self.table.settings, js.navigator
        with suppress(JsException, AttributeError):  # Not every device has both.
            if not navigator.userActivation.hasBeenActive:
                return
            if settings.get("sound", True):
                self.play(cue)
            if by_hand and settings.get("haptics", True):
                navigator.vibrate(to_js(cue.buzz))

    def play(self, cue: Cue) -> None:
        self.speaker = speaker = self.speaker or js.AudioContext.new()
        if speaker.state != "running":
            speaker.resume()
        source = js.AudioBufferSourceNode.new(speaker, js_object(buffer=_recording(cue)))
        source.connect(speaker.destination)
        source.start()


def _cue(before: Match, match: Match) -> Cue | None:
    if len(match.positions) <= len(before.positions):
        return HOLD if match.held != before.held else None
    if not (written := just_written(match)):
        return THROW if match.game.turn.throw != before.game.turn.throw else HOLD
    if written.is_feat or match.game.over:
        return CHEER
    return WRITE if written.points else ZERO


@cache
def _recording(cue: Cue) -> Any:
    length = 1 + int(RATE * max(knock.at + knock.lasts for knock in cue.knocks))
    samples = array("f", bytes(4 * length))
    for at, pitch, lasts, loudness in cue.knocks:
        start, count = int(RATE * at), int(RATE * lasts)
        for tick in range(count):
            swell = min(tick / 12, 1) * (1 - tick / count) ** 3
            samples[start + tick] += loudness * swell * math.sin(math.tau * pitch * tick / RATE)
    recording = js.AudioBuffer.new(js_object(length=length, sampleRate=RATE))
    recording.getChannelData(0).assign(samples)
    return recording
