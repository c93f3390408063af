"""What moves on the table: for how long, by which properties, and not at all if so asked."""

import pytest

from app.features.feedback.sounds import FLIGHTS, LANDINGS
from e2e.playing import ROLL, saved
from yams.match import Match
from yams.record import Record

# Clicks a control, and stops at their start the animations of the dice and of a celebration.
CLICK = """(selector) => {
    for (const animation of document.getAnimations()) animation.finish();
    document.querySelector(selector).click();
    const effects = document.getAnimations().map((it) => (it.pause(), it.effect));
    return effects.filter((it) => it.target.closest(".die, .moment")).map((it) => ({
        seconds: it.getComputedTiming().endTime / 1000,
        offsets: it.getKeyframes().map((frame) => frame.offset),
        properties: it.getKeyframes().flatMap(Object.keys),
    }));
}"""
DICE_TAKE_TAPS = """(all) => all.every((die) => {
    const { x, y, width, height } = die.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === die;
})"""
NOT_STYLES = {"offset", "computedOffset", "easing", "composite"}
A_YAMS = Match.of(Record("yams", ("Ana",), ("roll 4 4 4 4 4",), seed="a"))


def properties(animations):
    return {name for it in animations for name in it["properties"]} - NOT_STYLES


def test_thrown_dice_land_when_they_are_heard_to_and_take_taps_in_flight(phone):
    page = phone("?rules=yamb-classic&seed=pips", reduced_motion="no-preference")
    thrown = page.evaluate(CLICK, ROLL)
    assert [it["seconds"] for it in thrown] == pytest.approx(FLIGHTS)
    assert all(set(LANDINGS) < set(it["offsets"]) for it in thrown)
    assert properties(thrown) == {"transform"}
    assert page.eval_on_selector_all("[data-face]", DICE_TAKE_TAPS)
    for place in (0, 2):
        assert properties(page.evaluate(CLICK, f'[data-die="{place}"]')) == {"translate"}
    assert [it["seconds"] for it in page.evaluate(CLICK, ROLL)] == pytest.approx(FLIGHTS[:4])


@pytest.mark.parametrize(
    ("motion", "animated"), [("no-preference", {"transform", "opacity"}), ("reduce", {"opacity"})]
)
def test_a_yams_is_celebrated_in_under_a_second_and_takes_no_tap(phone, motion, animated):
    page = phone(script=saved(A_YAMS), reduced_motion=motion)
    celebration = page.evaluate(CLICK, '[data-cell="yams"]')
    assert max(it["seconds"] for it in celebration) < 1
    assert properties(celebration) == animated
    assert page.eval_on_selector(".moment p", "it => getComputedStyle(it).pointerEvents") == "none"
    assert bool(page.evaluate(CLICK, ROLL)) == (motion != "reduce")
