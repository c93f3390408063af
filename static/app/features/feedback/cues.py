"""What each kind of move, and each end of a game, sounds and feels like."""

from typing import NamedTuple

from app.features.feedback import sounds
from app.features.feedback.synthesis import Sound
from app.features.result.actions import Outcome
from app.text.narration import just_threw_five_alike, just_written
from yams.match import Match


class Cue(NamedTuple):
    """A sound, and a vibration as milliseconds on and off in turn."""

    sound: Sound
    vibration: tuple[int, ...]


_CHEER = (15, 60, 30)
HOLD = Cue(sounds.HOLD, (6,))
ENDINGS = {
    Outcome.BEST: Cue(sounds.BEST, (15, 60, 15, 60, 60)),
    Outcome.WIN: Cue(sounds.WIN, _CHEER),
    Outcome.LOSS: Cue(sounds.LOSS, (30,)),
    Outcome.ORDINARY: Cue(sounds.ORDINARY, (12,)),
}


def cue_for(before: Match, match: Match) -> Cue | None:
    if len(match.positions) <= len(before.positions):
        return HOLD if match.held != before.held else None
    if not (written := just_written(match)):
        return _throw(match) if match.game.turn.throw != before.game.turn.throw else HOLD
    if written.is_five_alike or written.extra:
        return Cue(sounds.YAMS, _CHEER)
    if written.bonus:
        return Cue(sounds.BONUS, _CHEER)
    return Cue(sounds.WRITE if written.points else sounds.ZERO, (12,))


def _throw(match: Match) -> Cue:
    clatter = sounds.clatter(match.game.rules.dice - len(match.positions[-2].turn.kept or ()))
    if just_threw_five_alike(match):
        return Cue(clatter + sounds.FIVE_ALIKE, _CHEER)
    return Cue(clatter, (8, 50, 6))
