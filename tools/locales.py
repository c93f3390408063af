"""Bring the catalogues in static/locales up to date with the source, or start a new one."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from tools.build.work import ROOT, STATIC
from yams.coach.course import COURSES
from yams.rules.games import ABOUT, GAMES, TITLES

FOLDER = STATIC / "locales"
# The page translates the templates of these errors. The `yams` command speaks English.
REFUSALS = (
    "Refusal",
    "IllegalMove",
    "BadSetup",
    "BadSheet",
    "BadRecord",
    "NewerFormat",
    "BadTable",
    "BadPosition",
    "Conflict",
)
NOT_IN_THE_PAGE = {"cli", "gym", "solve", "simulate"}
KEYWORDS = {**DEFAULT_KEYWORDS, **dict.fromkeys(REFUSALS)}


def sources() -> Iterator[Path]:
    yield from sorted((STATIC / "app").rglob("*.py"))
    paths = sorted((ROOT / "yams").rglob("*.py"))
    yield from (path for path in paths if not {path.parent.name, path.stem} & NOT_IN_THE_PAGE)


def template() -> Catalog:
    """Every string that the page can show."""
    catalogue = Catalog(project="Yams")
    for path in sources():
        for _line, text, _comments, context in extract_from_file("python", path, KEYWORDS):
            catalogue.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    for name in GAMES:
        place = [(f"yams/rules/sheets/{name}.json", 0)]
        catalogue.add(TITLES[name], locations=place, context="game")
        catalogue.add(ABOUT[name], locations=place, context="game")
    for course in COURSES.values():
        for principle in course.steps:
            place = [(f"{principle.rule.__module__.replace('.', '/')}.py", 0)]
            catalogue.add(principle.title, locations=place, context="principle")
            catalogue.add(principle.text, locations=place, context="principle")
    return catalogue


def read(locale: str) -> Catalog:
    path = FOLDER / f"{locale}.po"
    if not path.exists():
        return Catalog(locale, project="Yams", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, locale, abort_invalid=True)


def write(locale: str, catalogue: Catalog) -> None:
    with (FOLDER / f"{locale}.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.locales", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="LOCALE", help="such as it or pt_BR")
    strings = template()
    for locale in sorted({*parser.parse_args().new, *(path.stem for path in FOLDER.glob("*.po"))}):
        catalogue = read(locale)
        catalogue.update(strings, no_fuzzy_matching=True, update_creation_date=False)
        write(locale, catalogue)
        missing = sum(not it.string or (it.pluralizable and "" in it.string) for it in catalogue)
        print(f"{locale}: {missing} of {len(catalogue)} strings to translate")


if __name__ == "__main__":
    main()
