"""New game and house rules."""

import pytest

PROBLEM = '[role="alert"]'


@pytest.fixture
def tab(browser):
    tab = browser.open("?rules=yams&seed=pips")
    tab.click("new-game")
    return tab


def chosen_game(tab):
    return tab.text('label:has([name="rules"][checked])')


def test_players_are_added_named_and_removed_and_unnamed_ones_get_names(browser, tab):
    for level in (None, "casual", "casual", "casual"):
        tab.click("add", level)
    tab.enter("name 1", " Bo ")
    tab.choose("level 2", "Strong (avg. 235)")
    tab.click("add")
    assert not tab.all('[data-action="add"]')
    tab.click("remove", 5)
    tab.click("start")
    assert browser.record.players == ("Player 1", "Bo", "Strong", "Casual 1", "Casual 2")
    assert browser.record.levels == (None, None, "strong", "casual", "casual")


def test_the_computer_does_not_play_on_the_pad(browser, tab):
    tab.click("add", "casual")
    tab.switch("real_dice")
    assert not tab.all("select")
    tab.click("start")
    assert (browser.record.seed, browser.record.levels) == (None, ())


def test_two_players_cannot_share_a_name_and_the_line_up_is_remembered(browser, tab):
    tab.click("add")
    tab.enter("name 0", "Ana")
    tab.enter("name 1", "ana")
    tab.click("start")
    assert tab.text(PROBLEM) == "Two players have the same name."
    tab.enter("name 1", "Bo")
    assert not tab.all(PROBLEM)
    tab.click("start")

    tab = browser.open()
    tab.click("new-game")
    assert [field["value"] for field in tab.all(".seat input")] == ["Ana", "Bo"]
    assert "name" not in browser.settings  # Neither of two people is taken to own the device.


def test_the_game_under_way_waits_in_my_games(browser, tab):
    assert "will wait for you" not in tab.text()
    tab.click("close")
    tab.click("roll")
    tab.click("new-game")
    assert "will wait for you" in tab.text()
    tab.click("start")
    assert tab.faces == ()
    tab.from_menu("games")
    tab.click("resume")
    assert (tab.screens, tab.faces) == ([], (3, 5, 3, 3, 2))


def test_house_rules_are_chosen_saved_by_name_and_read_during_the_game(browser, tab):
    tab.choose("rules", "Classic Yamb")
    tab.click("house-rules")
    tab.choose("dice", "5")
    tab.switch("directed")
    tab.enter("name", "Baka's <rules>")
    tab.click("save")
    tab.click("start")
    assert "for 2 to 6 players, not 1" in tab.text(PROBLEM)
    tab.click("add")
    tab.click("start")
    assert browser.record.options == {"dice": 5, "directed": True}
    tab.from_menu("rules")
    assert "Throw 5 dice." in tab.text()
    assert "Column: Directed" in tab.text()

    tab = tab.reload()
    tab.click("new-game")
    assert chosen_game(tab) == "Baka's <rules>"
    tab.choose("rules", "Classic Yamb")
    tab.click("start")
    assert (browser.record.rules, browser.record.options) == ("yamb-classic", {})


def test_only_changed_and_named_rules_are_saved_and_they_can_be_forgotten(browser, tab):
    tab.click("house-rules")
    tab.click("save")
    assert tab.text(PROBLEM) == "These are the plain rules: change one first."
    tab.choose("later_yams", "100 each, and a joker")
    tab.click("save")
    assert tab.text(PROBLEM) == "Give these rules a name."
    tab.enter("name", "Ours")
    tab.click("save")
    assert chosen_game(tab) == "Ours"
    tab.click("house-rules")
    tab.click("forget")
    tab.click("close")
    assert (chosen_game(tab), browser.settings["house_rules"]) == ("Yams, house rules", {})


def test_house_rules_saved_in_another_tab_are_kept(browser, tab):
    other = browser.open()
    other.click("new-game")
    for each, name in ((other, "Theirs"), (tab, "Ours")):
        each.click("house-rules")
        each.choose("later_yams", "100 each, and a joker")
        each.enter("name", name)
        each.click("save")
    assert list(browser.settings["house_rules"]) == ["Theirs", "Ours"]


def test_the_menu_opens_the_pad_for_the_last_people_and_new_game_does_not(browser, tab):
    tab.click("add", "casual")
    tab.click("add")
    tab.enter("name 0", "Ana")
    tab.enter("name 2", "Bo")
    tab.click("start")
    tab.from_menu("score-pad")
    assert tab.screens == ["Score pad"]
    tab.click("start")
    assert (browser.record.players, browser.record.seed) == (("Ana", "Bo"), None)
    tab.click("new-game")
    tab.click("start")
    assert browser.record.players == ("Ana", "Bo")
    assert browser.record.seed


def test_the_pad_has_a_seat_after_a_game_of_computers_alone(browser, tab):
    tab.choose("level 0", "Strong (avg. 235)")
    tab.click("start")
    tab.from_menu("score-pad")
    tab.click("start")
    assert (browser.record.players, browser.record.seed) == (("Player",), None)


def name_house_rules(tab, name, option):
    tab.click("house-rules")
    tab.switch(option)
    tab.enter("name", name)
    tab.click("done")


def test_named_house_rules_are_kept_on_done_and_replaced_only_on_request(browser):
    tab = browser.open()
    tab.click("new-game")
    tab.choose("rules", "Classic Yamb")
    name_house_rules(tab, "Ours", "triling")
    name_house_rules(tab, "Ours", "hand")
    assert "Other rules are saved as Ours" in tab.text('[role="alert"]')
    assert browser.settings["house_rules"]["Ours"]["options"] == {"triling": True}
    tab.click("replace")
    tab.click("start")
    tab.finish()
    tab.from_menu("games")
    assert tab.text(".history .entry").startswith("Classic Yamb, Ours")
    tab.from_menu("statistics")
    assert tab.text("option") == "Player · Classic Yamb · Ours"
