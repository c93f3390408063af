"""The headings, dates and totals in a spreadsheet's cells, as our languages write them."""

import re
from contextlib import suppress
from datetime import date, timedelta
from unicodedata import combining, normalize

from yams.errors import BadRecord, quoted

_HEADINGS = {
    "date": "date datum day tag jour spieltag when wann fecha dia",
    "game": "game # n° id no nr br match round spiel partie runde manche igra partija broj "
    "partida juego ronda nº nro numero",
    "sheet": "sheet rules variant zettel blatt regeln variante feuille regles jeu listic pravila "
    "planilla reglas",
    "name": "name player person spieler spielerin nom prenom joueur joueuse ime igrac "
    "nombre participante persona jugador jugadora",
    "total": "total totals score scores points pts result sum punkte pkt punktzahl summe gesamt "
    "ergebnis endstand resultat somme bodovi poeni ukupno rezultat zbroj zbir "
    "puntos puntaje puntuacion resultado suma totales",
    "other": "average mean best won wins winner place rank year month time note notes comment "
    "schnitt durchschnitt mittelwert siege sieger gewinner platz jahr monat uhrzeit notiz "
    "moyenne victoires gagnant annee mois heure prosjek prosek pobjednik pobednik godina "
    "promedio media victorias ganadas gano ganador ganadora puesto lugar ano mes hora nota notas",
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}

_MONTHS = (  # How their names begin.
    ("jan", "ene", "sij"),
    ("feb", "fev", "velj"),
    ("mar", "mrz", "ozu"),
    ("apr", "avr", "abr", "tra"),
    ("may", "mai", "maj", "svi"),
    ("jun", "juin", "lip"),
    ("jul", "juil", "srp"),
    ("aug", "aou", "ago", "avg", "kol"),
    ("sep", "set", "ruj"),
    ("oct", "okt", "lis"),
    ("nov", "stu"),
    ("dec", "dez", "dic", "pro"),
)
_TIME = re.compile(r"[t\s]\d\d?[:h]\d\d.*")
_DAY_ZERO = date(1899, 12, 30)  # A date that has lost its format is a count of days since.
_TOTAL = re.compile(r"([-−+]?)(?:([1-9])[.,'’ ](\d{3})|(\d{1,5}))(?:[.,]0*)?")
NO_TOTAL = frozenset({"", "-", "--", "–", "—", "/", "x", "na", "n/a", "#n/a", "nan", "null"})


def meaning(heading: str) -> str:
    """What a column holds, or an empty text if its heading may be a person's name.

    >>> meaning("Igrač"), meaning("Game no."), meaning("Score 2"), meaning("Ana")
    ('name', 'game', 'total', '')
    """
    words = re.findall(r"n°|#|[^\W\d_]+", re.sub(r"\(.*\)", "", _plain(heading)))
    if {"date", "datum", "fecha"} & set(words):
        return "date"
    meanings = [_MEANINGS.get(word, "") for word in words if word not in ("de", "del")]
    return meanings[-1] if meanings and all(meanings) else ""


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text))


def read_total(text: str) -> int:
    """The whole number in a cell.

    >>> [read_total(text) for text in ("245", "245,0", "1.204", "1 204.00")]
    [245, 245, 1204, 1204]
    """
    if not (found := _TOTAL.fullmatch(text)):
        raise BadRecord("{text} is not a total", text=quoted(text))
    sign, *digits = found.groups("")
    return int(sign.replace("−", "-") + "".join(digits))


def read_date(text: str, today: date, *, day_first: bool) -> date | None:
    """The date in a cell, or None. A year of two digits is the latest that has begun.

    >>> print(read_date("dim. 4 août 19", date(2026, 1, 1), day_first=False))
    2019-08-04
    """
    text = _TIME.sub("", _plain(text))
    numbers = re.findall(r"\d+", text)
    months = [
        month
        for word in re.findall("[a-z]+", text)
        for month, starts in enumerate(_MONTHS, start=1)
        if word.startswith(starts)
    ]
    with suppress(ValueError, OverflowError):
        match numbers:
            case [days] if days == text and len(days) == 5:
                return _DAY_ZERO + timedelta(int(days))
            case [digits] if len(digits) == 8:
                return date.fromisoformat(digits)
            case [first, second] if months:  # The last, since a weekday may look like one.
                day, year = (second, first) if len(first) == 4 else (first, second)
                return _date(year, months[-1], day, today)
            case [year, month, day] if len(year) == 4:
                return _date(year, int(month), day, today)
            case [first, second, year]:
                day, month = (first, second) if day_first else (second, first)
                return _date(year, int(month), day, today)
    return None


def _date(year: str, month: int, day: str, today: date) -> date | None:
    full = today.year - (today.year - int(year)) % 100 if len(year) == 2 else int(year)
    return date(full, month, int(day)) if len(year) in (2, 4) else None


def _plain(text: str) -> str:
    """A text in lower case and without accents."""
    return "".join(letter for letter in normalize("NFD", text.casefold()) if not combining(letter))
