"""Games in which a bot plays every seat on seeded dice, one move at a time."""

from collections.abc import Callable, Iterator

from yams.coach.play.opponent import choose
from yams.dice import throw_dice
from yams.game import Game
from yams.rules import Rules


def play_alone(rules: Rules, level: str, seed: str) -> Iterator[Game]:
    """Each position of a level's game on the dice that a person gets from this seed.

    >>> from yams.rules import GAMES
    >>> *_, last = play_alone(GAMES["yams"], "casual", "pips")
    >>> last.over, last.total(0)
    (True, 260)
    """
    return positions(bots_game(rules), lambda game: game.play(choose(game, level)), seed)


def bots_game(rules: Rules) -> Game:
    """A new game with as few seats as the rules allow."""
    return Game.new(rules, ["Computer"] * rules.min_players)


def positions(game: Game, decide: Callable[[Game], Game], seed: str) -> Iterator[Game]:
    """The game after each throw and each move that `decide` makes, to its end."""
    while not game.over:
        game = _throw(game, seed) if game.turn.awaits_roll else decide(game)
        yield game


def _throw(game: Game, seed: str) -> Game:
    turn, kept = game.turn, game.turn.kept or ()
    count = game.rules.dice - len(kept)
    dice = throw_dice(seed, seat=game.seat, turn=turn.number, throw=turn.throw + 1, count=count)
    return game.rolled(kept + dice)
