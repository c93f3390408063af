"""The first views as the page carries them: each game's markup once, and each language's words."""

import re

from tools.build.work import BuildError

Views = dict[str, dict[str, str]]  # HTML, by game and then by language

_EDGE_OF_TEXT = re.compile('([<>"])')


def templates_and_words(views: Views) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Each game's HTML with `{n}` wherever the languages differ, and what each puts there.

    >>> templates_and_words({"yams": {"en": "<b>Roll</b>3", "es": "<b>Tirar</b>3"}})
    ({'yams': '<b>{0}</b>3'}, {'en': ['Roll'], 'es': ['Tirar']})
    """
    languages = list(next(iter(views.values())))
    numbers: dict[tuple[str, ...], int] = {}

    def piece(texts: tuple[str, ...]) -> str:
        if len(set(texts)) == 1:
            return texts[0]
        return f"{{{numbers.setdefault(texts, len(numbers))}}}"

    templates = {}
    for game, view in views.items():
        pieces = [_EDGE_OF_TEXT.split(view[language]) for language in languages]
        if len(set(map(len, pieces))) > 1:
            raise BuildError(f"The first view of {game} must differ by language only in its words")
        templates[game] = "".join(map(piece, zip(*pieces, strict=True)))
    return templates, {tag: [texts[at] for texts in numbers] for at, tag in enumerate(languages)}
