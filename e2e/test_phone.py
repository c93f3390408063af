"""One thumb on a 360×640 screen."""

import pytest
from playwright.sync_api import expect

from e2e.playing import FOLD, ROLL, Thumb, held, is_unfolded, on_record, reload, saved
from tests.positions import played

BOXES = "all => all.map((it) => it.getBoundingClientRect().toJSON())"


def boxes(page, selector):
    return page.eval_on_selector_all(selector, BOXES)


def test_a_swipe_neither_holds_nor_writes_and_the_sheet_stays_as_it_leaves_it(phone):
    page = phone("?rules=yams&seed=pips")
    thumb, sheet = Thumb(page), page.locator("[data-sheet]")
    thumb.roll()
    thumb.swipe(thumb.centre('[data-die="1"]'), -90)
    expect(sheet).to_have_attribute("data-open", "")
    assert is_unfolded(reload(page))
    thumb.swipe(thumb.centre('[data-cell="threes"]'), 90)
    expect(sheet).not_to_have_attribute("data-open", "")
    assert (held(page), len(on_record(page).moves)) == (set(), 1)
    thumb.press(FOLD)
    assert is_unfolded(page)


@pytest.mark.parametrize("unfolded", [False, True])
def test_nothing_changes_place_during_a_turn_but_a_die_that_is_held(phone, unfolded):
    page = phone("?rules=yamb-classic&seed=pips", script=saved(played(), unfolded=unfolded))
    thumb = Thumb(page)

    def places(sheet_edges=("left", "right", "top", "bottom")):
        dice = page.eval_on_selector_all(".die", "all => all.map((it) => it.offsetLeft)")
        sheet = [box[edge] for box in boxes(page, "[data-sheet], td") for edge in sheet_edges]
        return sheet, boxes(page, ".tray, .controls > *:not(.big)"), dice

    before, sides = places(), places(("left", "right"))
    thumb.roll()
    [thrown] = boxes(page, '[data-die="2"]')
    thumb.hold(2)
    assert boxes(page, '[data-die="2"]')[0]["top"] > thrown["top"] + 10
    for step in (ROLL, '[data-action="hint"]', ROLL, "[data-playable]"):
        if unfolded and page.is_visible("[data-hint]"):  # It takes its room from the sheet's rows.
            assert places(("left", "right")) == sides
        else:
            assert places() == before
        thumb.press(step)
    assert (places(), is_unfolded(page)) == (before, unfolded)


def test_unfolded_the_dice_lie_in_one_row_between_the_sheet_and_roll(phone):
    page = phone(script=saved(played("yamb-classic", moves=1), unfolded=True))
    [sheet], [roll], dice = (boxes(page, it) for it in ("[data-sheet]", ROLL, "[data-die]"))
    assert all(sheet["bottom"] <= die["top"] < die["bottom"] <= roll["top"] for die in dice)
    assert [die["left"] for die in dice] == sorted(die["left"] for die in dice)
    assert max(die["top"] for die in dice) - min(die["top"] for die in dice) < 3


def test_the_controls_and_the_cells_are_large_enough(phone):
    page = phone(script=saved(played("yamb-classic", ["Ana", "Bo"], moves=1)))
    for _ in range(2):
        for box in boxes(page, "[data-die], .controls button, .icon-button"):
            assert min(box["width"], box["height"]) >= 44
        cells = boxes(page, "[data-cell]")
        assert len(cells) == 48
        assert min(min(it["width"], it["height"]) for it in cells) >= 24
        Thumb(page).press(FOLD)


def test_a_hold_is_shown_before_it_is_saved_and_counts_for_a_throw_that_comes_first(phone):
    page = phone("?rules=yams&seed=pips")
    thumb = Thumb(page)
    thumb.roll()
    page.evaluate("""() => {
        const nextFrame = requestAnimationFrame;
        window.requestAnimationFrame = (it) => (window.event?.type === "click" ? 0 : nextFrame(it));
    }""")
    thumb.hold(0)
    assert (held(page), on_record(page).held) == ({0}, set())
    thumb.hold(3)
    thumb.roll()
    assert (held(page), on_record(page).moves[1]) == ({0, 3}, "keep 3 3")
