"""Past games from a CSV, as people save one."""

from datetime import date

import pytest

from yams.errors import BadRecord
from yams.formats.rows import is_spreadsheet
from yams.history.cells import read_date
from yams.history.csv_files import games_csv
from yams.history.past import PastGame
from yams.history.results import results
from yams.history.spreadsheet import Doubt, Spreadsheet
from yams.rules import rules_for

TODAY = date(2026, 3, 14)
GAMES = [("2019-08-04", {"Zoë": 245, "Bo": 1204}), ("2019-08-25", {"Bo": 198, "Cy": 231})]
PLAIN = "Date,Zoë,Bo,Cy\n2019-08-04,245,1204,\n2019-08-25,,198,231\n"
LONG = "Datum;Spieler;Punkte\n4.8.2019;Zoë;245\n;Bo;1204\n25.8.2019;Bo;198\n;Cy;231"


def table(file):
    return Spreadsheet(file if isinstance(file, bytes) else file.encode(), TODAY)


def read(file):
    sheet = table(file)
    games = sheet.games(day_first=sheet.day_first())
    return [(str(it.day), dict(zip(it.players, it.totals, strict=True))) for it in games]


@pytest.mark.parametrize(
    "file",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        PLAIN.replace(",", "\t").replace("\n", "\r"),
        "sep=;\r\n" + PLAIN.replace(",", " ; ").replace("\n", ";;\r\n;;\r\n"),
        "Yams, home;\n\nNr.;;Zoë;Bo;Cy;Sieger\n1;4.8.19;245,0;1.204;-;Bo\n2;25.8.19;0;198;231;Cy",
        'Date,Zoë,Bo,Cy,Notes\n8/4/2019,245.0,"1,204",,"rain,\nall day"\n8/25/2019,x,198,231',
        PLAIN + "Total,245,1402,231\nAverage,245,701.5,231",
        PLAIN + ",245,1402,231",
        LONG,
        LONG.replace("Datum;Spieler;Punkte", "Fecha de juego;Nombre;Total de puntos"),
        "Nº;Día;Zoë;Bo;Cy;Año\n1;4-ago-19;245;1.204;;2019\n2;25-ago-19;;198;231;2019",
        "Ime,Bodovi,Datum\nZoë,245,43681\nBo,198,43702\nCy,231,43702\nBo,1204,43681",
        "Date,Joueur 1,Score 1,Joueur 2,Score 2\n4/8/19,Zoë,245,Bo,1 204\n25/8/19,Bo,198,Cy,231",
    ],
)
def test_the_same_games_are_read_however_they_are_saved(file):
    assert read(file) == GAMES


@pytest.mark.parametrize(
    "text",
    [
        "2019/8/4",
        "2019-08-04T20:15:00+02:00",
        "04/08/2019 20:15",
        "Sunday, August 4th, 2019",
        "4-Aug-19",
        "mar. 4 août 2019",
        "martes, 4 de agosto de 2019",
        "4. 8. 2019.",
        "4. kolovoza 2019.",
        "4. avgust 2019.",
    ],
)
def test_a_date_is_read_as_a_locale_writes_it(text):
    assert read_date(text, TODAY, day_first=True) == date(2019, 8, 4)


def test_every_spanish_month_is_known():
    months = "ene feb mar abr may jun jul ago set oct nov dic"
    days = [read_date(f"4 {month} 2019", TODAY, day_first=True) for month in months.split()]
    assert days == [date(2019, month, 4) for month in range(1, 13)]


def test_day_and_month_are_not_guessed():
    sheet = table("Date,Ana,Bo\n01/01/2019,1,2\n04/08/2019,3,4")
    assert sheet.day_first() == Doubt("04/08/2019", date(2019, 8, 4), date(2019, 4, 8))


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (PLAIN + "\n2019-09-01,24S,200", "row 5: '24S' is not a total"),
        (PLAIN + "2019-09-01,245.5,200", "row 4: '245.5' is not a total"),
        (PLAIN + "2019-02-30,245,200", "row 4: '2019-02-30' is not a date"),
        (PLAIN + "2091-02-03,245,200", "row 4: a past game cannot be dated 2091-02-03"),
        (PLAIN + "2019-09-01,1,204,200,7", "row 4: '7' is in a column without a heading"),
        (PLAIN + '2019-09-01,"245,200\n2019-09-02,1,2', "row 4: a quotation mark"),
        (PLAIN + "Date,Zoë,Bo,Cy,Di\n2019-09-01,1,2,3,4", "row 4: 'Di' is in a column"),
        ("Date,Ana,Bo\n13/1/2019,1,2\n1/14/2019,1,2", "row 3: '1/14/2019' is not a date"),
        ("Date,Ana,Bo\n2019-09-01,24S,2", "row 2: '24S' is not a total"),
        ("Date,Ana,Bo\n,1,2", "row 2: the date is missing"),
        ("Date,Ana,ANA\n2019-09-01,1,2", "row 2: two players have the same name"),
        ("Date,Ana,\n2019-09-01,1,2", "row 2: each total needs a name"),
        (LONG + "\n;Bo;200", "row 6: it is unclear which game this is"),
        ("Ana,Bo\n245,198", "no column has the games' dates"),
        ("2019-09-01,245,198", "the first row must have headings"),
        (b"PK\3\4....xl/workbook.xml", r"workbook \(.xlsx\): save it as CSV"),
        (b"%PDF-1.7", "this file is PDF"),
        ('{"games": []}'.encode("utf-16"), "this file is JSON"),
    ],
)
def test_what_cannot_be_read_is_named(file, reason):
    with pytest.raises(BadRecord, match=reason):
        read(file)


def test_the_games_of_the_pages_own_csv_come_back():
    rules = rules_for("yamb-classic", {"dice": 5})
    game = PastGame("", date(2019, 8, 4), ("=Ana", "007", "Bo; -Cy"), (900, -3, 0), rules)
    assert list(table(games_csv(results([], [game, game]))).games()) == [game, game]


def test_an_export_is_never_taken_for_a_spreadsheet():
    export = '{"games": [\n{"players": ["Zoë", "Bo"]},\n{"a": 1, "b": 2}]}'
    assert not any(is_spreadsheet(export.encode(it)) for it in ("utf-8-sig", "utf-16", "cp1252"))
    assert is_spreadsheet(PLAIN.encode("utf-16"))
