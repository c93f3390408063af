"""All text can be read whole: on every screen, in every language, on a phone held either way."""

from pathlib import Path

import pytest

from app.text.i18n import LANGUAGES
from e2e.scenes import LONG_NAME, scenes
from tests.long import with_long

UPRIGHT, ON_ITS_SIDE = (360, 640), (640, 360)
OTHER_SIZES = [(360, 560), (390, 844), (844, 390), (810, 1080), (1280, 720)]
# Only the start that names share may be shortened. The number that tells them apart may not.
SHORTENED = f'"{LONG_NAME}" ends in an ellipsis'
CHECK_EACH = """(scenes) => Object.entries(scenes).flatMap(([name, html]) => {
    show(html);
    return unreadableText().map((fault) => `${name}: ${fault}`);
})"""


@pytest.fixture
def faults(stage):
    """Gives a sentence for each text of some scenes that cannot be read at a size."""
    stage.add_script_tag(path=Path(__file__).with_name("clipping.js"))
    stage.add_style_tag(content="* { pointer-events: auto !important }")  # For its hit tests.

    def faults(shown, size):
        width, height = size
        stage.set_viewport_size({"width": width, "height": height})
        if width > height:  # The sheet does not fold.
            shown = {name: html for name, html in shown.items() if not name.endswith(", unfolded")}
        return [it for it in stage.evaluate(CHECK_EACH, shown) if not it.endswith(SHORTENED)]

    return faults


@pytest.mark.parametrize("language", with_long(LANGUAGES, "en", "es", "hr", "sr-Latn"))
def test_no_text_is_cut_or_covered_on_a_small_phone(faults, language):
    found = {size: faults(scenes(language), size) for size in (UPRIGHT, ON_ITS_SIDE)}
    assert found == {UPRIGHT: [], ON_ITS_SIDE: []}


@pytest.mark.long
@pytest.mark.parametrize("size", OTHER_SIZES, ids=str)
@pytest.mark.parametrize("language", LANGUAGES)
def test_nor_on_screens_of_other_sizes(faults, language, size):
    assert faults(scenes(language), size) == []


def test_each_kind_of_fault_is_found(faults):
    narrow, placed = "width: 2em; white-space: nowrap", "position: absolute; top: 0"
    pages = {
        "whole": "<p>Alexandra</p>",
        "narrow": f'<p style="{narrow}; overflow: hidden">Alexandra</p>',
        "low": '<p style="width: 5em; height: 1.4em; overflow: auto">Alexandra wins</p>',
        "short": f'<p style="{narrow}; overflow: hidden; text-overflow: ellipsis">Alexandra</p>',
        "wide": f'<p style="{narrow}">Alexandra</p>',
        "outside": f'<p style="{placed}; left: -1em">Alexandra</p>',
        "broken": '<p style="width: 3em; overflow-wrap: anywhere">Alexandra</p>',
        "under": f'<p>Alexandra</p><div style="{placed}; inset: 0; background: red"></div>',
        "crowded": f'<p>Alexandra</p><p style="{placed}">Bo</p>',
        "list": '<select style="width: 3em"><option>Alexandra</select>',
    }
    assert faults(pages, UPRIGHT) == [
        'narrow: "Alexandra" is cut by p',
        'low: "Alexandra wins" is cut by p',
        'short: "Alexandra" ends in an ellipsis',
        'wide: "Alexandra" spills from p',
        'outside: "Alexandra" spills from the window',
        'broken: "Alexandra" has a word broken in two',
        'under: "Alexandra" is covered by div',
        'crowded: "Alexandra" runs into "Bo"',
        'crowded: "Bo" runs into "Alexandra"',
        'list: "Alexandra" is cut by select',
    ]
