"""Export and import."""

import json

import pytest

from tests.app.fakes import File
from tests.positions import played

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
    theirs = {"sound": False, "pace": "slow", "house_rules": {"Ours": {}, "Theirs": rules}}
    tab.import_file(collection(settings=theirs))
    house_rules = {"Ours": rules, "Theirs": rules}
    assert browser.settings == {"format": 1, "sound": True, "pace": "slow"} | {
        "house_rules": house_rules
    }


def test_ios_is_told_to_install_at_the_end_of_a_game_until_that_is_dismissed(browser):
    tab = browser.open(match=played().undo(), is_ios_tab=True)
    assert not tab.all(".note")
    tab.finish()
    assert "Add to Home Screen" in tab.text(".note")
    tab.click("knows-install")
    assert not browser.open(is_ios_tab=True).all(".note")


def test_after_a_bug_in_an_import_the_progress_bar_goes(browser, tab):
    browser.database.write = lambda _changes: 1 / 0
    tab.import_file(collection(*GAMES))
    assert "ZeroDivisionError" in tab.page.errors.pop()
    tab.click("close")
    assert (tab.screens, tab.all("progress")) == (["Export and import"], [])
