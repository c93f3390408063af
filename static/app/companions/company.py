"""Every companion that joins once the game is playable."""

from app.companions import Companion
from app.companions.coach import Coach
from app.companions.computer import Computer
from app.companions.doors import Doors
from app.companions.feedback import Feedback
from app.companions.practice import Practice
from app.companions.sight import Sight
from app.companions.steward import Steward
from app.companions.wake import Wake

COMPANIONS: tuple[type[Companion], ...] = (
    Doors,
    Practice,
    Coach,
    Computer,
    Steward,
    Sight,
    Feedback,
    Wake,
)
