"""Opening puzzles, and answering them."""

from datetime import timedelta

from tests.app.answering import give_answer
from yams import advise


def open_puzzles(browser, topic=None, days_later=0):
    tab = browser.open()
    tab.device.date += timedelta(days_later)
    tab.from_menu("puzzles")
    tab.wait(60)
    if topic:
        tab.click("next-puzzle", topic)
    return tab


def shown_puzzle(tab):
    return tab.app.state.screens[-1].puzzle


def answer(tab, *, right):
    game = shown_puzzle(tab).game
    moves = [it.move for it in advise(game) if not (game.turn.nominations and "score" in it.move)]
    give_answer(tab, moves[0 if right else -1])
    assert tab.text(".verdict") == ("Right" if right else "There is a better move")
