"""The rows of a CSV file, however a spreadsheet saved it."""

import csv
import io
import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from unicodedata import normalize

from yams.errors import BadRecord

DELIMITERS = ",;\t"
_WORKBOOKS = {  # How each begins, and something that it contains.
    ".xlsx": (b"PK\3\4", b"xl/"),
    ".ods": (b"PK\3\4", b"opendocument.spreadsheet"),
    ".numbers": (b"PK\3\4", b".iwa"),
    ".xls": (b"\xd0\xcf\x11\xe0", "Workbook".encode("utf-16-le")),
}
_OTHERS = {b"PK\3\4": "ZIP", b"%PDF": "PDF", b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG"}
_OTHERS |= {b"{\\rtf": "RTF", b"{": "JSON", b"[": "JSON", b"<": "HTML", b"\x1f\x8b": "gzip"}


def is_spreadsheet(data: bytes) -> bool:
    """Whether a file seems to be a CSV, or a workbook that could be saved as one."""
    try:
        text = csv_text(data.removeprefix(BOM_UTF8), "cp1252")
    except BadRecord:
        return bool(_workbook(data))
    lines = text[:10_000].splitlines()
    return any(sum(delimiter in line for line in lines) > 1 for delimiter in DELIMITERS)


def csv_text(data: bytes, code_page: str) -> str:
    """A file's text, which is in Unicode or else in `code_page`. Other files are named."""
    if kind := _workbook(data):
        raise BadRecord("this is a workbook ({kind}): save it as CSV, and import that", kind=kind)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode(code_page, errors="replace")
    starts = data, text.lstrip()[:10].encode()
    for magic, kind in _OTHERS.items():
        if any(start.startswith(magic) for start in starts):
            raise BadRecord("this file is {kind}, not CSV", kind=kind)
    if "\0" in text:
        raise BadRecord("this file is not text, as a CSV is")
    return normalize("NFC", re.sub(r'\A"?sep=.*[\r\n]', "", text, flags=re.IGNORECASE))


def read_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with its number as a spreadsheet shows it."""
    lines, number = io.StringIO(text, newline=None), 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for number, row in enumerate(reader, start=1):
            if any(cells := [_tidy(cell) for cell in row]):
                yield number, cells
    except csv.Error:
        why = BadRecord("a quotation mark is missing or misplaced")
        raise BadRecord("row {number}: {why}", number=number + 1, why=why) from None


def _tidy(cell: str) -> str:
    """A cell without spare spaces, or the apostrophe that keeps it from being a formula."""
    return " ".join(cell.split()).removeprefix("'").replace(";'", ";")


def _workbook(data: bytes) -> str:
    kinds = _WORKBOOKS.items()
    return next((kind for kind, (start, part) in kinds if data[:4] == start and part in data), "")
