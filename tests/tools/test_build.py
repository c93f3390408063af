import json

import pytest

from tools.build.first_views import templates_and_words
from tools.build.imports import Module, module_name, reach
from tools.build.licences import notices
from tools.build.page import script
from tools.build.work import ROOT, STATIC, BuildError

SOURCES = {
    "app/__init__.py": "import enum",
    "app/main.py": """
from typing import TYPE_CHECKING
from . import table
if TYPE_CHECKING:
    import decimal
def review():
    from app.coach import review
""",
    "app/table.py": "import json; text = b''.decode('UTF-16')",
    "app/coach/review.py": "import statistics; datetime.strptime",
}
MODULES = {module_name(path): Module.parse(path, text) for path, text in SOURCES.items()}


def test_starting_needs_what_is_imported_outside_functions():
    first = reach(["app.main"], MODULES, later=False)
    assert first >= {"app", "app.table", "enum", "json", "encodings.utf_16"}
    assert not first & {"app.coach.review", "statistics", "decimal"}


def test_the_rest_is_what_functions_import_and_what_that_implies():
    everything = reach(["app.main"], MODULES, later=True)
    assert everything >= {"app.coach", "app.coach.review", "statistics", "_strptime"}
    assert "decimal" not in everything


def test_a_package_without_a_licence_text_stops_the_build():
    with pytest.raises(BuildError, match="ships no licence"):
        notices(["node_modules/@resvg/resvg-wasm/index.js"])


def test_text_that_would_end_its_script_element_stops_the_build():
    with pytest.raises(BuildError):
        script("'</SCRIPT>'")


def test_a_first_view_whose_markup_differs_by_language_stops_the_build():
    with pytest.raises(BuildError, match="only in its words"):
        templates_and_words({"yams": {"en": "Roll", "es": "<b>Tirar</b>"}})


def test_every_language_has_every_start_up_message():
    words = json.loads((STATIC / "boot/failure.json").read_bytes())
    assert words.keys() >= {path.stem.replace("_", "-") for path in STATIC.glob("locales/*.po")}
    assert all(texts.keys() == words["en"].keys() for texts in words.values())


def test_no_lock_file_names_a_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text("utf-8")
    assert "://" not in (ROOT / "requirements.lock").read_text("utf-8")
