"""The loop that runs the page: action, update, effects, draw."""

import asyncio
import traceback
from collections import deque
from collections.abc import Awaitable, Callable, Sequence

from app.core.action import Action
from app.core.actions import (
    Close,
    Crashed,
    DamagedSavesFound,
    FeaturesLoaded,
    MatchChanged,
    Refused,
    SavingChanged,
    SettingsChanged,
)
from app.core.background import Background
from app.core.downloads import RETRY, reporting_delay
from app.core.effects import Services
from app.core.feature import Feature, update, wanted_tasks
from app.core.ports import Browser, EarlyTaps, File
from app.core.renderer import Renderer, TableView
from app.core.state import State
from app.storage.games import Games
from app.storage.settings import SettingsStore
from app.text.errors import download_failed, explain
from yams.errors import Refusal


class App:
    """Holds the current state, and is the only thing that replaces it."""

    def __init__(
        self,
        state: State,
        browser: Browser,
        games: Games,
        settings: SettingsStore,
        *,
        table_view: TableView,
        features: Sequence[Feature],
        load_features: Callable[[], Awaitable[Sequence[Feature]]],
    ) -> None:
        """`features` are there from the start. `load_features` gives the others, or an OSError."""
        self.state = state
        self._services = Services(browser, games, settings, self.send)
        self._features: list[Feature] = []
        self._handled: set[type[Action]] = set()
        self._include(features)
        self._load_features = load_features
        self._has_all_features = False
        self._renderer = Renderer(table_view, failed=self._draw_failed)
        self._background = Background(self._services, self._fail, finished=self._run)
        self._queue: deque[Action] = deque()
        self._running = False
        self._crashing = False
        self._drawn: State | None = None

    def start(self, early: EarlyTaps) -> None:
        """Draw the table, make the taps that were meant for this game, and load the rest."""
        self._draw()  # An error here is raised, for the boot script to show.
        self.send(MatchChanged(before=None))
        record = self.state.match.record
        if early.game_id == record.id or not (early.game_id or record.moves):
            for control in early.controls:
                self.click(*control)
        self._background.start(self._keep_trying_features())

    def send(self, action: Action) -> None:
        """Handle an action and all that follows from it at once, and then draw."""
        self._queue.append(action)
        self._run()

    def click(self, data_action: str, data_arg: str | None = None) -> None:
        """Send the action of the control with these attributes, if it is there and enabled."""
        for node in self._renderer.controls():
            for action in (node.action, node.touch_action) if node.action else ():
                if action and action.data_action == data_action and action.data_arg == data_arg:
                    if "disabled" not in node.attributes:
                        self.send(action)
                    return

    def enter(self, name: str, value: str | File) -> None:
        """Send the action that the field with this name makes of a new value."""
        for node in self._renderer.controls():
            if node.input_action and node.attributes["name"] == name:
                self.send(node.input_action(value))
                return

    async def _keep_trying_features(self) -> None:
        while not self._has_all_features:
            try:
                await self._add_features()
            except OSError:
                await asyncio.sleep(RETRY)
            except Exception as error:
                self._log(error)  # The crash screen is one of them.
                return

    async def _send_once_handled(self, action: Action) -> None:
        """Wait for the other features, and send the action that needs one of them."""
        try:
            with reporting_delay(self.send):
                await self._add_features()
        except Exception as error:
            if not isinstance(error, OSError):
                self._log(error)
            action = Refused(download_failed())
        self.send(action)

    async def _add_features(self) -> None:
        features = await self._load_features()
        if not self._has_all_features:
            self._has_all_features = True
            self._include(features)
            self.send(FeaturesLoaded())

    def _include(self, features: Sequence[Feature]) -> None:
        self._features += features
        self._handled.update(kind for feature in features for kind in feature.handlers)

    def _run(self) -> None:
        """Empty the queue, and draw. An action sent meanwhile joins the queue."""
        if self._running:
            return
        self._running = True
        try:
            while True:
                action = self._queue.popleft() if self._queue else self._storage_event()
                if not action and (self.state is self._drawn or self.state == self._drawn):
                    return
                try:
                    self._handle(action) if action else self._draw()
                except Exception as error:
                    self._fail(error)
        finally:
            self._running = self._crashing = False

    def _handle(self, action: Action) -> None:
        if type(action) not in self._handled:
            if self._has_all_features:
                raise LookupError(f"nothing handles {type(action).__name__}")
            self._background.start(self._send_once_handled(action))
            return
        self.state, effects = update(self._features, self.state, action)
        for effect in effects:
            try:
                if work := effect.run(self._services):
                    self._background.start(work)
            except Exception as error:
                self._fail(error)

    def _storage_event(self) -> Action | None:
        """An event for a change in storage that is not yet in the state, if there is one."""
        games, settings = self._services.games, self._services.settings.current
        if count := games.take_damaged_count():
            return DamagedSavesFound(count)
        if games.saving != self.state.saving:
            return SavingChanged(games.saving)
        return SettingsChanged(settings) if settings is not self.state.settings else None

    def _draw(self) -> None:
        self._drawn = self.state
        self._services.browser.display.show(self._renderer.render(self.state, self._features))
        self._background.keep_running(wanted_tasks(self._features, self.state))

    def _draw_failed(self, error: Exception, screen: type | None) -> None:
        if screen:
            self.send(Close(screen))
        self._fail(error)

    def _fail(self, error: BaseException) -> None:
        """Show a refusal's reason. Any other error is a bug, and opens the crash screen."""
        if isinstance(error, Refusal):
            self.send(Refused(explain(error)))
            return
        report = self._log(error)
        if not self._crashing:  # Showing the crash screen may be what fails.
            self._crashing = True
            self.send(Crashed(report))

    def _log(self, error: BaseException) -> str:
        report = "".join(traceback.format_exception(error))
        self._services.browser.page.log_error(report)
        return report
