"""The guide's screens."""


def test_the_guide_opens_on_the_game_in_play_and_has_three_chapters(browser):
    tab = browser.open("?rules=yamb")
    tab.from_menu("guide")
    assert "Throw 6 dice." in tab.text(".prose")
    tab.choose("game", "Yams")
    assert "Throw 5 dice." in tab.text(".prose")
    headings = []
    for chapter in ("Controls", "Questions"):
        tab.choose("chapter", chapter)
        headings.append(tab.text(".prose h3"))
    assert headings == ["Touch and mouse", "Are Yams and Yahtzee the same game?"]


def test_a_box_explains_itself_and_leads_to_the_rules(browser):
    tab = browser.open()
    tab.click("explain", "full_house")
    assert tab.text("p") == "Three of one face and two of another: 25."
    tab.click("rules")
    assert tab.screens == ["Full house", "Yams"]
    tab.click("close")
    assert tab.screens == ["Full house"]
