"""The base class of the controller's immutable values."""

from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from functools import cache
from typing import TYPE_CHECKING, Any, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Every subclass is a frozen dataclass of the fields that it declares.

    In Pyodide, generating a dataclass's methods takes 2 ms, and the page has over a hundred such
    classes. So they all share the methods here.

    >>> class Point(Value):
    ...     x: int
    ...     y: int = 0
    >>> Point(3), Point(3) == Point(3, 0), Point(3) == Point(4)
    (Point(3, 0), True, False)
    >>> Point(3).x = 4
    Traceback (most recent call last):
    dataclasses.FrozenInstanceError: cannot change Point.x
    >>> Point(y=4)
    Traceback (most recent call last):
    TypeError: Point takes x, y
    """

    def __init__(self, /, *args: Any, **kwargs: Any) -> None:
        defaults, required = _fields_of(type(self))  # type: ignore[arg-type]
        given = dict(zip(defaults, args, strict=False), **kwargs)
        if len(given) < len(args) + len(kwargs) or not required <= given.keys() <= defaults.keys():
            raise TypeError(f"{type(self).__name__} takes {', '.join(defaults)}")
        self.__dict__.update(defaults | given)

    def _replace(self, /, **changes: Any) -> Self:
        """A copy with some fields changed: `dataclasses.replace` without its checks, for a tap."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        return copy

    if not TYPE_CHECKING:  # mypy would take it to allow any attribute.

        def __setattr__(self, name: str, _value: object = None) -> None:
            raise FrozenInstanceError(f"cannot change {type(self).__name__}.{name}")

        __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def __hash__(self) -> int:
        return hash((type(self), *self.__dict__.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.__dict__.values()))})"


@cache
def _fields_of(kind: type) -> tuple[dict[str, Any], frozenset[str]]:
    """A class's fields with their defaults, and the names of those that have none."""
    defaults = {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(dataclass(init=False, eq=False, repr=False)(kind))
    }
    return defaults, frozenset(name for name, default in defaults.items() if default is MISSING)
