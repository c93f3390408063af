"""Answering the question of a lesson or a puzzle."""

from yams.match import places_of
from yams.moves import Keep, parse_move


def give_answer(tab, move):
    """Tap out a move on the top screen."""
    if isinstance(keep := parse_move(move), Keep):
        for place in places_of(keep.dice, tab.app.state.screens[-1].question.game.turn.dice):
            tab.click("hold-in-question", place)
        move = "reroll"
    tab.click("answer", move)
