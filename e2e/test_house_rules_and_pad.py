from playwright.sync_api import expect

from e2e.playing import ROLL, action, faces, from_menu, on_record, reload, saved, total, written
from tests.positions import fill
from yams.match import Match
from yams.record import Record


def pad(rules, *moves, **options):
    return saved(Match.of(Record(rules, ("Ana",), moves, options)))


def score(page, points, extra=0):
    page.tap(f'dialog [data-arg="{points} {extra}"]')


def test_house_rules_are_chosen_saved_by_name_and_read_during_the_game(phone):
    page = phone()
    action(page, "new-game").tap()
    page.get_by_text("Classic Yamb").tap()
    action(page, "house-rules").tap()
    page.get_by_role("group", name="Dice").get_by_text("5").tap()
    page.get_by_role("switch", name="Column: Directed").check()
    page.get_by_label("Save these rules as").fill("Baka's <rules>")
    action(page, "save").tap()
    action(page, "start").tap()
    expect(page.get_by_role("alert")).to_contain_text("for 2 to 6 players, not 1")
    page.get_by_role("button", name="Add a person").tap()
    action(page, "start").tap()
    assert on_record(page).options == {"dice": 5, "directed": True}
    from_menu(page, "rules")
    expect(page.get_by_role("dialog")).to_contain_text("Throw 5 dice.")
    expect(page.get_by_role("dialog")).to_contain_text("Column: Directed")

    action(reload(page), "new-game").tap()
    expect(page.get_by_role("radio", name="Baka's <rules>")).to_be_checked()
    page.get_by_role("radio", name="Classic Yamb").check()
    action(page, "start").tap()
    assert (on_record(page).rules, on_record(page).options) == ("yamb-classic", {})


def test_on_the_pad_a_box_takes_two_taps_and_offers_only_what_it_can_hold(phone):
    page = phone()
    action(page, "new-game").tap()
    page.get_by_role("switch", name="Score pad").check()
    action(page, "start").tap()
    page.tap('[data-cell="fives"]')
    expect(page.locator(".scores b")).to_have_text(["0", "5", "10", "15", "20", "25"])
    score(page, 20)
    assert (total(page), on_record(page).moves) == (20, ("write fives 20",))


def test_faces_tapped_in_get_previews_and_a_hint(phone):
    page = phone(script=pad("yams"))
    page.tap(ROLL)
    for face in "66612":
        page.tap(f'dialog [data-arg="{face}"]')
    expect(page.locator('[data-cell="sixes"]')).to_have_text("18")
    action(page, "hint").tap()
    expect(page.locator('[data-hint="keep 6 6 6"]')).to_be_visible()
    for key in "123r":
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Tap in 2 dice")
    page.keyboard.type("65")
    assert faces(page) == (6, 6, 6, 6, 5)


def test_an_earlier_entry_is_corrected_unless_that_would_spoil_a_later_one(phone):
    page = phone(script=pad("yamb-classic", "write down/ones 2", "write down/twos 6"))
    page.tap('[data-cell="down/ones"]')
    score(page, 4)
    assert written(page) == {"down/ones": 4, "down/twos": 6}
    page.tap('[data-cell="down/ones"]')
    page.get_by_role("combobox", name="Box").select_option("free/ones")
    score(page, 4)
    expect(page.get_by_role("alert")).to_contain_text("Ana's Twos (Down) in turn 2 illegal")
    assert written(page) == {"down/ones": 4, "down/twos": 6}


def test_a_later_yams_can_be_entered_and_a_game_without_dice_has_no_review(phone):
    start = Match.of(Record("yams", ("Ana",), ("write yams 50",), {"later_yams": "bonus"}))
    points = fill(start.game, 11).sheets[0].points
    page = phone(
        script=pad("yams", *(f"write {it} {points[it]}" for it in points), later_yams="bonus")
    )
    page.tap('[data-cell="chance"]')
    score(page, 20, extra=100)
    assert total(page) == 170
    expect(action(page, "review")).to_be_disabled()
