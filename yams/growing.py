"""An immutable sequence that can be made one item longer in constant time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Self, TypeVar, overload

T = TypeVar("T")


class GrowingTuple(Sequence[T]):
    """A view of the start of a list, which it shares with the longer sequences made from it.

    The list is only ever appended to. It is copied if one sequence is continued in two ways.

    >>> start = GrowingTuple("ab")
    >>> start.plus("c"), start.plus("d"), start
    (('a', 'b', 'c'), ('a', 'b', 'd'), ('a', 'b'))
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._items = list(items)
        self._length = len(self._items)

    def plus(self, item: T) -> Self:
        if len(self._items) == self._length:
            self._items.append(item)
        if self._items[self._length] is not item:
            return type(self)([*self, item])
        longer = type(self)()
        longer._items, longer._length = self._items, self._length + 1
        return longer

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return islice(self._items, self._length)

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...

    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        if isinstance(index, slice):
            return tuple(map(self._items.__getitem__, range(self._length)[index]))
        return self._items[range(self._length)[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GrowingTuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))
