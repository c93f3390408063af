"""The base classes of actions."""

from typing import ClassVar

from app.core.value import Value
from yams.rules import Cell


class Action(Value):
    """Something that the player asks for.

    A control shows its action in two attributes, by which a click finds the action again.

    >>> class HoldDie(Action):
    ...     place: int
    >>> HoldDie(3).data_action, HoldDie(3).data_arg
    ('hold-die', '3')
    """

    data_action: ClassVar[str]

    def __init_subclass__(cls, data_action: str = "") -> None:
        hyphenated = "".join(
            f"-{letter.lower()}" if letter.isupper() else letter for letter in cls.__name__
        )
        cls.data_action = data_action or hyphenated.removeprefix("-")

    @property
    def data_arg(self) -> str | None:
        """The fields that are texts, numbers or cells: they tell one control from its siblings."""
        fields = vars(self).values()
        return (
            " ".join(str(field) for field in fields if isinstance(field, str | int | Cell)) or None
        )


class Event(Action):
    """An action that the player did not ask for: an effect's result, or news from the browser.

    Unlike other actions, it does not clear the problem shown on the top screen.
    """
