"""The principles of Professional Yamb and Classic Yamb give the moves that their sentences say."""

from dataclasses import replace

import pytest

from yams import Game
from yams.coach.course import COURSES, course_for
from yams.rules import rules_for
from yams.scorecard import Scorecard


def decide(name, empty, dice, throw, ones=3):
    """The move and its principle, on a sheet that is full but for the `empty` cells or columns."""
    game = Game.new(name)
    points = {
        cell: ones if cell.box.face == 1 else 10
        for cell in game.rules.cells.values()
        if not {cell.name, cell.column.name} & set(empty.split())
    }
    scorecards = (Scorecard(game.rules, points),)
    game = replace(game, scorecards=scorecards, turn=game.order.begin_turn(scorecards, 0))
    for _ in range(throw - 1):
        game = game.play(f"roll {dice}").play("keep")
    move, principle = COURSES[name].decide(game.play(f"roll {dice}"))
    return move, principle.name.removeprefix("yamb_").removeprefix("classic_")


@pytest.mark.parametrize(
    ("empty", "dice", "throw", "move", "principle"),
    [
        ("free", "123455", 1, "score free/kenta", "kenta"),
        ("free/kenta", "123366", 1, "keep 2 3", "kenta"),
        ("free/kenta", "123466", 1, "keep 2 3 4 6", "kenta"),
        ("free", "111666", 1, "keep 1 1 1", "rare_throws"),
        ("free", "333336", 2, "score free/yamb", "rare_throws"),
        ("nominated", "222256", 1, "nominate kare", "rare_throws"),
        ("nominated", "224466", 1, "nominate sixes", "nominate"),
        ("nominated/kenta", "111111", 1, "nominate kenta", "nominate"),
        ("free", "335566", 1, "keep 5 5 6 6", "follow_the_dice"),
        ("free", "133566", 1, "keep 6 6", "follow_the_dice"),
        ("free", "444556", 2, "keep 4 4 4", "follow_the_dice"),
        ("free/twos", "166666", 1, "keep", "one_face"),
        ("free/yamb", "113356", 1, "keep 3 3", "one_face"),
        ("free/fours", "444444", 1, "score free/fours", "one_face"),
        ("free/maximum", "123456", 1, "keep 5 6", "high_and_low"),
        ("free/minimum", "112333", 2, "keep 1 1 2 3 3", "high_and_low"),
        ("free/full", "112266", 1, "keep 2 2 6 6", "two_groups"),
        ("free/full", "222245", 1, "keep 2 2 2 5", "two_groups"),
        ("free/full", "123666", 1, "keep 6 6 6", "two_groups"),
        ("free/sixes free/yamb free/full", "123446", 3, "score free/yamb", "strike_out"),
        ("free/ones free/kare", "111156", 3, "score free/ones", "ones_multiply"),
        ("free/sixes free/kare", "126666", 3, "score free/kare", "par"),
        ("free/sixes free/full", "226666", 3, "score free/sixes", "bonus"),
    ],
)
def test_professional_yamb(empty, dice, throw, move, principle):
    assert decide("yamb", empty, dice, throw) == (move, principle)


@pytest.mark.parametrize(("ones", "cell"), [(1, "free/maximum"), (5, "free/threes")])
def test_a_poor_maximum_goes_where_few_ones_multiply_it(ones, cell):
    move, _ = decide("yamb", "free/threes free/maximum", "233556", 3, ones)
    assert move == f"score {cell}"


@pytest.mark.parametrize(
    ("empty", "dice", "throw", "move", "principle"),
    [
        ("down/kenta free nominated", "123455", 1, "score down/kenta", "kenta"),
        ("down free nominated", "123455", 1, "score nominated/kenta", "kenta"),
        ("down free up nominated", "444456", 1, "keep 4 4 4 4", "rare_throws"),
        ("down free nominated", "444456", 1, "nominate kare", "rare_throws"),
        ("down free nominated", "233345", 1, "nominate threes", "nominate"),
        ("down/yamb nominated", "233346", 1, "nominate threes", "nominate"),
        ("down nominated/threes", "113336", 1, "keep 1 1", "one_face"),
        ("free up/ones", "133446", 1, "keep 1", "down_and_up"),
        ("free up/ones", "133346", 1, "keep 3 3 3", "follow_the_dice"),
        ("free/sixes up/ones up/twos", "224666", 3, "score up/twos", "down_and_up"),
    ],
)
def test_classic_yamb(empty, dice, throw, move, principle):
    assert decide("yamb-classic", empty, dice, throw) == (move, principle)


@pytest.mark.parametrize(("name", "missed"), [("yamb", "refuse"), ("yamb-classic", "lock")])
def test_the_house_rule_for_a_missed_nomination_keeps_the_course(name, missed):
    assert course_for(rules_for(name, {"missed_nomination": missed})) is COURSES[name]


@pytest.mark.parametrize("option", [{"dice": 5}, {"triling": True}, {"hand": True}])
def test_other_house_rules_have_no_course(option):
    assert course_for(rules_for("yamb-classic", option)) is None
