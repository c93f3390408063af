"""What is in sight on screens of each size, in each theme, and on paper."""

import pytest

from e2e.playing import FOLD, Thumb, action, from_menu, reload, saved, written
from tests.positions import TEN, played
from yams.match import Match
from yams.record import Record

SIZES = [(360, 560), (360, 640), (390, 844), (844, 390), (810, 1080), (1280, 720)]
SIX = ["Player 1", "Player 2", "Alexandra", "Alexandre", "Marie-Claire Dupont", "Bo"]
EVERY_COLUMN = dict.fromkeys(["hand", "outward", "inward", "directed", "triling"], True)

# Those of the elements whose middle, top or bottom is off the screen or under something else.
OUT_OF_SIGHT = """(all) => all.filter((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const shows = (down) => it.contains(document.elementFromPoint(x + width / 2, y + down));
    return ![3, height / 2, height - 3].every(shows);
}).map((it) => it.dataset.cell ?? it.textContent)"""
BACKGROUND = "(it) => getComputedStyle(it).backgroundColor"


def out_of_sight(page, selector):
    assert page.locator(selector).count(), f"nothing matches {selector}"
    return page.eval_on_selector_all(selector, OUT_OF_SIGHT)


def every_layout(page):
    """Give the page each size, with its sheet both folded and unfolded where it can be."""
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height
        if page.is_visible(FOLD):
            page.click(FOLD)
            yield width, height, "after folding or unfolding"


def last_throw_of_turn_12(game):
    return game.turn.number == 12 and game.turn.throw == 3


@pytest.mark.parametrize(
    "match",
    [
        played(moves=1),
        played(players=SIX, moves=1, options={"later_yams": "bonus"}),
        played("yamb", seed="coachp", until=last_throw_of_turn_12),
        played("yamb-classic", ["Ana", "Bo"], moves=1, options={"triling": True}),
        played("yatzy", [*SIX, "Cy", "Di"], moves=1),
        played("yams-french", moves=1),
        played("yams-triple", moves=1),
    ],
    ids=["yams", "six players", "yamb", "classic", "yatzy for eight", "french", "triple"],
)
def test_all_that_a_move_is_decided_by_is_in_sight_under_a_hint(desktop, match):
    page = desktop(script=saved(match))
    action(page, "hint").click()
    page.wait_for_selector("[data-hint]")
    wanted = "[data-playable], [data-die], [data-hint], .summary .bonus, .big"
    for layout in every_layout(page):
        assert out_of_sight(page, wanted) == [], layout


def test_a_training_comment_moves_no_cell(phone):
    page = phone(script=saved(played("yamb", moves=1), unfolded=True, training=True))
    places = "all => all.map((it) => Math.round(it.getBoundingClientRect().y))"
    before = page.eval_on_selector_all("[data-cell]", places)
    thumb = Thumb(page)
    thumb.hold(4)
    thumb.roll()
    page.wait_for_selector(".grade")
    assert page.eval_on_selector_all("[data-cell]", places) == before


def test_a_sheet_of_eight_columns_keeps_its_heads_and_totals_in_sight_as_it_scrolls(phone):
    match = played("yamb-classic", ["Ana", "Bo"], moves=1, options=EVERY_COLUMN)
    page = phone(script=saved(match, unfolded=True), viewport={"width": 360, "height": 560})
    for scrolled, hidden in ((0, "free/yamb"), (999, "free/ones")):
        page.eval_on_selector(".ruled", "(it, top) => it.scrollTo({ top })", scrolled)
        assert hidden in out_of_sight(page, "[data-cell]")
        assert out_of_sight(page, "thead tr:first-child th, tfoot td") == []
    assert page.locator('[data-cell="directed/ones"]').bounding_box()["width"] >= 32


def test_on_ten_columns_the_box_names_stay_in_sight_and_a_cell_takes_two_large_taps(phone):
    page = phone(script=saved(played(TEN, moves=1), unfolded=True))
    page.eval_on_selector(".ruled", "it => it.scrollTo({ left: 999 })")
    assert out_of_sight(page, '.grid [data-action="explain"][data-arg="threes"]') == []
    thumb = Thumb(page)
    for selector in (
        '.offer-tile[data-arg="threes"]',
        '[data-action="choose-column"]:has-text("Free 2")',
    ):
        control = page.locator(selector)
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        thumb.tap(control)
    assert list(written(page).values()) == [9]


def test_six_players_stand_side_by_side_on_the_pad_at_every_size(desktop):
    page = desktop(script=saved(Match.of(Record("yams", tuple(SIX)))))
    for layout in every_layout(page):
        assert out_of_sight(page, "tfoot td, [data-playable]") == [], layout


def test_names_that_differ_only_at_the_end_show_their_ends(phone):
    page = phone(script=saved(played(players=SIX, moves=1), unfolded=True))
    ends = ":is(.players, thead tr:first-child) .player-name > :nth-child(2)"
    assert page.locator(ends).all_text_contents() == ["1", "2", "a", "e"] * 2
    assert page.eval_on_selector_all(
        ends, "all => all.every(it => it.scrollWidth <= it.offsetWidth)"
    )


@pytest.mark.parametrize("players", [["Ana"], ["Ana", "Bo"]])
def test_the_result_and_its_buttons_are_in_sight(desktop, players):
    page = desktop(script=saved(played(players=players)))
    page.locator("[data-verdict]").wait_for()
    for layout in every_layout(page):
        assert out_of_sight(page, ".ending :is(h2, button, [data-verdict]), .big") == [], layout


def test_a_chosen_theme_overrides_the_systems_from_the_first_paint(phone, host):
    page = phone(color_scheme="light")
    light = page.eval_on_selector("[data-sheet]", BACKGROUND)
    page.emulate_media(color_scheme="dark")
    page.wait_for_selector('html[data-theme="dark"]')
    assert page.eval_on_selector("[data-sheet]", BACKGROUND) != light
    from_menu(page, "settings")
    page.get_by_label("Light").check()
    page.wait_for_selector('html[data-theme="light"]')
    page.add_init_script(
        "requestAnimationFrame(() => (window.first = {...document.documentElement.dataset}))"
    )
    assert reload(page).eval_on_selector("[data-sheet]", BACKGROUND) == light
    assert page.evaluate("() => [first.theme, 'ready' in first]") == ["light", False]


def test_a_folded_sheet_is_printed_whole_on_white_and_without_its_offers(phone):
    page = phone(script=saved(played(players=["Ana", "Bo"], moves=9)), color_scheme="dark")
    page.emulate_media(media="print")
    assert page.locator("tfoot td:visible").count() == 2
    assert page.locator(":is(.die, .big, .player, [data-offer]):visible").count() == 0
    assert page.eval_on_selector("[data-sheet]", BACKGROUND) == "rgb(255, 255, 255)"
