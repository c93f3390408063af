"""The player's language. Strings are written in English, and looked up in a gettext catalogue."""

import functools
import gettext
import io
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

LANGUAGES = {"en": "English", "fr": "Français", "hr": "Hrvatski", "sr-Latn": "Srpski"}

P = ParamSpec("P")
T = TypeVar("T")


class _Spoken:
    language = "en"
    catalogue = gettext.NullTranslations()


_forgetters: list[Callable[[], None]] = []


def speak(tag: str, catalogue: bytes | None = None) -> None:
    """Change to the language `tag`, given its compiled catalogue. English needs none."""
    _Spoken.catalogue = (
        gettext.GNUTranslations(io.BytesIO(catalogue)) if catalogue else gettext.NullTranslations()
    )
    _Spoken.language = tag
    for forget in _forgetters:
        forget()


def language() -> str:
    return _Spoken.language


def _(text: str, /, **values: object) -> str:
    """`text` translated, with its `{placeholders}` filled in."""
    return _Spoken.catalogue.gettext(text).format_map(values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The right plural for `count`, which is also the placeholder `{count}`."""
    return _Spoken.catalogue.ngettext(one, many, count).format(count=count, **values)


def pgettext(context: str, text: str, /, **values: object) -> str:
    """A word whose translation depends on what it names."""
    return _Spoken.catalogue.pgettext(context, text).format_map(values)


def weave(text: str, /, **pieces: T) -> list[str | T]:
    """A translated text, with things that are not text put in for its `[[names]]`.

    >>> weave("Hold [[dice]] and reroll", dice=(6, 6))
    ['Hold ', (6, 6), ' and reroll']
    """
    parts = text.replace("]]", "[[").split("[[")
    return [pieces[part] if index % 2 else part for index, part in enumerate(parts)]


def remembered(view: Callable[P, T]) -> Callable[P, T]:
    """Cache the latest results of a pure function until the language changes."""
    cached = functools.lru_cache(maxsize=128)(view)
    _forgetters.append(cached.cache_clear)
    return cast("Callable[P, T]", cached)
