"""The environment: one player's game, with a step for each decision."""

import warnings
from collections import Counter
from collections.abc import Mapping
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from yams.errors import BadSetup, quoted
from yams.game import Game
from yams.gym.encoding import Encoding, Observation
from yams.match import Match
from yams.record import Record
from yams.rules import Access, Rules, rules_for

Info = dict[str, Any]

# An episode is truncated when one illegal action has been tried so often in one position.
# An agent that picks at random finds a legal one long before, however many actions there are.
MAX_TRIES = 50


class YamsEnv(gymnasium.Env[Observation, SupportsIndex]):
    """A game alone, on a sheet given as to `Game.new`. The reward is the points gained.

    The environment throws the dice. An illegal action changes nothing, and its reward is
    `illegal_reward`. With `regret`, each step also tells the expected points that it gave up.

    >>> env = YamsEnv("yams", regret=True)
    >>> observation, info = env.reset(seed=1)
    >>> *_, info = env.step(env.encoding.action("score yams"))
    >>> env.game.turn.number, info["regret"] > 10
    (2, True)
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: str | Rules = "yams",
        options: Mapping[str, object] | None = None,
        *,
        regret: bool = False,
        illegal_reward: float = 0.0,
        render_mode: str | None = None,
    ) -> None:
        self.rules = rules_for(rules, options)
        if self.rules.min_players > 1:
            raise BadSetup(
                "the environment is for one player, and the column {column} needs two: "
                'give it "solo": true in the sheet, or leave it out',
                column=self.rules.column_with(Access.DIRECTION),
            )
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise BadSetup("the only render mode is 'ansi', not {mode}", mode=quoted(render_mode))
        self.render_mode = render_mode
        self.encoding = Encoding(self.rules)
        self.action_space = Discrete(len(self.encoding.moves))
        self.observation_space = Box(0, 1, (self.encoding.size,), np.float32)
        self._tells_regret, self._illegal_reward = regret, float(illegal_reward)
        self._match: Match | None = None

    @property
    def game(self) -> Game:
        """The position: with its dice thrown, unless the game is over."""
        return self._started.game

    @property
    def record(self) -> Record:
        """The episode so far, to review or to save."""
        return self._started.record

    @property
    def _started(self) -> Match:
        if not self._match:
            raise ResetNeeded("there is no game yet: call reset() first")
        return self._match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Begin a game. Its dice follow from the seed, whatever was played in earlier games."""
        if options:
            raise BadSetup("reset() takes no options: give house rules to make()")
        super().reset(seed=seed)
        self._go_to(Match.of(Record(self.rules, ("Agent",), seed=self.np_random.bytes(8).hex())))
        return self._observation.copy(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Play a move, and throw the dice if the game then waits for them."""
        before = self.game
        if action not in self.action_space:
            raise InvalidAction(f"an action is a whole number in {self.action_space}: {action!r}")
        move = self.encoding.moves[action]
        if not self._mask[action.__index__()]:
            return self._refuse(move)
        self._go_to(self._started.play(move))
        reward = float(self.game.total(0) - before.total(0))
        info = self._info(regret=_given_up(before, move) if self._tells_regret else 0.0)
        return self._observation.copy(), reward, self.game.over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable PPO looks for."""
        return self.encoding.mask(self.game).astype(bool)

    def render(self) -> Any:
        """The scorecard and the dice as text, if the render mode is `ansi`."""
        return str(self.game) if self.render_mode else None

    def _go_to(self, match: Match) -> None:
        """Make this the game, thrown on to its next decision."""
        self._match = match.roll() if match.game.turn.awaits_roll and match.can_roll else match
        self._observation = self.encoding.observe(self.game)
        self._mask = self.encoding.mask(self.game)
        self._tries: Counter[str] = Counter()

    def _refuse(self, move: str) -> tuple[Observation, float, bool, bool, Info]:
        """The result of an illegal move. If it truncates, it gives up all the points to come."""
        self._tries[move] += 1
        is_stuck = self._tries[move] >= MAX_TRIES
        if is_stuck:
            warnings.warn(
                f"An episode was truncated after {MAX_TRIES} tries of one illegal action. "
                'Choose among those of info["action_mask"].',
                stacklevel=2,
            )
        regret = _points_to_come(self.game) if is_stuck and self._tells_regret else 0.0
        info = self._info(regret=regret, illegal=True)
        return self._observation.copy(), self._illegal_reward, self.game.over, is_stuck, info

    def _info(self, *, regret: float = 0.0, illegal: bool = False) -> Info:
        """The same keys after every call, so that a vector of environments has them all."""
        info = {"action_mask": self._mask.copy(), "illegal_action": illegal}
        return info | {"regret": regret} if self._tells_regret else info


def _given_up(game: Game, move: str) -> float:
    """The total to expect after the coach's move, less that after this legal one."""
    from yams.coach import advise  # Without regret, the coach is never imported.

    expected = {advice.move: advice.expected for advice in advise(game)}
    return float(max(expected.values()) - expected[move])


def _points_to_come(game: Game) -> float:
    from yams.coach import expected_total

    return float(expected_total(game) - game.total(0))
