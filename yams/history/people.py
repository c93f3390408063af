"""Who is who: the spellings of a name that stand for one person."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, count
from string import digits
from unicodedata import category, normalize

from yams.rules.text import UNNAMED

SETTING = "merged_names"  # The key of the merges among the settings, in storage and in an export.

Merges = Mapping[str, str]  # Each merged spelling, and the name that it now counts for.


@lru_cache(maxsize=1024)
def plain_name(name: str) -> str:
    r"""What is left of a name without its letter case, Unicode form and spacing.

    >>> plain_name("ZOE\u0308 ") == plain_name("Zoë")
    True
    """
    visible = "".join(char for char in name if category(char) != "Cf")
    return " ".join(normalize("NFKC", normalize("NFKC", visible).casefold()).split())


@lru_cache(maxsize=1024)
def person_key(name: str) -> str:
    """What the spellings of one name have in common. A default name has one in each language.

    >>> person_key("Spieler 2"), person_key("Spieler Zwo")
    ('player 2', 'spieler zwo')
    """
    return _with_word(plain_name(name), "player")


class People:
    """The one name under which each person is shown: the spelling that they use most.

    >>> people = People(["ana", "Ana", "Ana", "Gran"], {"Gran": "Rose"})
    >>> people.at_table(("ANA", "gran")), people.at_table(("Rose", "Gran"))
    (['Ana', 'Rose'], ['Rose', 'Gran'])

    A player who gave no name keeps their number, and is called by the word `unnamed`.
    """

    def __init__(self, used: Iterable[str], merges: Merges, unnamed: str = "Player") -> None:
        self._spellings: dict[str, str] = {}
        for name in [*(name for name, _ in Counter(used).most_common()), *merges.values()]:
            self._spellings.setdefault(person_key(name), _with_word(name.strip(), unnamed))
        self._merges = _by_key(merges)
        self.name = cache(self._name)

    def _name(self, spelling: str) -> str:
        return self._spellings.get(_last_key(person_key(spelling), self._merges), spelling)

    def at_table(self, players: Sequence[str], levels: Sequence[str | None] = ()) -> list[str]:
        """The names of one game's players. Computers, which have a level, keep theirs."""
        if any(levels):
            seats = list(zip(players, levels, strict=True))
            people = iter(self.at_table([name for name, level in seats if not level]))
            return [name if level else next(people) for name, level in seats]
        names = list(map(self.name, players))
        return names if len(set(names)) == len(names) else self._told_apart(names, players)

    def _told_apart(self, names: list[str], typed: Sequence[str]) -> list[str]:
        """Two who sat at one table are never made one: they are unmerged, or left as typed."""
        for others in ([self._spellings.get(person_key(own), own) for own in typed], typed):
            pairs = zip(names, others, strict=True)
            names = [name if names.count(name) == 1 else other for name, other in pairs]
        return numbered(names)


def read_merges(stored: object) -> dict[str, str]:
    """The merges in a setting's value. A damaged entry is left out."""
    entries = stored.items() if isinstance(stored, dict) else ()
    return {spelling: name for spelling, name in entries if isinstance(name, str) and name.strip()}


def is_one_person(one: str, other: str, merges: Merges) -> bool:
    by_key = _by_key(merges)
    return _last_key(person_key(one), by_key) == _last_key(person_key(other), by_key)


def merge(merges: Merges, spelling: str, name: str) -> dict[str, str]:
    """The merges, with the games of `spelling` counting for `name`.

    >>> merge({"Gran": "Rose"}, "Rose", "Gran")
    {'Gran': 'Gran', 'Rose': 'Gran'}
    """
    is_reversal = is_one_person(spelling, name, merges)
    return combined(unmerge(merges, name) if is_reversal else merges, {spelling: name})


def unmerge(merges: Merges, spelling: str) -> dict[str, str]:
    """The merges, with `spelling` a person of its own. It stays listed, to outlast an import."""
    return combined(merges, {spelling: spelling})


def combined(merges: Merges, preferred: Merges) -> dict[str, str]:
    """Both sets of merges. For a spelling that both have, the preferred one holds."""
    taken = set(map(person_key, preferred))
    kept = {old: name for old, name in merges.items() if person_key(old) not in taken}
    return {**kept, **preferred}


def in_force(merges: Merges) -> dict[str, str]:
    """The merges that have not been undone."""
    return {old: name for old, name in merges.items() if person_key(old) != person_key(name)}


def _by_key(merges: Merges) -> dict[str, str]:
    return {person_key(spelling): person_key(name) for spelling, name in merges.items()}


def _last_key(key: str, merges: Merges) -> str:
    """Where a chain of merges ends. One that an import has made circular ends at its least key."""
    passed: dict[str, int] = {}
    while key not in passed:
        passed[key] = len(passed)
        key = merges.get(key, key)
    return min(list(passed)[passed[key] :])


def _with_word(name: str, word: str) -> str:
    """A default name of any language with `word` in place of its own. Others stay as they are."""
    own = name.rstrip(digits).rstrip()
    return word + name.removeprefix(own) if own.capitalize() in UNNAMED else name


def numbered(names: Iterable[str]) -> list[str]:
    """The names, with a number after each that repeats an earlier one."""
    distinct: list[str] = []
    for name in names:
        choices = chain([name], (f"{name} ({number})" for number in count(2)))
        distinct.append(next(choice for choice in choices if choice not in distinct))
    return distinct
