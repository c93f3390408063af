"""Citations, checked against the coach's ranking and each principle's own rule."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.positions import played
from yams import Game
from yams.coach import recommend
from yams.coach.course import COURSES, student
from yams.coach.teach.citing import cite
from yams.coach.teach.review import judge
from yams.moves import Roll

CASES = [
    *((name, 120) for name in COURSES),
    *(pytest.param(name, 3000, marks=pytest.mark.long) for name in COURSES),
]


def decisions(game, chance):
    """The positions of a game whose players mostly find the best move, and else a near one."""
    while not game.over:
        if game.turn.awaits_roll:
            kept = game.turn.kept or ()
            game = game.play(
                Roll(kept + tuple(chance.choices(range(1, 7), k=game.rules.dice - len(kept))))
            )
        else:
            yield game
            game = game.play(chance.choice([*(moves := recommend(game))[:1] * 6, *moves[1:3]]).move)


def move_by(principle, game):
    """A principle's move. One that only adds to the pars must be what tips the choice of box."""
    course = COURSES[game.rules.name]
    if not principle.counts:
        return str(principle.move(course.read(game)))
    move, counting = student(game), [it for it in course.steps if it.count(course.read(game))]
    assert move.startswith("score")
    assert principle == counting[0] or course.without(principle).decide(game).move != move
    return move


def check(game, played, shown):
    """The verdict that is cited beside the move `shown`, once it has been found true."""
    if not (citation := cite(game, played)):
        return "none"
    own = move_by(citation.principle, game)
    if citation.verdict == "exception":
        values = {advice.move: (advice.win or 0, advice.expected) for advice in recommend(game)}
        assert values[own] < values[shown]
        assert judge(game, own).severity > 0.49
    else:
        assert own == shown
        assert (citation.verdict == "kept") == (played in (None, shown))
    return str(citation.verdict)


def verdicts_on_mistakes(positions, chance):
    """Check the hint, the best move and a few of the next best in each of these positions."""
    for game in positions:
        best, *others = (advice.move for advice in recommend(game))
        check(game, None, best)
        check(game, best, best)
        for move in chance.sample(others[:6], min(len(others), 3)):
            step = judge(game, move)
            verdict = check(game, move, step.better or move)
            if step.better:
                yield verdict


@pytest.mark.parametrize(("name", "mistakes"), CASES)
def test_a_principle_is_missed_only_where_it_gives_the_better_move(name, mistakes):
    chance, found = random.Random(mistakes), Counter()
    while found.total() < mistakes:
        positions = decisions(Game.new(name), chance)
        few = mistakes / 3 / (3 * len(COURSES[name].rules.cells))
        found.update(
            verdicts_on_mistakes((it for it in positions if chance.random() < few), chance)
        )
    print(name, dict(found))
    assert found["missed"] > found.total() / 3
    assert found["exception"]


@pytest.mark.parametrize(
    ("name", "games"),
    [("yams", 4), *(pytest.param(name, 25, marks=pytest.mark.long) for name in COURSES)],
)
def test_the_same_holds_when_playing_to_win(name, games):
    """Two players begin their last two turns with the same scorecard, so that the race is close."""
    chance, found = random.Random(games), Counter()
    turn = len(COURSES[name].rules.cells) - 1
    for style in range(games):
        alone = played(name, style=style, until=lambda game: game.turn.number == turn).game
        start = replace(alone, players=("Ana", "Bo"), scorecards=alone.scorecards * 2)
        assert all(it.win is not None for it in recommend(next(decisions(start, chance))))
        found.update(verdicts_on_mistakes(decisions(start, chance), chance))
    print(name, "to win", dict(found))
    assert found["missed"]
    assert found["exception"]


def test_nothing_is_cited_without_a_course_or_a_decision():
    assert cite(Game.new("yatzy").play("roll 1 2 6 6 6"), "score ones") is None
    assert cite(Game.new("yams")) is None
    assert cite(played().game) is None
