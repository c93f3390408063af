"""Export and import."""

import json

import pytest

from tests.app.fakes import File
from tests.positions import played
from yams import Review, read_file

GAMES = [played(seed=seed, players=["Zoë"]) for seed in "abc"]
PROBLEM = '[role="alert"]'


def collection(*matches, **more):
    return {"format": 1, "games": [match.record.to_data() for match in matches], **more}


@pytest.fixture
def tab(browser):
    tab = browser.open()
    tab.from_menu("data")
    return tab


def test_an_import_is_all_or_nothing_and_merges_without_duplicates(tab):
    spoilt = collection(*GAMES)
    spoilt["games"][2]["moves"][1] = "keep 7"
    tab.import_file(spoilt)
    assert "Game 3: move 2: a die shows 1 to 6" in tab.text(PROBLEM)
    tab.import_file(json.dumps(collection(*GAMES)).encode()[:-40])
    assert "cut off" in tab.text(PROBLEM)

    tab.import_file(json.dumps(collection(*GAMES[:2]), ensure_ascii=False).encode("utf-16"))
    assert (tab.text(".news"), tab.all(PROBLEM)) == ("Games imported: 2. Already here: 0.", [])
    tab.import_file(collection(*GAMES, settings={"sound": False}))
    assert tab.text(".news") == "Games imported: 1. Already here: 2."
    tab.click("export-all")
    exported = json.loads(tab.device.downloads[f"yams-everything-{tab.device.date}.json"])
    moves = sorted(list(match.record.moves) for match in GAMES)
    assert sorted(game["moves"] for game in exported["games"]) == moves
    assert exported["settings"]["sound"] is False


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (File(None), "The file could not be read."),
        (File(None, size=10**9), "The file is larger than 100 MB."),
    ],
)
def test_a_file_that_is_not_read_says_why(tab, file, reason):
    tab.enter("file", file)
    assert tab.text(PROBLEM) == f"{reason} Nothing was imported."


def test_an_import_into_a_failing_database_says_so(browser, tab):
    browser.database.broken = True
    tab.import_file(collection(*GAMES))
    assert tab.text(PROBLEM) == "The browser's storage is full or blocked. Nothing was imported."


def test_an_import_goes_on_after_its_screen_is_closed(tab):
    file = File(json.dumps(collection(*GAMES)).encode())
    tab.do(lambda: (tab.app.enter("file", file), tab.app.click("close")))
    assert tab.text(".note") == "Games imported: 3. Already here: 0."
    tab.from_menu("games")
    assert len(tab.all(".history li")) == 3


def test_an_import_that_has_more_of_the_game_in_play_moves_the_table_on(browser):
    tab = browser.open(match=GAMES[0].rewound(1))
    tab.from_menu("data")
    tab.import_file(GAMES[0].noting(id="prepared").record.to_data())
    assert tab.view.game_over


def test_imported_settings_fill_in_only_those_never_chosen(browser):
    rules = {"rules": "yams", "options": {"later_yams": "bonus"}}
    tab = browser.open(settings={"sound": True, "house_rules": {"Ours": rules}})
    tab.from_menu("data")
    other = {"rules": "yamb-classic", "options": {"dice": 5}}
    theirs = {"sound": False, "pace": "slow", "house_rules": {"Ours": other, "Theirs": rules}}
    for _ in range(2):
        tab.import_file(collection(settings=theirs))
    house_rules = {"Ours": rules, "Ours (2)": other, "Theirs": rules}
    assert browser.settings == {"format": 1, "sound": True, "pace": "slow"} | {
        "house_rules": house_rules
    }


@pytest.mark.parametrize(
    ("device", "way"), [("is_ios_tab", "Home Screen"), ("is_mac_safari_tab", "Dock")]
)
def test_safari_is_told_to_install_after_a_game_until_that_is_dismissed(browser, device, way):
    tab = browser.open(match=played().undo(), **{device: True})
    assert not tab.all(".note")
    tab.finish()
    assert f"Add to {way}" in tab.text(".note")
    tab.click("knows-install")
    assert not browser.open(**{device: True}).all(".note")


def test_after_a_bug_in_an_import_the_progress_bar_goes(browser, tab):
    browser.database.write = lambda _changes: 1 / 0
    tab.import_file(collection(*GAMES))
    assert "ZeroDivisionError" in tab.page.errors.pop()
    tab.click("close")
    assert (tab.screens, tab.all("progress")) == (["Export and import"], [])


def test_an_import_is_cancelled(tab):
    file = File(json.dumps(collection(*GAMES, settings={"sound": False})).encode())

    def cancel_after_one(view):
        views.append(view)
        if "'value': '1', 'max': '3'" in str(view.dialogs):
            tab.app.click("cancel-import")

    views, tab.display.show = tab.display.views, cancel_after_one
    tab.enter("file", file)
    assert tab.text(".news") == "The import was cancelled. Nothing was imported."
    assert (tab.profile.database.stores["records"], tab.profile.local.get("yams:settings")) == (
        {},
        None,
    )


def test_an_imported_language_is_spoken_at_once_and_a_bad_name_is_no_name(browser, tab):
    tab.import_file(collection(settings={"language": "fr", "name": "x" * 1001}))
    assert tab.screens == ["Exporter et importer"]
    tab.from_menu("daily")
    tab.click("play")
    assert browser.record.players == ("Joueur",)


def test_what_lacks_the_database_says_so(browser, tab):
    tab.import_file(collection(*GAMES))
    tab = browser.open(match=played(moves=1))
    browser.database.broken = True
    for screen in ("games", "statistics", "daily"):
        tab.from_menu(screen)
        assert "cannot be read just now" in tab.text(PROBLEM)
    tab.from_menu("data")
    tab.click("export-all")
    assert tab.text(PROBLEM).startswith("This export has only 1 game. The finished and imported")
    assert list(tab.device.downloads) == [f"yams-incomplete-{tab.device.date}.json"]


@pytest.mark.parametrize("has_the_game", [False, True])
def test_a_reviews_figures_travel_with_the_export(browser, new_browser, has_the_game):
    tab, other = browser.open(match=GAMES[0]), new_browser().open()
    other.from_menu("data")
    if has_the_game:
        other.import_file(browser.record.to_data() | {"final": True})
    tab.wait(60)
    tab.from_menu("data")
    tab.click("export-all")
    [text] = tab.device.downloads.values()
    other.import_file(text.encode())
    other.click("export-all")
    [again] = other.device.downloads.values()
    assert read_file(again.encode()).mistakes(0) == Review.of(GAMES[0].record).mistakes
