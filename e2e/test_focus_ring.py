"""The focus ring is plain on all four sides of every kind of control, in every theme."""

from pathlib import Path

import pytest

from e2e.browsing import PHONE
from e2e.scenes import scenes

# One control of each kind: its scene, and its index there.
ONE_OF_EACH = """(scenes) => {
    const first = {};
    for (const [name, html] of Object.entries(scenes)) {
        show(html);
        controls().forEach(({ kind }, index) => (first[kind] ??= [name, index]));
    }
    return first;
}"""
# Scroll to a control as the focus does, and give its box. A file picker's label has its ring.
VISIT = """([html, index]) => {
    show(html);
    window.control = controls()[index].control;
    control.focus();
    control.blur();
    return (control.closest("label.button") ?? control).getBoundingClientRect().toJSON();
}"""


@pytest.mark.parametrize("theme", ["light", "dark", "forced colours"])
def test_the_ring_is_plain_and_whole(stage, theme):
    shown, devtools = scenes("en"), stage.context.new_cdp_session(stage)
    stage.set_viewport_size(PHONE["viewport"])
    stage.add_script_tag(path=Path(__file__).with_name("focus-ring.js"))
    stage.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
    stage.emulate_media(forced_colors="active" if theme == "forced colours" else "none")

    def picture():
        return devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})["data"]

    faint = []
    for kind, (name, index) in stage.evaluate(ONE_OF_EACH, shown).items():
        box, without = stage.evaluate(VISIT, [shown[name], index]), picture()
        stage.evaluate("() => control.focus()")
        if sides := stage.evaluate("faintSides", [without, picture(), box]):
            faint.append(f"{name}: {kind}: {sides}")
    assert not faint, "\n".join(faint)
