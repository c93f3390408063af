"""Playing the last two turns to win, against a plain search that shares no code with the coach."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from tests.coach.presets import PRESETS
from tests.positions import played
from yams import Position, recommend
from yams.coach.play.opponent import choose
from yams.coach.teach.review import Grade, judge
from yams.rules import GAMES

YAMS_IN_A_TURN = 2_783_176 / 6**10

# From James Glenn's report of 2006. The first player is far ahead, with only Ones open.
GLENN = "yams -,6,9,16,15,18,15,0,25,30,40,50,14;3,6,9,12,15,18,20,20,25,30,40,-,- 11112 3"


@cache
def throws(count):
    sorted_throws = Counter(tuple(sorted(it)) for it in product(range(1, 7), repeat=count))
    return [(dice, times / 6**count) for dice, times in sorted_throws.items()]


@cache
def keeps(dice):
    return {kept for size in range(6) for kept in combinations(dice, size)}


def best_play(payoff):
    """The worth of keeping some dice with so many throws left, if the last dice pay `payoff`."""

    @cache
    def after_throw(dice, left):
        return max(keeping(kept, left) for kept in keeps(dice)) if left else payoff(dice)

    @cache
    def keeping(kept, left):
        outcomes = ((tuple(sorted(kept + dice)), it) for dice, it in throws(5 - len(kept)))
        return sum(chance * after_throw(dice, left - 1) for dice, chance in outcomes)

    return keeping


def test_the_last_two_turns_are_those_of_a_plain_search():
    """The rival has 40, and Yams open. The player has 20, and Sixes and Chance open."""
    line = "yams 0,0,0,0,0,0,10,0,0,0,0,-,30;0,0,0,0,0,-,20,0,0,0,0,0,- 23566 1"
    points = {"sixes": lambda dice: 6 * dice.count(6), "chance": sum}

    @cache
    def last_turn(box, needed):
        def payoff(dice):
            return (points[box](dice) > needed) + (points[box](dice) == needed) / 2

        return best_play(payoff)((), 3)

    def writing(box, dice):
        [other], needed = points.keys() - {box}, 20 - points[box](dice)
        made, missed = last_turn(other, needed + 50), last_turn(other, needed)
        return YAMS_IN_A_TURN * made + (1 - YAMS_IN_A_TURN) * missed

    dice, keeping = (2, 3, 5, 6, 6), best_play(lambda it: max(writing(box, it) for box in points))
    expected = {f"score {box}": writing(box, dice) for box in points}
    expected |= {" ".join(["keep", *map(str, it)]): keeping(it, 2) for it in keeps(dice) - {dice}}
    found = {advice.move: advice.win for advice in recommend(Position.parse(line).game())}
    assert found == pytest.approx(expected, abs=1e-9)


def test_chance_is_given_up_where_only_a_yams_can_win():
    game = Position.parse(GLENN).game()
    best = recommend(game)[0]
    assert (best.move, best.win) == ("score chance", pytest.approx(YAMS_IN_A_TURN))
    assert str(choose(game, "perfect")) == "score chance"
    assert judge(game, "score chance").grade is Grade.FOR_THE_WIN
    assert judge(game, "score yams").better == "score chance"


@pytest.mark.parametrize("rules", PRESETS)
def test_every_game_is_played_to_win_from_the_last_turn_but_one(rules):
    def advice(number):
        names = ["Ana", "Bo", "Cy"]
        match = played(rules, names, until=lambda game: game.turn.number == number)
        return recommend(match.roll().game)

    turns = len(GAMES[rules].cells)
    assert advice(turns - 2)[0].win is None
    chances = [it.win for it in advice(turns - 1)]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] <= chances[0] <= 1
