"""The score pad as a table uses it: out of turn, with people who come and go."""

from app.features.pad.actions import PickScore
from tests.app.test_pad import pad
from tests.game.test_order import entered

THREE = ("Ana", "Bo", "Cy")


def pick(tab, seat, cell):
    tab.send(PickScore(pad("yams").game.rules.cells[cell], seat))


def test_an_entry_out_of_turn_shows_who_is_behind_and_is_one_undo(browser):
    tab = browser.open(match=pad("yams", players=THREE))
    pick(tab, 1, "fives")
    assert tab.screens == ["Bo · Fives"]
    tab.click("write", "15 0")
    assert (tab.text(".headline"), tab.text(".prompt .detail")) == ("Ana", "Bo: 15 in Fives.")
    tab.click("pad-players")
    assert tab.texts(".at-table li > span") == ["Ana 1 box behind", "Bo", "Cy"]
    tab = tab.reload()
    tab.click("undo")
    assert browser.record.moves == ()


def test_dice_are_tapped_in_for_anyone_and_stay_while_another_is_written(browser):
    tab = browser.open(match=pad("yams", players=THREE))
    pick(tab, 2, "sixes")
    tab.click("enter-dice")
    for face in "66612":
        tab.click("face", face)
    pick(tab, 0, "ones")
    tab.click("write", "3 0")
    assert (tab.faces, tab.display.announced[-1]) == ((6, 6, 6, 1, 2), "Ana: 3 in Ones.")
    tab.click("cell", "sixes")
    assert browser.record.replay().totals == (3, 0, 18)


def test_a_latecomer_needs_a_name_of_their_own_and_can_be_taken_back(browser):
    tab = browser.open(match=entered(pad("yams", players=THREE[:2]), 0, 1, 0))
    tab.click("pad-players")
    for name, problem in ((" ", "needs a name"), ("ANA", "the same name")):
        tab.enter("latecomer", name)
        tab.click("join-late")
        assert problem in tab.text(".problem")
    tab.enter("latecomer", "Cy")
    tab.click("join-late")
    assert (browser.record.players, tab.text(".headline")) == (THREE, "Cy")
    tab = tab.reload()
    tab.click("undo")
    assert browser.record.players == THREE[:2]


def test_someone_leaves_and_comes_back_without_catching_up(browser):
    tab = browser.open(match=pad("yams", players=THREE))
    tab.click("pad-players")
    tab.click("leave-early", 0)
    assert tab.text(".headline") == "Bo"
    tab.click("pad-players")
    tab.switch("catch-up")
    tab.click("come-back", 0)
    assert (browser.record.moves, tab.text(".headline")) == (("leave 1", "join 1 behind"), "Bo")


def test_the_game_ends_without_one_who_is_behind_and_the_next_one_starts_again(browser):
    match = entered(pad("yams", "write yams 50", players=THREE[:2]), *[1] * 13)
    tab = browser.open(match=match)
    tab.click("finish-without")
    assert (tab.text(".ending h2"), tab.texts(".ranking .place")) == ("Bo wins", ["1", "–"])
    assert tab.text('[data-action="rematch"] small') == "Bo starts"
    tab.click("rematch")
    assert (browser.record.players, browser.record.seed) == (("Bo", "Ana"), None)


def test_new_game_offers_the_same_people_with_the_next_one_starting(browser):
    lineup = pad("yams", players=THREE).record.to_data()
    match = entered(pad("yams", players=THREE), *[None] * 39)
    tab = browser.open(match=match, settings={"lineup": lineup})
    tab.click("new-game")
    tab.click("same-players")
    assert browser.record.players == ("Bo", "Cy", "Ana")
