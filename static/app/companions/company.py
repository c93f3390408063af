"""Every companion that joins once the game is playable."""

from app.companions import Companion
from app.companions.doors import Doors
from app.companions.feedback import Feedback
from app.companions.wake import Wake

COMPANIONS: tuple[type[Companion], ...] = (
    Doors,
    Feedback,
    Wake,
)
