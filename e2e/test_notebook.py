"""A page of the old notebook, typed on a keyboard."""

from playwright.sync_api import expect

from e2e.playing import action, from_menu


def test_enter_goes_from_total_to_total_and_saves_after_the_last(phone):
    page = phone()
    from_menu(page, "standings")
    for name in ("notebook", "add-past-game", "add-past-player"):
        expect(action(page, name)).to_be_enabled()
        action(page, name).press("Enter")
    page.locator('[name="date"]').press_sequentially("04042019")
    for row, name in enumerate(["Ana", "Bo", "Cy"]):
        page.fill(f'[name="past-name-{row}"]', name)
    page.focus('[name="past-total-0"]')
    page.keyboard.type("245\n198\n231\n")
    expect(page.locator(".news")).to_have_text("Saved: Ana 245, Bo 198, Cy 231")
    page.keyboard.type("200\n\n201\n")
    expect(page.locator(".news")).to_have_text("Saved: Ana 200, Cy 201")
