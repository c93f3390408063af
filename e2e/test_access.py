"""Screen readers, keyboards, large text and languages."""

import pytest
from playwright.sync_api import expect

from e2e.browsing import audit
from e2e.playing import ROLL, Thumb, action, from_menu, held, on_record, reload, roll, saved, to
from tests.menu import way_to
from tests.positions import played
from yams.match import Match
from yams.record import Record
from yams.turn import Reroll

LONG_NAMES = ["Ana", "Bartholomew the Great", "Marie-Antoinette", "Željko"]
LOOKS = [("phone", "light"), pytest.param("desktop", "dark", marks=pytest.mark.long)]
# Many screens are reached through the same few, which need no second audit while they are the same.
IS_NEW = """() => {
    const seen = (window.seen ??= new Set());
    return seen.size < seen.add(document.documentElement.outerHTML).size;
}"""


def visit(page, *steps):
    """Press each of these in turn, audit what opens, and go back to the table."""
    for step in steps:
        page.locator(step).last.click()
        expect(page.locator("dialog").first).to_be_visible()
        expect(page.locator("dialog progress")).to_have_count(0)
        if page.evaluate(IS_NEW):
            audit(page)
    while page.locator("dialog").count():
        action(page, "close").click()


@pytest.mark.parametrize(("device", "scheme"), LOOKS)
def test_axe_finds_nothing_on_any_screen(request, device, scheme):
    match = played("yams", LONG_NAMES, levels=(None, None, None, "casual"))
    page = request.getfixturevalue(device)(script=saved(match), color_scheme=scheme)
    audit(page)
    visit(page, to("review"), "summary")
    page.keyboard.press("s")  # On a folded sheet, a box's name cannot be tapped.
    visit(page, to("explain"), to("rules"))
    visit(page, to("new-game"), "text=Classic Yamb", to("more-games"))
    visit(page, to("new-game"), to("friends"), "text=Add a computer")
    editor = to("new-game"), to("house-rules")
    visit(page, *editor, to("open-box"), to("close"), to("open-column"))
    visit(page, *editor, "text=Add a box", to("close"), "text=Share this sheet")
    visit(page, *way_to("games"), to("look-up"), to("ask"), to("challenge"))
    visit(page, *way_to("guide"), "text=Controls", "text=Questions")
    visit(page, *way_to("analysis"), to("written"), to("rank-moves"))
    visit(page, *way_to("course"), to("lesson"), to("turn-page"))
    visit(page, *way_to("puzzles"), to("next-puzzle"), ".question button.cell")
    visit(page, to("new-game"), to("friends"), to("invite"), to("relays"))
    for name in ("daily", "statistics", "settings", "data"):
        from_menu(page, name)
        audit(page)
        action(page, "close").click()


@pytest.mark.parametrize(("device", "scheme"), [("phone", "dark"), ("desktop", "light")])
def test_axe_finds_nothing_at_the_table(request, device, scheme):
    match = played("yamb", LONG_NAMES[:2], until=lambda game: game.turn.number == 37)
    page = request.getfixturevalue(device)(script=saved(match), color_scheme=scheme)
    audit(page)
    roll(page)
    assert match.roll().game.turn.reroll is Reroll.LOCKS
    page.keyboard.press("1")
    action(page, "hint").click()
    expect(page.locator("[data-hint]")).to_be_visible()
    audit(page)
    visit(page, ROLL)
    page.locator("[data-cell][data-playable]").first.click()
    roll(page)
    audit(page)


def test_axe_finds_nothing_on_the_score_pad(phone):
    page = phone(script=saved(Match.of(Record("yams", ("Ana",), ("write sixes 18",)))))
    audit(page)
    for control in (to("pick-score"), '[data-cell="fives"]', to("correct"), ROLL):
        visit(page, control)


def test_each_throw_and_score_is_announced_once_and_the_sheet_is_a_table(desktop):
    page = desktop("?rules=yams&seed=pips")
    page.evaluate(
        """() => {
            window.said = [];
            const news = document.getElementById("news");
            const listener = new MutationObserver(() => said.push(news.textContent));
            listener.observe(news, { childList: true });
        }"""
    )
    roll(page)
    page.get_by_role("button", name="Die 1 shows 3").click()
    page.get_by_role("button", name="Write 9 in Threes").click()
    assert page.evaluate("() => said") == [
        "Dice: 3, 5, 3, 3, 2. 2 throws left.",
        "9 written in Threes. Total: 9.",
    ]
    row = page.get_by_role("table", name="Score sheet of Player").get_by_role("row", name="Threes")
    expect(row.get_by_role("rowheader")).to_have_text("Threes")
    expect(row.get_by_role("cell")).to_have_text("9")


def test_digits_hold_on_azerty_and_the_focus_survives_a_throw(desktop):
    page = desktop()
    page.keyboard.press("r")
    keys = page.context.new_cdp_session(page)
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "é", "code": "Digit2"})
    assert held(page) == {1}
    page.focus('[data-die="3"]')
    page.keyboard.press("r")
    expect(page.locator('[data-die="3"]')).to_be_focused()
    page.keyboard.press("r")
    expect(page.locator("[data-sheet]")).to_be_focused()
    page.keyboard.press("Enter")
    assert on_record(page).replay().turn.throw == 3
    page.keyboard.press("ArrowDown")
    expect(page.locator("[data-cell][data-playable]").first).to_be_focused()


def test_the_arrows_go_from_row_to_row_of_the_tiles_and_of_the_unfolded_sheet(phone):
    page = phone(script=saved(played(moves=1)))

    def walk(start, *arrows):
        page.focus(f'[data-cell="{start}"]')
        for arrow in arrows:
            page.keyboard.press(f"Arrow{arrow}")
            yield page.evaluate("() => document.activeElement.dataset.cell")

    assert [*walk("fours", "Down", "Down", "Down")] == ["full_house", "yams", "yams"]
    assert [*walk("chance", "Up", "Left", "Up")] == ["small_straight", "full_house", "fours"]
    page.keyboard.press("s")
    assert [*walk("fives", "Down", "Up", "Up")] == ["sixes", "fives", "fours"]


def test_the_focus_comes_back_to_reroll_once_a_die_is_let_go(desktop):
    page = desktop()
    for key in [*"r12345", "Enter"]:
        page.keyboard.press(key)
    assert len(on_record(page).moves) == 1
    page.keyboard.press("5")
    page.keyboard.press("Enter")
    assert on_record(page).replay().turn.throw == 2


def test_enter_after_the_last_box_begins_no_other_game(desktop):
    page = desktop(script=saved(played().undo()))
    for key in ("ArrowDown", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".ending")).to_be_focused()
    assert on_record(page).replay().over


def test_with_text_at_200_percent_and_forced_colours_a_turn_can_be_played(phone):
    page = phone("?rules=yams&seed=pips", forced_colors="active", reduced_motion="reduce")
    page.evaluate("() => (document.documentElement.style.fontSize = '200%')")
    roll(page)
    assert page.evaluate("() => document.getAnimations().length") == 0
    thumb = Thumb(page)
    thumb.tap(page.locator('[data-die="0"]'))
    thumb.unfold()
    thumb.tap(page.locator('[data-cell="chance"]'))
    expect(page.locator('[data-total="16"]')).to_be_visible()
    thumb.tap(action(page, "new-game"))
    sideways = "all => all.map((it) => it.scrollWidth - it.clientWidth)"
    assert page.eval_on_selector_all(".table, .ruled, .screen-body", sideways) == [0, 0, 0]
    thumb.tap(action(page, "friends"))
    expect(action(page, "start")).to_be_in_viewport()
    assert page.eval_on_selector_all(".screen-body", sideways) == [0, 0]


def test_the_language_is_the_browsers_until_another_is_chosen(desktop):
    page = desktop(locale="fr-CA")
    expect(page.locator(".grid")).to_contain_text("Petite suite")
    from_menu(page, "settings")
    page.get_by_label("Langue").select_option("hr")
    expect(page.locator(ROLL)).to_contain_text("još 3 bacanja")
    expect(reload(page).locator("html")).to_have_attribute("lang", "hr")
    expect(page.locator(ROLL)).to_contain_text("Baci")
