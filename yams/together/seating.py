"""The host's setup: who gets a seat, how the game begins, and what a guest checks of that."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count

from yams.rules import Access, Rules
from yams.together.chain import derived
from yams.together.invitation import Invitation
from yams.together.messages import NAME_LENGTH, Post, Setup


def scorecards_interact(rules: Rules) -> bool:
    """Whether one player's move can bind another's, so that they must play in turns."""
    return rules.column_with(Access.DIRECTION) is not None


def seated(setup: Setup, posts: Mapping[str, Post], invitation: Invitation) -> Setup:
    """The setup with a seat for those who have asked, first come first served."""
    gone = {key for key, post in posts.items() if post.resigned}
    if invitation.version > 1:
        gone |= {key for key, post in posts.items() if not post.end}
    asked = dict.fromkeys([*setup.keys, *posts])
    keys = tuple(key for key in asked if key not in (*setup.refused, *gone))[: setup.seats]
    names = dict(zip(setup.keys, setup.names, strict=True))
    names |= {key: post.name for key, post in posts.items()}
    return replace(setup, keys=keys, names=tuple(names[key] for key in keys))


def begun(setup: Setup, posts: Mapping[str, Post], opening: str, default_name: str) -> Setup:
    """The setup with the order of play, the players' final names, and what the dice come from."""
    order = {name: place for place, name in enumerate(setup.invited)}
    players = zip(setup.keys, setup.names, strict=True)
    keys, names = zip(*sorted(players, key=lambda it: order.get(it[1], len(order))), strict=True)
    ends = tuple(posts[key].end if key in posts else "" for key in keys)
    names = distinct_names(names, default_name)
    return replace(setup, keys=keys, names=names, opening=opening, ends=ends if all(ends) else ())


def is_playable(setup: Setup, invitation: Invitation) -> bool:
    """Whether a setup is within the rules, and its host has not picked the dice."""
    rules = invitation.rules
    if invitation.host not in setup.keys or setup.seats > rules.max_players:
        return False
    if not setup.in_turns and scorecards_interact(rules):
        return False
    if not setup.opening:
        return True
    is_fair = bool(setup.ends) and (
        setup.ends[setup.keys.index(invitation.host)]
        == derived(setup.opening, "link")
        == invitation.key
    )
    return len(setup.keys) >= max(2, rules.min_players) and (is_fair or invitation.version == 1)


def distinct_names(names: Sequence[str], default: str) -> tuple[str, ...]:
    """The names as they will be played under.

    >>> distinct_names(["Ana", " ", "ana "], "Player")
    ('Ana', 'Player 2', 'ana 2')
    """
    taken: dict[str, str] = {}
    for seat, typed in enumerate(names, start=1):
        name = typed.strip() or f"{default} {seat}".strip()
        spellings = chain([name], (f"{name[: NAME_LENGTH - 2]} {number}" for number in count(2)))
        free = next(spelling for spelling in spellings if spelling.casefold() not in taken)
        taken[free.casefold()] = free
    return tuple(taken.values())
