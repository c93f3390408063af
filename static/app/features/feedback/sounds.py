"""The game's sounds: dice on wood, and short tunes on a chime. They are computed, not fetched."""

from functools import cache

from app.features.feedback.synthesis import Sound, Tone

# As in styles/tumble.css: how many seconds each thrown die moves for, and the shares of that time
# at which it hits the table.
FLIGHTS = (0.42, 0.54, 0.47, 0.6, 0.505, 0.57)
LANDINGS = (0.36, 0.68, 0.88)

# The pitch, duration and share of the loudness of each part of a knock. They make no chord.
_KNOCK = (
    (310, 0.06, 0.5),
    (1240, 0.03, 0.6),
    (2170, 0.025, 1),
    (3530, 0.014, 0.8),
    (5310, 0.008, 0.6),
)
_DIE_PITCHES = (1, 1.13, 0.91, 1.06, 0.85, 1.2)  # No two dice sound quite alike.


def _knock(start: float, pitch: float, loudness: float) -> Sound:
    return tuple(Tone(start, pitch * own, time, loudness * share) for own, time, share in _KNOCK)


@cache
def clatter(dice: int) -> Sound:
    """So many dice leaving the hand, then each landing and bouncing, ever more softly."""
    sound: Sound = ()
    for die, (flight, pitch) in enumerate(zip(FLIGHTS[:dice], _DIE_PITCHES, strict=False)):
        sound += _knock(0.013 * die, 1.4 * pitch, 0.02)
        for bounce, landing in enumerate(LANDINGS):
            sound += _knock(landing * flight, pitch * 1.04**bounce, 0.12 * 0.55**bounce)
    return sound


def _tune(*notes: tuple[float, int], ring: float, loudness: float = 0.1) -> Sound:
    """Notes, each as its start and its semitones above middle C, that ring for so many seconds."""
    pitches = [(start, 261.63 * 2 ** (semitones / 12)) for start, semitones in notes]
    return tuple(
        Tone(start, pitch * overtone, ring / overtone, loudness / overtone**1.5)
        for start, pitch in pitches
        for overtone in (1, 3)
    )


HOLD = _knock(0, 0.62, 0.05)
WRITE = _tune((0, 14), (0.06, 21), ring=0.3, loudness=0.07)
ZERO = _tune((0, -3), ring=0.3)

FIVE_ALIKE = _tune((0.3, 24), (0.36, 28), (0.42, 31), (0.48, 36), ring=0.45, loudness=0.06)
YAMS = _tune((0, 12), (0.07, 16), (0.14, 19), (0.21, 24), (0.3, 28), (0.3, 19), ring=0.65)
BONUS = _tune((0, 17), (0.09, 17), (0.2, 22), (0.2, 26), ring=0.7)

# How a game ends. Each begins once the sound of its last move has mostly faded.
ORDINARY = _tune((0.1, 19), (0.3, 12), (0.3, 16), ring=0.9, loudness=0.08)
LOSS = _tune((0.1, 10), (0.34, 7), (0.58, 3), (0.58, 0), ring=0.9, loudness=0.08)
WIN = _tune((0.1, 7), (0.22, 12), (0.34, 16), (0.52, 19), (0.52, 16), (0.52, 12), ring=1)
BEST = WIN + _tune(
    (0.76, 21), (0.86, 23), (0.98, 24), (0.98, 28), (0.98, 31), ring=1, loudness=0.08
)
