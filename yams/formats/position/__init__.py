"""A position as one line of text: the rules, the scorecards, the dice and the throw.

>>> game = Position.parse("yams 3,6,9,-,-,18,-,0,25,30,-,-,22 14456 2").game()
>>> game.turn.number, game.total(0)
(9, 113)
>>> print(Position.of(game.play("score fours")))
yams 3,6,9,8,-,18,-,0,25,30,-,-,22 - 0

See docs/formats.md.
"""

from yams.formats.position.errors import BadPosition
from yams.formats.position.position import Position, seats_in_position

__all__ = ["BadPosition", "Position", "seats_in_position"]
