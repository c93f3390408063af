"""What makes frozen dataclasses quick: to compare, to make, and to cache a property of."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

_instances: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()


class _Interning(type):
    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        made = super().__call__(*args, **kwargs)
        return _instances.setdefault((cls, *map(_hashable, vars(made).values())), made)

    @property
    def __signature__(cls) -> inspect.Signature:
        """The class's own parameters, which `__call__` would hide from `help` and editors."""
        _self, *parameters = inspect.signature(cls.__init__).parameters.values()  # type: ignore[misc]
        return inspect.Signature(parameters)


class Interned(metaclass=_Interning):
    """A base for frozen dataclasses with `eq=False`, of which equal ones are the same object.

    So they compare and hash at C's speed. Copies and unpickled ones are interned too.
    """

    def __reduce__(self: Any) -> tuple[type, tuple[object, ...]]:
        return type(self), tuple(getattr(self, field.name) for field in fields(self))


class cached_property(Generic[T]):  # noqa: N801
    """That of `functools`, without the lock that makes each first use slow in Python 3.11."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, _owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value


def assembled(cls: type[T], /, **attributes: object) -> T:
    """What `cls(**attributes)` gives, without setting each field in turn. Nothing is checked."""
    made = object.__new__(cls)
    object.__setattr__(made, "__dict__", attributes)
    return made


def _hashable(value: object) -> object:
    if isinstance(value, Mapping):
        return frozenset(value.items())
    return tuple(value) if isinstance(value, list) else value
