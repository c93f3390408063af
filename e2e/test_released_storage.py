"""What players stored with a release opens whole in every later one.

`tests/formats/release-1/` was made by playing the first release in Chromium on 14 March 2026: its
localStorage and IndexedDB, its "Export everything" file, and a challenge link. Never edit or remake
these files. A release that stores something new gets a folder of its own.

The link needs no browser: tests/app/test_released_link.py opens it.
"""

import json
from pathlib import Path

from playwright.sync_api import expect

from e2e.playing import clock_at, faces, from_menu, held, on_record, roll, written

SAMPLE = Path(__file__).parents[1] / "tests/formats/release-1"
STORAGE = json.loads((SAMPLE / "storage.json").read_text("utf-8"))
EXPORT = json.loads((SAMPLE / "export.json").read_text("utf-8"))

# Requests to open a database are served in order, so the page's own finds it filled.
FILL_STORAGE = """((stored) => {
    if (location.protocol === "about:" || localStorage.length) return;
    Object.assign(localStorage, stored.localStorage);
    const request = indexedDB.open(stored.indexedDB.name, stored.indexedDB.version);
    request.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(stored.indexedDB.tables)) {
            const table = request.result.createObjectStore(name);
            for (const [key, text] of Object.entries(rows)) table.put(text, key);
        }
    };
    request.onsuccess = () => request.result.close();
})"""
SET_CLOCK_TO_THE_NEXT_DAY = clock_at("2026-03-15T12:00:00Z")

MY_GAMES = [
    "Classic Yamb, Baka's rules 14 Mar 2026 · turn 2, Zoë 0, Đuro 0, Strong 15",
    "Professional Yamb 14 Mar 2026 · turn 1, Zoë 0",
    "Professional Yamb 14 Mar 2026 · turn 3, Zoë 4",
    "Yams 14 Mar 2026 · score pad, Baka 303",
    "Yams 14 Mar 2026, Zoë 131, Marko 137",
    "Daily Yams 14 Mar 2026, Zoë 136",
    "Yams 14 Mar 2026 · with help, Zoë 118, Casual 142",
    "Yams 14 Mar 2026, Zoë 144",
]


def stored_games():
    """Every record in the sample's storage, by id, without the keys that only a save has."""
    saves = [text for key, text in STORAGE["localStorage"].items() if key.startswith("yams:game:")]
    records = map(json.loads, [*saves, *STORAGE["indexedDB"]["tables"]["records"].values()])
    return {
        record["id"]: {key: record[key] for key in record.keys() - {"over", "revision", "saved"}}
        for record in records
    }


def top_screen(page):
    return page.get_by_role("dialog").last


def open_screen(page, name):
    """Close whatever is open, and choose a screen from the menu."""
    while count := page.get_by_role("dialog").count():
        top_screen(page).get_by_role("button", name="Close").click()
        expect(page.get_by_role("dialog")).to_have_count(count - 1)
    from_menu(page, name)
    return top_screen(page)


def assert_lists_every_game(page):
    expect(open_screen(page, "games").get_by_role("listitem")).to_have_text(MY_GAMES)


def assert_has_the_settings(page):
    screen = open_screen(page, "settings")
    for name in ("Sound", "Vibration", "Keyboard shortcuts"):
        expect(screen.get_by_role("switch", name=name)).not_to_be_checked()
    expect(screen.get_by_role("radio", name="Fast")).to_be_checked()

    screen = open_screen(page, "new-game")
    expect(screen.get_by_role("radio", name="Baka's rules")).to_be_checked()
    expect(screen).to_contain_text("Dice: 5")
    screen.get_by_role("button", name="Friends").click()
    expect(screen.get_by_label("Name of player 1")).to_have_value("Zoë")
    expect(screen.get_by_label("Name of player 2")).to_have_value("Đuro")
    expect(screen.get_by_label("Who plays seat 3")).to_have_value("strong")


def assert_exports_every_game_unchanged(page):
    screen = open_screen(page, "data")
    with page.expect_download() as download:
        screen.get_by_role("button", name="Export everything").click()
    exported = json.loads(download.value.path().read_text("utf-8"))
    assert len(exported["games"]) == len(MY_GAMES)
    records = [{key: it[key] for key in it.keys() - {"mistakes"}} for it in exported["games"]]
    assert {record["id"]: record for record in records} == stored_games()
    assert exported["settings"].items() >= EXPORT["settings"].items()
    return exported


def test_the_storage_of_release_1_opens_whole(desktop):
    script = f"{SET_CLOCK_TO_THE_NEXT_DAY};{FILL_STORAGE}({json.dumps(STORAGE)})"
    page = desktop(script=script, timezone_id="Europe/Zagreb")
    assert (faces(page), held(page)) == ((2, 1, 2, 6, 2), {1, 4})
    assert written(page) == {"free/maximum": 14}
    expect(page.locator("[data-nominated]")).to_have_attribute("data-cell", "nominated/kare")

    assert_lists_every_game(page)
    page.get_by_role("button", name="Marko 137").click()
    expect(top_screen(page)).to_contain_text("Marko wins by 6 points.")
    for row in ("Threes 12 12", "Chance 19 25", "Total 131 137"):
        expect(top_screen(page).get_by_role("row", name=row)).to_be_visible()

    screen = open_screen(page, "statistics")
    screen.get_by_label("Player and game").select_option(label="Zoë · Yams")
    expect(screen.get_by_role("definition")).to_contain_text(["4", "144", "132.3", "0%"])
    expect(screen).to_contain_text("100 a game, in your last 3")
    expect(screen.get_by_role("row", name="Casual 0 0 1")).to_be_visible()

    screen = open_screen(page, "daily")
    expect(screen.get_by_role("listitem").filter(has_text="Sat")).to_have_text("Sat 136")
    expect(screen.get_by_role("definition")).to_contain_text(["1", "1"])

    assert_has_the_settings(page)
    exported = assert_exports_every_game_unchanged(page)
    expect(top_screen(page)).to_contain_text("2 damaged saves are kept")
    assert sorted(exported["set_aside"]) == sorted(EXPORT["set_aside"])

    top_screen(page).get_by_role("button", name="Close").click()
    roll(page)
    assert on_record(page).moves[-3:] == ("nominate kare", "keep 1 2", "roll 2 1 5 2 2")


def test_the_export_of_release_1_imports_whole(desktop):
    page = desktop()
    screen = open_screen(page, "data")
    screen.get_by_label("Import a file").set_input_files(SAMPLE / "export.json")
    expect(screen).to_contain_text("Games imported: 8. Already here: 0.")
    assert_lists_every_game(page)
    assert_has_the_settings(page)
    assert_exports_every_game_unchanged(page)
