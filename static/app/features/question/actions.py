"""The coach's reply to an answer. The player's actions are in `shared/question.py`."""

from app.core.action import Event
from app.shared.question import Verdict


class Judged(Event):
    """The coach has judged the answer or, with None, could not."""

    verdict: Verdict | None
