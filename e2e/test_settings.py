from pathlib import Path

from playwright.sync_api import expect

from e2e.playing import action, from_menu, on_record

SAMPLE = Path(__file__).parents[1] / "tests/formats/settings-1.json"


def test_settings_1_open_whole(phone):
    stored = SAMPLE.read_text("utf-8")
    page = phone(
        locale="fr", script=f"try {{ localStorage['yams:settings'] ??= `{stored}` }} catch {{}}"
    )
    from_menu(page, "settings")
    for name in ("Sound", "Vibration", "Keyboard shortcuts"):
        expect(page.get_by_role("switch", name=name)).not_to_be_checked()
    for name in ("Sort the dice", "Training mode"):
        expect(page.get_by_role("switch", name=name)).to_be_checked()
    expect(page.get_by_role("radio", name="Slow")).to_be_checked()
    action(page, "close").tap()

    action(page, "new-game").tap()
    expect(page.get_by_role("radio", name="Baka's")).to_be_checked()
    action(page, "start").tap()
    record = on_record(page)
    assert (record.players, record.levels) == (("Zoë", "Strong"), (None, "strong"))
    assert (record.rules, record.options) == ("yamb-classic", {"dice": 5})
