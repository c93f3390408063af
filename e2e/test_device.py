"""What the page asks of the device: the date, formats, files, the clipboard and sound."""

import json

from playwright.sync_api import expect

from e2e.playing import action, clock_at, from_menu, on_record, roll, saved
from tests.positions import played
from yams.formats.links import challenge_link


def test_the_daily_game_goes_by_the_local_date(desktop):
    clock = clock_at("2026-03-14T20:00:00Z")
    page = desktop(timezone_id="Pacific/Auckland", locale="en-US", script=clock)
    from_menu(page, "daily")
    expect(page.locator("dialog h3")).to_have_text("March 15, 2026")
    action(page, "play").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    record = on_record(page)
    assert (record.seed, record.started[:10]) == ("daily-2026-03-15", "2026-03-15")


def test_numbers_are_written_as_the_language_writes_them(desktop):
    page = desktop(script=saved(played()), locale="fr")
    action(page, "review").click()
    expect(page.locator(".account dd")).to_have_text(["245,9", "+15,1", "−215,0", "46"])
    action(page, "close").click()
    from_menu(page, "statistics")
    expect(page.locator(".facts b").last).to_have_text("0 %")


def test_the_same_file_can_be_chosen_twice_and_an_export_is_downloaded(desktop, tmp_path):
    path, record = tmp_path / "game.json", played(players=["Zoë"]).record
    path.write_text(json.dumps(record.to_data(), ensure_ascii=False), "utf-16")
    page = desktop()
    from_menu(page, "data")
    for outcome in ("imported: 1. Already here: 0.", "imported: 0. Already here: 1."):
        page.get_by_label("Import a file").set_input_files(path)
        expect(page.locator(".news")).to_contain_text(outcome)
        expect(page.get_by_label("Import a file")).to_have_value("")
    with page.expect_download() as download:
        action(page, "export-all").click()
    [game] = json.loads(download.value.path().read_text("utf-8"))["games"]
    assert (game["players"], game["moves"]) == (["Zoë"], list(record.moves))


def test_the_standings_are_downloaded_as_a_picture_and_print_on_one_page(desktop):
    names = [f"Marie-Antoinette de Lorraine {number}" for number in range(8)]
    page = desktop(script=saved(played(players=names)))
    action(page, "standings").click()
    expect(page.locator(".league tbody tr")).to_have_count(8)
    assert b"/Count 1\n" in page.pdf(format="A4")
    action(page, "share-standings").click()
    with page.expect_download() as download:
        action(page, "share-picture").click()
    png = download.value.path().read_bytes()
    assert (png[1:4], int.from_bytes(png[16:20])) == (b"PNG", 1080)


def test_a_challenge_is_copied_and_opens_in_a_page_that_is_open_already(desktop):
    page = desktop(script=saved(played()), permissions=["clipboard-read", "clipboard-write"])
    action(page, "more-offers").click()
    action(page, "challenge").click()
    page.get_by_label("Your name").fill("<Zoë>")
    action(page, "copy").click()
    expect(action(page, "copy")).to_have_text("Copied")
    link = page.evaluate("() => navigator.clipboard.readText()")
    friend = desktop(url=link.partition("#")[0])
    friend.goto(link)
    expect(friend.locator(".note")).to_contain_text("<Zoë> challenges you")


def test_a_reply_opens_the_comparison_and_back_leaves_it_for_the_table(phone, address):
    match = played()
    page = phone(url=challenge_link(address, played(style=1), "Bo"), script=saved(match))
    expect(page.locator("dialog .ranking bdi")).to_have_count(2)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    record = on_record(page)
    assert (record.moves, record.rivals[0].players) == (match.record.moves, ("Bo",))


def test_a_result_with_no_public_address_is_shared_as_text_alone(desktop):
    share = "navigator.share = async (data) => (window.shared = Object.keys(data))"
    page = desktop(script=f"{share}; {saved(played())}")
    action(page, "more-offers").click()
    action(page, "share-result").click()
    assert page.wait_for_function("() => window.shared").json_value() == ["text"]


def test_a_throw_is_heard_and_felt_even_in_a_browser_that_does_not_report_taps(desktop):
    spies = """window.heard = []; delete Navigator.prototype.userActivation;
        AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.length) };
        Navigator.prototype.vibrate = () => heard.push("buzz")"""
    page = desktop(script=spies)
    from_menu(page, "settings")
    page.keyboard.press("Escape")
    roll(page)
    page.wait_for_function("() => heard.length === 2 && heard[0] > 0")
    assert page.evaluate("() => heard[1]") == "buzz"


def test_a_wake_lock_that_was_refused_or_taken_back_is_asked_for_at_the_next_tap(desktop):
    refuse_once = """window.asked = 0;
        if (isSecureContext) WakeLock.prototype.request = async () => {
            if (!asked++) throw new Error("NotAllowedError");
            return (window.lock = { release() {} });
        }"""
    page = desktop(script=f"{refuse_once}; {saved(played(moves=1))}")
    page.wait_for_function("() => asked === 1")
    for _ in range(2):
        page.click("[data-die]")
    assert page.evaluate("() => [asked, lock.onrelease()]")[0] == 2
    page.click("[data-die]")
    assert page.evaluate("() => asked") == 3


def test_the_second_copy_goes_on_after_the_database_has_closed(desktop):
    spy = """const { transaction } = IDBDatabase.prototype, { put } = IDBObjectStore.prototype;
        IDBDatabase.prototype.transaction = function (...args) {
            return transaction.apply((window.database = this), args) };
        IDBObjectStore.prototype.put = function (text, key) {
            return put.call(this, (window.copy = text), key) }"""
    page = desktop(script=spy)
    page.wait_for_function("() => window.copy")
    page.evaluate("() => database.close()")
    roll(page)
    page.wait_for_function("() => JSON.parse(copy).moves.length === 1")
