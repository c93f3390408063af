"""The state of the page: one immutable value, from which everything is drawn."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import field
from functools import cache
from typing import Any, Self, TypeVar

from app.core import effects
from app.core.action import Action
from app.core.actions import Amended, MatchChanged, Moved
from app.core.effects import Effect
from app.core.modes import Mode
from app.core.ports import DeviceInfo
from app.core.table import Table
from app.core.value import Value
from app.core.view import Dialog
from app.storage.settings import SORT_DICE, Setting, Settings
from app.text.narration import describe_last_move
from yams import Game
from yams.match import Match, Step

T = TypeVar("T")
S = TypeVar("S", bound="Screen")

UNTIL_NEXT_MOVE = "move"  # The topic of a note that the next move removes.


class Screen(Value, ABC):
    """The state of a dialog over the table."""

    @abstractmethod
    def draw(self, state: "State") -> Dialog: ...


class State(Value):
    """Everything that the page shows. Each method gives a new state, so that calls can chain."""

    table: Table
    settings: Settings
    device: DeviceInfo
    language: str
    hidden: bool = False  # The page is in the background.
    saving: bool = True  # False while storage refuses the game.
    notes: Mapping[str, str] = field(default_factory=dict)  # By topic.
    screens: tuple[Screen, ...] = ()  # From the bottom up, at most one of each class.
    problem: str = ""  # Shown on the top screen, until the player next does something.
    has_all_features: bool = False  # Those that the first throw does not need have been imported.
    parts: Mapping[type, Any] = field(default_factory=dict)  # Features' own state, by its class.
    effects: tuple[Effect, ...] = ()  # Asked for by the action being handled.

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def game(self) -> Game:
        return self.table.match.game

    # Effects

    def then(self, effect: Effect) -> Self:
        """Ask for an effect, to be run once the action has been handled."""
        return self._replace(effects=(*self.effects, effect))

    def send(self, action: Action) -> Self:
        """Ask for another action to be handled after this one."""
        return self.then(effects.send(action))

    def set(self, setting: Setting[T], value: T) -> Self:
        return self.then(effects.store_setting(setting, value))

    # Asking the game's owner

    def begin(self, match: Match, mode: Mode | None = None) -> Self:
        """Put another game on the table. The one that was there stays saved."""
        table = Table.of(match, mode)._replace(is_first=self.table.is_first)
        opening = effects.open_practice if table.mode.is_practice else effects.open_game
        return self.then(opening(match))._change_table(table, before=None)

    def play(self, *steps: Step, then: Action | None = None) -> Self:
        """Ask the game's owner to take these steps. If it does, `then` is sent."""
        return self.then(effects.play(steps, Moved, then))

    def amend(self, step: Step, then: Action | None = None) -> Self:
        """Ask for a step that is not shown as a move: a mark, a name, a correction."""
        return self.then(effects.play((step,), Amended, then))

    # Showing what the owner has

    def show_move(self, match: Match) -> Self:
        """Show a later position of the game in play, or an earlier one, and announce it."""
        if match.record.moves == self.table.match.record.moves:
            return self.show_match(match)
        table = self.table.after(match)
        order = table.dice_order(sort=self.settings[SORT_DICE])
        news = describe_last_move(match, order, undone=not table.animated)
        return self._change_table(table, self.match).then(effects.announce(news))

    def show_match(self, match: Match) -> Self:
        """Show a change to the game in play that is no move, such as a hold."""
        table = self.table
        if match is table.match:
            return self
        return self._change_table(table._replace(match=match), table.match)

    def _change_table(self, table: Table, before: Match | None) -> Self:
        changed = effects.send(MatchChanged(before))
        return self.dismiss(UNTIL_NEXT_MOVE)._replace(table=table, effects=(*self.effects, changed))

    # Notes

    def note(self, *sentences: str, topic: str = UNTIL_NEXT_MOVE) -> Self:
        """Put a note on the table, in place of any on the same topic, and announce it."""
        text = " ".join(sentences)
        return self._replace(notes={**self.notes, topic: text}).then(effects.announce(text))

    def dismiss(self, topic: str) -> Self:
        if topic not in self.notes:
            return self
        return self._replace(notes={key: text for key, text in self.notes.items() if key != topic})

    # Screens

    def screen(self, kind: type[S]) -> S | None:
        """The open screen of this class."""
        for screen in self.screens:
            if isinstance(screen, kind):
                return screen
        return None

    def open(self, screen: Screen) -> Self:
        """Open a screen on top, unless one of its class is open already."""
        if self.screen(type(screen)):
            return self
        return self._replace(screens=(*self.screens, screen), problem="")

    def show(self, screen: Screen) -> Self:
        """Put a screen in place of the open one of its class."""
        screens = (screen if type(other) is type(screen) else other for other in self.screens)
        return self._replace(screens=tuple(screens))

    def close(self, kind: type = Screen) -> Self:
        """Close the screen of this class or, by default, all of them."""
        screens = (screen for screen in self.screens if not isinstance(screen, kind))
        return self._replace(screens=tuple(screens), problem="")

    # Features' own state

    def part(self, kind: type[T]) -> T:
        """The value of this class that was last `put`, or else one made with its defaults."""
        parts = self.parts
        part: T = parts[kind] if kind in parts else _default_part(kind)  # type: ignore[arg-type]
        return part

    def put(self, part: object) -> Self:
        """Keep a feature's own value, in place of the one of its class."""
        if self.parts.get(type(part)) == part:
            return self
        return self._replace(parts={**self.parts, type(part): part})


@cache
def _default_part(kind: type) -> Any:
    return kind()
