"""With a Directed column, a nomination counts what it forces on the next turn."""

from dataclasses import replace

import pytest

from app.text.motives import describe_motive
from yams import Game, advise, expected_total, recommend
from yams.coach import valuation_for
from yams.coach.play.opponent import choose
from yams.coach.teach.motive import motive_of
from yams.coach.teach.review import Grade, judge
from yams.rules import Rules
from yams.scorecard import Scorecard

ROWS = [{"name": f"row_{size}", "ways": [{"row": size, "plus": 10 * size}]} for size in (3, 4, 5)]
BOXES = [*ROWS, {"name": "alike", "ways": [{"alike": [3], "plus": 30}]}]


def sheet(boxes, *more_columns, **nominated):
    columns = [
        {"name": "called", "access": "nominated", **nominated},
        {"name": "directed", "access": "directed", "solo": True, "times": 10},
        *more_columns,
    ]
    return Rules.from_dict({"boxes": boxes, "columns": columns})


def position(rules, *open_cells, dice, seat=0):
    """A game in which each player has 0 in all but their open cells."""
    cards = []
    for names in open_cells:
        cells = (cell for name, cell in rules.cells.items() if name not in names.split())
        cards.append(Scorecard(rules, dict.fromkeys(cells, 0)))
    game = Game.new(rules, ["Ana", "Bo"][: len(cards)])
    turn = game.order.begin_turn(cards, seat)
    return replace(game, scorecards=tuple(cards), seat=seat, turn=turn).play(f"roll {dice}")


def by_move(game):
    return {advice.move: advice for advice in recommend(game)}


def hint(game):
    return describe_motive(motive_of(game, recommend(game)), game.rules)


# Two boxes are twins. The next player has only Directed boxes left, and one is the second twin.
TWINS = [{"name": name, "ways": [{"row": 4, "plus": 40}]} for name in ("one", "two")]
RULES = sheet([*TWINS, *BOXES])
MINE, THEIRS = "called/one called/two called/row_5", "directed/two directed/alike"
GAME = position(RULES, THEIRS, MINE, dice="1 2 3 4 6", seat=1)


def test_of_two_equal_nominations_the_one_that_binds_the_next_player_comes_first():
    own = {advice.move: advice.expected for advice in advise(GAME)}
    assert own["score called/one"] == pytest.approx(own["score called/two"])
    assert {move: it.expected for move, it in by_move(GAME).items()} == own
    assert str(choose(GAME, "perfect")) == "score called/two"
    assert hint(GAME) == "That leaves the next player a harder turn."


def test_the_gain_is_what_the_next_player_then_expects_less():
    game = position(RULES, MINE, f"{THEIRS} directed/row_5", dice="1 2 3 6 6")
    advice, forced = by_move(game), game.play("score called/two")
    loss = expected_total(game, 1) - expected_total(forced)
    assert loss
    assert advice["nominate two"].direction == pytest.approx(loss)
    assert advice["score called/two"].direction == pytest.approx(loss)
    assert advice["nominate one"].direction == advice["score called/one"].direction == 0


def test_in_the_next_players_last_two_turns_it_is_set_against_their_free_turn():
    free, forced = (GAME.play(f"score called/{box}") for box in ("one", "two"))
    loss = expected_total(free) - expected_total(forced)
    assert by_move(GAME)["nominate two"].direction == pytest.approx(loss)
    assert loss > 10


def test_a_keep_counts_it_where_a_throw_of_every_die_opens_the_nominated_column():
    rules = sheet([*TWINS, *BOXES], {"name": "free"}, or_all_thrown=True)
    game = position(rules, THEIRS, "called/two free/row_5 free/one", dice="1 1 3 6 6", seat=1)
    advice = by_move(game)
    assert 0 < advice["keep"].direction <= advice["nominate two"].direction + 1e-9


def test_the_review_accepts_the_hint_though_it_gives_up_points():
    boxes = [{"name": "one", "ways": [{"row": 4, "plus": 50}]}, TWINS[1], *BOXES]
    game = position(sheet(boxes), THEIRS, MINE, dice="1 2 3 4 6", seat=1)
    best = recommend(game)[0]
    step = judge(game, best.move)
    assert best.expected < advise(game)[0].expected - 0.1
    assert (step.grade, step.better, step.cost) == (Grade.FOR_THE_WIN, None, 0)
    assert judge(game, advise(game)[0].move).cost == 0


def test_alone_the_forced_turn_is_ones_own_cost():
    game = position(RULES, "called/one directed/one directed/alike", dice="1 2 3 6 6")
    forced = game.play("score called/one")
    cost = expected_total(forced) - valuation_for(RULES).of(forced.scorecards[0])
    assert by_move(game)["nominate one"].direction == pytest.approx(cost)
    assert cost < -1


def test_the_last_two_turns_are_played_to_win_against_a_directed_rival():
    game = position(RULES, "called/one called/two", THEIRS, dice="1 2 3 4 6")
    advice = by_move(game)
    assert advice["score called/two"].win > advice["score called/one"].win
    assert all(it.win_exact for it in advice.values())


def test_alone_the_hint_says_that_it_spares_the_next_turn():
    game = position(RULES, "called/one called/two directed/one", dice="1 2 3 6 6")
    ranking = [replace(it, direction=-5 * it.move.endswith("one")) for it in advise(game)]
    ranking.sort(key=lambda it: -(it.expected + it.direction))
    assert describe_motive(motive_of(game, ranking), RULES) == "That makes your next turn easier."
