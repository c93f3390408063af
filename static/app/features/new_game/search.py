"""Finding a game by any of its names, whatever their language, letter case and accents."""

from collections.abc import Mapping, Sequence
from unicodedata import normalize

from app.text.every_language import GAME_TITLES
from app.text.names import game_about
from yams.rules import GAMES, Rules

# What people call the games, besides their titles here.
OTHER_NAMES = {
    "yams": ("Plain Yahtzee", "Juego de dados", "Kości"),
    "yams-joker": ("Yahtzee", "Yatzee", "Yathzee"),
    "yams-triple": ("Triple Yahtzee",),
    "yams-french": ("Yam's",),
    "yamb": ("Професионални јамб",),
    "yamb-classic": ("Jamb", "Yamb", "Јамб", "Класични јамб"),
    "yamb-long": ("Yamb 10", "Jamb 10", "Велики јамб"),
    "yatzy": ("Jatsi", "Yatsy", "Yatzi"),
    "maxi-yatzy": ("Maxi Jatsi",),
    "yacht": ("Yacht Dice", "Clubhouse Games", "ヨット", "야추"),
    "generala": ("Dados", "La Generala", "Cacho"),
}


def found(query: str, titles: Mapping[Rules, str]) -> list[Rules]:
    """Those of the games with these titles that have every word typed, the closest first."""
    words = list(map(_letters, query.split()))
    ranks = {rules: _rank(words, rules, title) for rules, title in titles.items()}
    kept = {rules: rank for rules, rank in ranks.items() if rank is not None}
    return sorted(kept, key=kept.__getitem__)


def _rank(words: Sequence[str], rules: Rules, title: str) -> int | None:
    """How closely words name a game, from 0. The line about it counts last, for its country."""
    names, about = [title], ""
    if rules is GAMES.get(rules.name):
        names += [rules.name, *GAME_TITLES[rules.name], *OTHER_NAMES.get(rules.name, ())]
        about = game_about(rules.name)
    names, typed = list(map(_letters, names)), "".join(words)
    tests = [
        typed == names[0],
        typed in names,
        any(name.startswith(typed) for name in names),
        all(word in " ".join(names) for word in words),
        all(word in " ".join([*names, *map(_letters, about.split())]) for word in words),
    ]
    return tests.index(True) if any(tests) else None


def _letters(text: str) -> str:
    """A text's letters and digits, in lower case and without accents.

    >>> _letters("Klasični JAMB"), _letters("Yam’s"), _letters("Großes Đ")
    ('klasicnijamb', 'yams', 'grossesd')
    """
    return "".join(filter(str.isalnum, normalize("NFKD", text).casefold().replace("đ", "d")))
