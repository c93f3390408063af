"""The focus ring is plain on all four sides of every kind of control, in every theme."""

from pathlib import Path

import pytest

from e2e.browsing import PHONE
from e2e.scenes import scenes
from tests.long import with_long

# One control of each kind: its scene, and its index there.
ONE_OF_EACH = """(scenes) => {
    const first = {};
    for (const [name, html] of Object.entries(scenes)) {
        show(html);
        controls().forEach(({ kind }, index) => (first[kind] ??= [name, index]));
    }
    return first;
}"""
VISIT = """([html, index]) => {
    show(html);
    return visit((window.control = controls()[index].control));
}"""


@pytest.mark.parametrize(
    "theme", with_long(["light", "dark", "forced colours"], "dark", "forced colours")
)
def test_the_ring_is_plain_and_whole(stage, theme):
    shown, devtools = scenes("en"), stage.context.new_cdp_session(stage)
    stage.set_viewport_size(PHONE["viewport"])
    stage.add_script_tag(path=Path(__file__).with_name("focus-ring.js"))
    stage.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
    stage.emulate_media(forced_colors="active" if theme == "forced colours" else "none")

    def picture(clip):
        return devtools.send("Page.captureScreenshot", {"clip": clip})["data"]

    faint = []
    for kind, (name, index) in stage.evaluate(ONE_OF_EACH, shown).items():
        clip, box = stage.evaluate(VISIT, [shown[name], index])
        without = picture(clip)
        stage.evaluate("() => control.focus()")
        if sides := stage.evaluate("faintSides", [without, picture(clip), box]):
            faint.append(f"{name}: {kind}: {sides}")
    assert not faint, "\n".join(faint)
