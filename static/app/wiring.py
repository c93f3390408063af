"""Which features there are, and how they are joined to a browser."""

import asyncio
from contextlib import suppress
from importlib import import_module

from app.core import handlers
from app.core.app import App
from app.core.feature import Feature
from app.core.language import load_first_language, load_rest
from app.core.ports import Browser
from app.features.play import update as play
from app.features.play.view import table_view
from app.startup import first_state
from app.storage.games import Games
from app.storage.settings import SettingsStore

# The folders of app.features that are imported once the page is playable. What they add to the
# table comes in this order.
FEATURES = (
    "menu",
    "crash",
    "review",
    "practice",
    "first_game",
    "coach",
    "computer",
    "lock_warning",
    "pad",
    "feedback",
    "wake_lock",
    "new_game",
    "opponents",
    "editor",
    "daily",
    "question",
    "course",
    "puzzles",
    "analysis",
    "challenge",
    "history",
    "result",
    "invitation",
    "together",
    "relays",
    "names",
    "waiting",
    "statistics",
    "standings",
    "auto_review",
    "guide",
    "settings",
    "updates",
    "backup",
    "notebook",
)


def import_features() -> list[Feature]:
    return [import_module(f"app.features.{name}.update").feature for name in FEATURES]


async def create_app(browser: Browser) -> App:
    """Open the game that this visit is for. Nothing is drawn until `App.start`."""
    await load_first_language(browser)
    settings = SettingsStore(browser.local_storage)
    games = Games(browser.local_storage, browser.database, load_rest=lambda: load_rest(browser))
    await games.restore()

    async def load_features() -> list[Feature]:
        await asyncio.gather(load_rest(browser), browser.assets.style_screens())
        return import_features()

    state = await first_state(browser, games, settings.current)
    if state.table.mode.has_real_dice:  # The pad's styles come with the screens'.
        with suppress(OSError):
            await browser.assets.style_screens()
    return App(
        state,
        browser,
        games,
        settings,
        table_view=table_view,
        features=(handlers.feature, play.feature),
        load_features=load_features,
    )
