"""Hash chains, from which the dice are dealt so that no seat can choose or foresee them.

Each link is the hash of the next. A seat publishes link 0, its chain's end, when it joins, and is
then bound to all the others, which it reveals one by one.

>>> links = own_chain("a secret", turns=13)
>>> revealed(links[3], end=links[0], turns=13) == links[:4]
True
>>> revealed("a guess", end=links[0], turns=13)
()
"""

from functools import lru_cache
from hashlib import sha256

OPENING = 1  # The link that the host reveals to begin the game.


def derived(secret: str, purpose: str) -> str:
    """256 bits in hex, which tell nothing of `secret`, or of those for another purpose."""
    return sha256(f"yams:{purpose}:{secret}".encode()).hexdigest()


def first_link_of(turn: int) -> int:
    """The link that a seat reveals with the first throw of its turn with this number."""
    return 2 * turn


def last_link_of(turn: int) -> int:
    """The link that it reveals with the move that ends that turn."""
    return 2 * turn + 1


@lru_cache(maxsize=8)
def own_chain(secret: str, turns: int) -> tuple[str, ...]:
    """All the links of the seat with this signing key, for a game of so many turns each."""
    links = [derived(secret, "chain")]
    for _ in range(last_link_of(turns)):
        links.append(derived(links[-1], "link"))
    return tuple(reversed(links))


@lru_cache(maxsize=32)
def revealed(link: str, end: str, turns: int) -> tuple[str, ...]:
    """The links from `end` to `link`, or none if `link` is not of that chain."""
    links = [link]
    while links[-1] != end:
        if len(links) > last_link_of(turns):
            return ()
        links.append(derived(links[-1], "link"))
    return tuple(reversed(links))
