"""The settings, and what each one changes."""

import json

from app.text import i18n
from tests.positions import played
from tools.build.work import ROOT


def test_settings_1_open_whole(browser):
    tab = browser.open(settings=json.loads((ROOT / "tests/formats/settings-1.json").read_bytes()))
    tab.from_menu("settings")
    assert [field["name"] for field in tab.all("[type=checkbox]:not([checked])")] == [
        "sound",
        "haptics",
        "shortcuts",
        "notifications",
    ]
    assert [field["name"] for field in tab.all("[type=checkbox][checked]")] == [
        "sort_dice",
        "training",
    ]
    assert tab.text("label:has([name=pace][checked])") == "Slow"

    tab.from_menu("new-game")
    assert tab.text("label:has([name=rules][checked])") == "Baka's"
    tab.click("same-players")
    record = browser.record
    assert (record.players, record.levels) == (("Zoë", "Sigma"), (None, "strong"))
    assert (record.rules.name, record.rules.options) == ("yamb-classic", {"dice": 5})


def test_sorting_takes_effect_at_once_and_is_remembered(browser):
    tab = browser.open(match=played(moves=1))
    tab.from_menu("settings")
    tab.switch("sort_dice")
    tab.click("close")
    assert tab.faces == tab.reload().faces == (2, 3, 3, 3, 5)


def test_sound_and_vibration_each_have_a_switch(browser):
    tab, cues = browser.open(match=played(moves=1)), []
    for name in ("sound", "haptics", "sound"):
        tab.click("hold", 0)
        cues.append(tab.device.cues[:])
        tab.device.cues.clear()
        tab.from_menu("settings")
        tab.switch(name)
        tab.click("close")
    assert cues == [["sound", "vibration"], ["vibration"], []]


def test_the_computers_moves_are_heard_and_not_felt(browser):
    tab = browser.open(match=played(players=["Bot"], levels=("casual",), moves=0))
    tab.wait(1)
    assert tab.device.cues == ["sound"]


def test_a_change_keeps_what_another_tab_or_a_later_release_stored(browser):
    tab = browser.open(settings={"sound": "loud", "pace": "warp"})
    browser.local["yams:settings"] = json.dumps(browser.settings | {"theme": "dark"})
    tab.from_menu("settings")
    assert tab.one("[name=sound]").has_attr("checked")
    tab.choose("pace", "Fast")
    assert browser.settings == {"format": 1, "sound": "loud", "pace": "fast", "theme": "dark"}


def test_the_language_changes_at_once_unless_it_cannot_be_fetched(browser):
    browser.assets.missing.add("hr.mo")
    tab = browser.open()
    tab.from_menu("settings")
    tab.choose("language", "Hrvatski")
    assert "could not be loaded" in tab.text('[role="alert"]')
    tab.choose("language", "Français")
    assert (tab.page.lang, browser.settings["language"]) == ("fr", "fr")
    tab.click("close")
    assert "Petite suite" in tab.text(".grid")


def test_a_start_without_the_chosen_language_is_in_english(browser):
    browser.assets.missing.add("fr.mo")
    tab = browser.open(language="fr")
    assert (tab.page.lang, tab.text(".big b")) == ("en", "Roll")


def test_the_first_throw_waits_only_for_the_translations_that_it_shows(browser):
    browser.assets.missing.add("locales/de.mo")
    tab = browser.open(language="de")
    assert (tab.text(".big b"), i18n._("Learn")) == ("Würfeln", "Learn")
    browser.assets.missing.clear()
    tab.click("menu")
    assert "Lernen" in tab.text(".entries")


def test_the_theme_follows_the_system_until_one_is_chosen(browser):
    tab = browser.open()
    assert tab.display.theme == "system"
    tab.from_menu("settings")
    tab.choose("theme", "Dark")
    assert (tab.display.theme, tab.reload().display.theme) == ("dark", "dark")
