"""The question that lessons and puzzles share."""

import pytest

from app.core.actions import Dismiss
from app.shared.question import Answer, Question, QuestionScreen, question_dialog
from tests.app.answering import give_answer
from yams import Game, advise


class Asking(QuestionScreen):
    def draw(self, state):
        return question_dialog(self, state, "Asking", None, None)


def ask(browser, question):
    tab = browser.open()
    tab.app.state = tab.app.state.open(Asking(question))
    tab.send(Dismiss("nothing"))
    return tab


def args(tab, selector):
    return [node["data-arg"] for node in tab.all(f".question {selector}")]


def test_a_wrong_box_and_the_dice_to_hold_are_marked_and_no_other_answer_is_taken(browser):
    tab = ask(browser, Question(Game.new("yams").play("roll 6 1 6 2 6")))
    give_answer(tab, "score ones")
    assert (args(tab, "[data-missed]"), args(tab, "[data-marked]")) == (
        ["score ones"],
        ["0", "2", "4"],
    )
    tab.send(Answer("keep 6 6 6"))
    assert tab.app.state.screens[-1].question.answer == "score ones"


@pytest.mark.parametrize("rules", ["yamb", "yamb-classic"])
def test_the_best_move_can_be_given_on_a_yamb_sheet(browser, rules):
    game = Game.new(rules).play("roll 6 6 6 6 1 2")
    tab = ask(browser, Question(game))
    give_answer(tab, advise(game)[0].move)
    assert tab.app.state.screens[-1].question.verdict.right
    assert args(tab, "[data-marked]")
