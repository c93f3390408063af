"""The player's language. Strings are written in English, and looked up in a gettext catalogue."""

import functools
import gettext
import io
import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import ParamSpec, Protocol, TypeVar, cast
from unicodedata import bidirectional

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "hr": "Hrvatski",
    "sr-Latn": "Srpski",
}

# The placeholders that stand for a name that someone typed.
NAMES = {"name", "player"}
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")

P = ParamSpec("P")
T = TypeVar("T")


class Formats(Protocol):
    """How a language writes numbers and dates. In the page, this is `Intl`."""

    def number(self, language: str, value: float, digits: int, signed: bool) -> str: ...

    def percent(self, language: str, share: float, digits: int) -> str: ...

    def day(self, language: str, day: date, style: str) -> str:
        """A date in a `style`: "long", "medium", "weekday", "month", or its month's "initial"."""


class _Current:
    language = "en"
    catalogue = gettext.NullTranslations()
    is_short = False
    formats: Formats


_cache_clearers: list[Callable[[], None]] = []


def set_language(tag: str, catalogue: bytes | None = None, *, short: bool = False) -> None:
    """Change to the language `tag`, given its compiled catalogue. English needs none."""
    _Current.catalogue = (
        gettext.GNUTranslations(io.BytesIO(catalogue)) if catalogue else gettext.NullTranslations()
    )
    _Current.language, _Current.is_short = tag, short and bool(catalogue)
    for clear in _cache_clearers:
        clear()


def language() -> str:
    return _Current.language


def is_short() -> bool:
    """Whether the catalogue has only the strings of the first bundle."""
    return _Current.is_short


def set_formats(formats: Formats) -> None:
    _Current.formats = formats


def formats() -> Formats:
    return _Current.formats


def _(text: str, /, **values: object) -> str:
    """`text` translated, with its `{placeholders}` filled in."""
    return _Current.catalogue.gettext(text).format_map(_with_names_isolated(values))


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The right plural for `count`, which is also the placeholder `{count}`."""
    return _Current.catalogue.ngettext(one, many, count).format(
        count=count, **_with_names_isolated(values)
    )


def pgettext(context: str, text: str, /, **values: object) -> str:
    """A word whose translation depends on what it names."""
    return _Current.catalogue.pgettext(context, text).format_map(values)


def isolated(name: str) -> str:
    r"""A name for use within a text, whose order it then cannot change.

    >>> isolated("Zoë"), isolated("\u05e9\u202e") == "\u2068\u05e9\u2069"
    ('Zoë', True)
    """
    if name.isascii():
        return name
    name = _DIRECTION_CONTROLS.sub("", name)
    is_right_to_left = any(bidirectional(letter) in ("R", "AL", "AN") for letter in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name


def _with_names_isolated(values: Mapping[str, object]) -> dict[str, object]:
    return {key: isolated(str(value)) if key in NAMES else value for key, value in values.items()}


def interpolate(text: str, /, **pieces: T) -> list[str | T]:
    """A translated text, with things that are not text put in for its `[[names]]`.

    >>> interpolate("Hold [[dice]] and reroll", dice=(6, 6))
    ['Hold ', (6, 6), ' and reroll']
    """
    parts = text.replace("]]", "[[").split("[[")
    return [pieces[part] if index % 2 else part for index, part in enumerate(parts)]


def cached(function: Callable[P, T], size: int = 512) -> Callable[P, T]:
    """Cache the latest results of a pure function until the language changes."""
    wrapper = functools.lru_cache(maxsize=size)(function)
    _cache_clearers.append(wrapper.cache_clear)
    return cast("Callable[P, T]", wrapper)


def cached_once(function: Callable[P, T]) -> Callable[P, T]:
    """Cache only the last result, where results are large and seldom come back."""
    return cached(function, size=1)
