"""Checking the names of one game's players."""

from collections.abc import Sequence

from yams.errors import Refusal


def check_names_differ(names: Sequence[str]) -> None:
    if len({name.casefold() for name in names}) < len(names):
        raise Refusal("two players have the same name")
