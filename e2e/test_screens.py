"""Dialogs and their fields in a real document. `tests/app/` tests what each screen does."""

from playwright.sync_api import expect

from e2e.playing import (
    ROLL,
    Thumb,
    action,
    faces,
    from_menu,
    on_record,
    reload,
    roll,
    saved,
    screens,
)
from tests.positions import played
from yams.match import Match
from yams.record import Record

NASTY = '<img src=x onerror="alert(1)">'


def test_each_kind_of_field_reaches_the_game_and_shows_its_state(phone):
    page = phone()
    tap = Thumb(page).tap
    tap(action(page, "new-game"))
    tap(page.get_by_text("Classic Yamb"))
    tap(action(page, "house-rules"))
    tap(page.get_by_role("button", name="Dice: 6"))
    tap(page.get_by_role("group", name="Dice", exact=True).get_by_text("5"))
    tap(action(page, "close"))
    tap(page.get_by_role("button", name="Add a column"))
    tap(page.get_by_role("button", name="Directed"))
    tap(page.get_by_role("button", name="Kare"))
    page.get_by_label("Points added").fill("55")
    tap(action(page, "close"))
    page.get_by_label("Save these rules as").fill("Baka's <rules>")
    tap(action(page, "save"))
    expect(page.get_by_role("radio", name="Baka's <rules>")).to_be_checked()

    tap(action(page, "friends"))
    tap(page.get_by_role("button", name="Add a computer"))
    page.get_by_label("Name of player 2").fill("Bo")
    page.get_by_label("Who plays seat 3").select_option("strong")
    tap(page.get_by_label("Remove player 2"))
    expect(page.get_by_label("Name of player 2")).to_have_value("")
    expect(page.get_by_label("Who plays seat 2")).to_have_value("strong")
    tap(action(page, "start"))
    record = on_record(page)
    rules = record.rules
    assert (rules.dice, rules.columns[-1].name, record.levels) == (5, "directed", (None, "strong"))
    assert rules.to_dict()["boxes"][10]["ways"][0]["plus"] == 55


def test_escape_and_a_click_outside_close_the_top_screen_and_give_the_focus_back(desktop):
    page = desktop()
    action(page, "new-game").click()
    action(page, "house-rules").click()
    page.keyboard.press("Escape")
    expect(page.locator("dialog h2")).to_have_text(["New game"])
    expect(action(page, "house-rules")).to_be_focused()
    page.mouse.click(5, 700)
    expect(page.locator("dialog")).to_have_count(0)
    expect(action(page, "new-game")).to_be_focused()


def test_a_selection_dragged_out_of_a_field_closes_nothing(desktop):
    page = desktop()
    action(page, "new-game").click()
    action(page, "real-dice").click()
    name = page.get_by_label("Name of player 1")
    name.fill("Ana")
    name.hover()
    page.mouse.down()
    page.mouse.move(5, name.bounding_box()["y"], steps=3)
    page.mouse.up()
    assert screens(page) == ["New game", "Real dice"]
    assert name.evaluate("(it) => it.value.slice(it.selectionStart, it.selectionEnd)") == "Ana"


def test_enter_in_a_field_presses_the_button_beside_it_or_else_the_main_one(desktop):
    page = desktop()
    action(page, "new-game").click()
    page.get_by_text("Classic Yamb").click()
    action(page, "house-rules").click()
    page.get_by_role("switch", name="One column after the other").check()
    page.get_by_label("Save these rules as").fill("Ours")
    page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name="Ours")).to_be_checked()

    action(page, "house-rules").click()
    expect(action(page, "forget")).to_be_visible()
    page.get_by_label("Save these rules as").press("Enter")
    assert screens(page) == ["New game"]
    expect(page.get_by_role("radio", name="Ours")).to_be_checked()

    action(page, "real-dice").click()
    page.get_by_label("Name of player 1").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    assert (on_record(page).players, on_record(page).moves) == (("Bo",), ())


def test_names_stay_text(desktop):
    page = desktop()
    action(page, "new-game").click()
    action(page, "friends").click()
    page.get_by_label("Name of player 1").fill(NASTY)
    action(page, "start").click()
    roll(page)
    expect(reload(page).locator(".headline")).to_have_text(NASTY)
    action(page, "new-game").click()
    expect(action(page, "same-players")).to_contain_text(NASTY)
    action(page, "friends").click()
    expect(page.get_by_label("Name of player 1")).to_have_value(NASTY)
    for _ in range(2):
        action(page, "close").click()
    from_menu(page, "games")
    expect(page.locator(".history")).to_contain_text(NASTY)
    expect(page.locator("img")).to_have_count(0)


def test_the_finished_game_on_the_table_stays_deleted(desktop):
    page = desktop(script=saved(played()))
    from_menu(page, "games")
    for name in ("look-up", "ask", "delete"):
        action(page, name).click()
    expect(page.locator("dialog h2")).to_have_text(["My games"])
    expect(action(page, "look-up")).to_have_count(0)


def test_a_throw_on_the_pad_can_be_typed(desktop):
    page = desktop(script=saved(Match.of(Record("yams", ("Ana",), ("roll 6 6 6 1 2",)))))
    for key in "123r":
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Tap in 2 dice")
    page.keyboard.type("65")
    assert faces(page) == (6, 6, 6, 6, 5)


def test_the_review_has_a_slider_scrolls_to_a_decision_and_leads_to_practice(phone):
    page = phone(script=saved(played()))
    tap = Thumb(page).tap
    tap(action(page, "review"))
    page.get_by_role("slider").fill("0")
    expect(page.locator(".stepper")).to_contain_text("Turn 1, throw 1")
    tap(action(page, "list-all"))
    tap(action(page, "go-to"))
    expect(page.get_by_role("slider")).to_be_in_viewport()
    for _ in range(3):
        tap(action(page, "to-mistake"))
        expect(page.locator(".stepper .explanation")).to_be_visible()
        expect(page.locator(".stepper .position")).to_be_in_viewport(ratio=1)
    tap(action(page, "retry"))
    expect(page.locator(ROLL)).to_be_visible()
    tap(action(page, "stop-practice"))
    expect(page.locator(".account")).to_be_visible()
