from statistics import mean

import pytest

from tests.coach.presets import PRESETS
from tests.positions import played
from yams import Game
from yams.coach import advise
from yams.coach.play.levels import AVERAGES, LEVELS
from yams.coach.play.opponent import FLAWS, choose
from yams.coach.play.simulate import play_out
from yams.errors import BadSetup


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", PRESETS)
def test_the_computer_finishes_a_game_that_was_begun_badly_and_never_locks(rules, level):
    game = played(rules, until=lambda game: len(game.rules.cells) - game.turn.number < 9).game
    scorecard = play_out(game, level, "test").scorecard
    assert (len(scorecard.points), scorecard.locked) == (len(game.rules.cells), False)


@pytest.mark.parametrize("level", FLAWS)
def test_a_weaker_level_errs_but_never_beyond_its_limit(level):
    games = [game for style in range(6) for game in played(style=style).positions]
    costs = [
        advise(game)[0].expected - advice.expected
        for game in games
        for advice in advise(game)
        if advice.move == str(choose(game, level))
    ]
    assert 0 < max(costs) <= FLAWS[level].limit


@pytest.mark.parametrize(
    ("level", "games"),
    [
        *((level, 60) for level in ("beginner", "casual", "strong", "perfect")),
        *(
            pytest.param(level, 200, marks=pytest.mark.long)
            for level in ("stubborn", "reckless", "orderly", "thrifty")
        ),
    ],
)
def test_each_level_averages_what_the_page_says(level, games):
    results = (play_out(Game.new(), level, f"test/{number}") for number in range(games))
    measured = mean(scorecard.total - luck for scorecard, luck in results)
    assert measured == pytest.approx(AVERAGES["yams"][level], abs=5)


def test_an_unknown_level_is_refused():
    with pytest.raises(BadSetup, match="no level called 'genius'"):
        choose(Game.new().play("roll 1 2 3 4 5"), "genius")
