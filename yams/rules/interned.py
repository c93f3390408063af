"""Values of which equal ones are the same object, so that they compare and hash at C's speed."""

import inspect
from collections.abc import Mapping
from dataclasses import fields
from typing import Any
from weakref import WeakValueDictionary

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
    """A base for frozen dataclasses with `eq=False`. Copies and unpickled ones are interned too."""

    def __reduce__(self: Any) -> tuple[type, tuple[object, ...]]:
        return type(self), tuple(getattr(self, field.name) for field in fields(self))


def _hashable(value: object) -> object:
    if isinstance(value, Mapping):
        return frozenset(value.items())
    return tuple(value) if isinstance(value, list) else value
