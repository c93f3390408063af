"""Yams and Yamb: the rules, in pure Python.

>>> game = Game.new("yams", players=["Ana"]).play("roll 5 5 5 2 1")
>>> game.play("score three_of_a_kind").total(0)
18
"""

from yams.errors import IllegalMove
from yams.game import Game

__all__ = ["Game", "IllegalMove"]
