"""What the coach has to say."""

from app.core.value import Value
from yams import Game
from yams.coach import Advice
from yams.coach.teach.citing import Citation
from yams.coach.teach.motive import Motive
from yams.coach.teach.review import Step


class Hint(Value):
    """The best move in a position, and why."""

    game: Game
    best: Advice
    why: Motive


class Remark(Value):
    """The hint or the graded move on show. It stays until a person next moves."""

    about: Hint | Step | None = None
    citation: Citation | None = None


class Preparation(Value):
    """The share of a sheet that the coach has worked out, while someone waits for the rest."""

    share: float | None = None
