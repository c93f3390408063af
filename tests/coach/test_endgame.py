"""Playing the last two turns to win, against a plain search that shares no code with the coach."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from tests.coach.presets import PRESETS
from tests.positions import after, played
from tools.bench.endings import MIDDLE, NearTheEnd, cost_of_limit, sheet
from yams import Game, Position, advise, recommend
from yams.coach.play.endgame import WORK, _endgame, endgame_of
from yams.coach.play.opponent import choose
from yams.coach.play.rivals import Rival, mixed
from yams.coach.teach.review import Grade, judge
from yams.coach.turns import last
from yams.rules import GAMES
from yams.scorecard import Scorecard
from yams.turn import Turn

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


CHANCE = {"name": "chance", "ways": [{"counts": "all"}]}
ORDERED = NearTheEnd(sheet(MIDDLE, middle="ordered", dice=5, throws=2), 2, ["high", "low"])
SAVING = sheet([{"name": "sixes", "face": 6}, CHANCE], dice=5, throws=2, saved_throws=True)


def test_last_turns_that_differ_only_by_a_shift_are_solved_once_and_so_exactly():
    card = "/".join(f"3,6,9,12,15,18,{it},66,50,60,70" for it in ["25,10", "-,-", "25,10", "25,10"])
    ranking = recommend(Position.parse(f"yamb-classic {card};{card} 122456 1").game())
    assert all(it.win_exact for it in ranking)
    assert (ranking[0].move, ranking[0].win) == ("keep 1 2 2", pytest.approx(0.462, abs=1e-4))


@pytest.mark.parametrize(
    ("ending", "allowed", "most_error", "most_loss"),
    [
        (ORDERED, WORK // 4, 0.005, 0.001),  # The rival's outcomes are grouped.
        (ORDERED, WORK // 40, 0.05, 0.005),  # Only some endings are solved too.
        (NearTheEnd(SAVING, 2, ["sixes", "chance"]), WORK // 8, 0.01, 0.001),
    ],
)
def test_too_little_work_gives_an_estimate_that_is_near(ending, allowed, most_error, most_loss):
    game = ending.game()
    error, loss = cost_of_limit(game, allowed)
    assert not endgame_of(game, allowed).solution.is_exact
    assert 0 < error < most_error
    assert loss < most_loss


def test_a_rivals_last_turns_that_are_not_followed_keep_their_mean():
    def totals(allowed):
        rival, found = Rival(Turn(card, card.due), allowed), []

        def steps():
            found.extend((yield from rival.outcomes()))

        list(steps())
        return rival.is_exact, sum(it * chance for it, chance in mixed(found).totals.items())

    card = Scorecard(SAVING, saved_throws=4)
    is_exact, mean = totals(WORK)
    assert is_exact
    assert totals(WORK // 50) == (False, pytest.approx(mean, abs=0.1))


def test_an_estimate_does_not_depend_on_what_was_solved_before():
    def chances():
        _endgame.cache_clear()
        return endgame_of(game, WORK // 10).solution.solver.options(game.turn)

    game = ORDERED.game()
    last._scaled_values.cache_clear()
    last._finishes.cache_clear()
    first = chances()
    recommend(after(game, "score high", "roll 1 2 3 4 6"))
    assert chances() == first


def test_with_several_rivals_only_the_last_turn_is_exact():
    game = Game.new(sheet([{"name": "sixes", "face": 6}, CHANCE], dice=5, throws=2), ["A"] * 3)
    assert not recommend(game.play("roll 1 2 3 6 6"))[0].win_exact
    assert recommend(after(game, *["write sixes 12"] * 3, "roll 1 2 3 6 6"))[0].win_exact


@pytest.mark.parametrize(("saved", "is_exact"), [(16, True), (20, False)])
def test_saved_throws_that_are_not_planned_for_make_an_estimate(saved, is_exact):
    spare = [CHANCE | {"name": f"spare_{at}"} for at in range(saved // 4)]
    rules = sheet([*spare, *MIDDLE], middle="difference", dice=5, saved_throws=True)
    game = NearTheEnd(rules, 1, ["high", "low"]).game()
    assert (game.turn.scorecard.saved_throws, advise(game)[0].exact) == (saved, is_exact)
