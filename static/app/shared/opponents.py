"""The computer opponents: their names, the player's record against them, and who is next."""

from collections.abc import Iterable, Sequence

from app.ui.faces import face
from yams.coach.play.levels import AVERAGES, LEVELS
from yams.history.statistics import RECENT, HeadToHead, mean
from yams.history.summary import Summary
from yams.rules import Rules

__all__ = ["face", "next_opponent", "opponent_name", "record_against"]

_NAMES = {
    "beginner": "Bip",
    "stubborn": "Hexa",
    "reckless": "Turbo",
    "orderly": "Domino",
    "casual": "Pixel",
    "thrifty": "Magnet",
    "strong": "Sigma",
    "perfect": "Omega",
}
_FIRST_OPPONENTS = LEVELS[: LEVELS.index("casual") + 1]  # A high score may have been luck.


def opponent_name(level: str) -> str:
    """The name of the computer that plays at a level. It is the same in every language."""
    return _NAMES[level]


def record_against(games: Iterable[Summary], level: str) -> HeadToHead:
    """The player's wins, ties and losses against a level, on any sheet."""
    record = HeadToHead()
    for game in filter(_is_finished_by_one_person, games):
        for other, merit in zip(game.levels, game.merits, strict=True):
            if other == level:
                record = record.after(game.merits[game.levels.index(None)], merit)
    return record


def next_opponent(games: Sequence[Summary], rules: Rules) -> str:
    """The level above the best one beaten. Before any win, one that the player's scores match."""
    beaten = [at for at, level in enumerate(LEVELS) if record_against(games, level).won]
    if beaten:
        return LEVELS[min(beaten[-1] + 1, len(LEVELS) - 1)]
    own = [game for game in games if _is_finished_by_one_person(game) and game.ruleset is rules]
    own = [game for game in own if game.served is None]
    if not own or rules.name not in AVERAGES:
        return LEVELS[0]
    latest = sorted(own, key=lambda game: game.order)[-RECENT:]
    usual = mean(list(map(_own_total, latest)))
    matched = [level for level in _FIRST_OPPONENTS if AVERAGES[rules.name][level] <= usual]
    return matched[-1] if matched else LEVELS[0]


def _is_finished_by_one_person(game: Summary) -> bool:
    return game.over and game.levels.count(None) == 1


def _own_total(game: Summary) -> int:
    return game.totals[game.levels.index(None)]
