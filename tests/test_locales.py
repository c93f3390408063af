import ast
import json
import re

import pytest

from app.text import i18n
from app.text.errors import explain
from tools import locales
from tools.build.parts import catalogues
from tools.build.work import STATIC
from yams import Game, IllegalMove

TAGS = [tag for tag in i18n.LANGUAGES if tag != "en"]
STRINGS = [message for message in locales.template() if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"{\w+}|\[\[\w+]]", text))


@pytest.fixture
def speak():
    yield lambda tag: i18n.set_language(tag, catalogues()[tag.replace("-", "_")])
    i18n.set_language("en")


@pytest.mark.parametrize("tag", TAGS)
def test_every_string_is_translated_with_its_placeholders_and_plurals(tag):
    catalogue = locales.read(tag.replace("-", "_"))
    assert len(catalogue) == len(STRINGS), "run `make locales`"
    for source in STRINGS:
        found = catalogue.get(forms(source.id)[0], source.context)
        assert found, f"run `make locales`, and translate {source.id}"
        assert not found.fuzzy
        assert dict(found.locations).keys() == dict(source.locations).keys(), "run `make locales`"
        assert len(forms(found.string)) == (catalogue.num_plurals if source.pluralizable else 1)
        for text in forms(found.string):
            assert text, f"translate {source.id}"
            assert placeholders(text) == placeholders(forms(source.id)[-1]), text


def test_no_string_hides_from_the_catalogues_inside_an_f_string():
    for path in locales.sources():
        for outer in ast.walk(ast.parse(path.read_text("utf-8"))):
            inside = ast.walk(outer) if isinstance(outer, ast.JoinedStr) else []
            names = {node.id for node in inside if isinstance(node, ast.Name)}
            assert not names & locales.KEYWORDS.keys(), path


def test_the_card_for_a_failed_start_has_every_language():
    words = json.loads((STATIC / "boot/failure.json").read_text("utf-8"))
    assert {tag: set(texts) for tag, texts in words.items()} == {
        tag: set(words["en"]) for tag in i18n.LANGUAGES
    }


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("de", ["0 Punkte", "1 Punkt", "2 Punkte", "12 Punkte", "21 Punkte"]),
        ("es", ["0 puntos", "1 punto", "2 puntos", "12 puntos", "21 puntos"]),
        ("fr", ["0 point", "1 point", "2 points", "12 points", "21 points"]),
        ("hr", ["0 bodova", "1 bod", "2 boda", "12 bodova", "21 bod"]),
        ("sr-Latn", ["0 poena", "1 poen", "2 poena", "12 poena", "21 poen"]),
    ],
)
def test_plurals(speak, tag, expected):
    speak(tag)
    counts = (0, 1, 2, 12, 21)
    assert [i18n.ngettext("{count} point", "{count} points", n) for n in counts] == expected


def test_a_refusal_is_told_in_the_players_language(speak):
    speak("fr")
    with pytest.raises(IllegalMove) as refused:
        Game.new().play("write three_of_a_kind 3")
    assert explain(refused.value) == "La case Brelan ne peut pas valoir 3."
