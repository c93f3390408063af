"""The base class of the controller's immutable values."""

from dataclasses import dataclass
from typing import Any, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Every subclass is a dataclass of the fields that it declares. mypy holds it to be frozen.

    In Pyodide a whole dataclass takes 2 ms to make, and the page has over a hundred. So only
    `__init__` is generated, and only when the class is first instantiated.

    >>> class Point(Value):
    ...     x: int
    ...     y: int = 0
    >>> Point(3), Point(3) == Point(3, 0), Point(3) == Point(4)
    (Point(3, 0), True, False)
    """

    def __new__(cls, *_args: Any, **_kwargs: Any) -> Self:
        if "__dataclass_fields__" not in vars(cls):
            dataclass(eq=False, repr=False)(cls)
        return super().__new__(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"
