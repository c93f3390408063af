"""The stored games between people, as standings need them."""

from app.core.actions import Refused
from app.core.effects import Services
from app.shared.stored import merged_names, read_games
from app.storage.notebook import past_games
from app.text.errors import games_left_out
from app.text.i18n import _
from yams.history.results import Result, results
from yams.history.summary import Summary


async def read_results(services: Services) -> list[Result]:
    """Every game that counts, past ones too, the oldest first."""
    return await results_with(services, await read_games(services))


async def results_with(services: Services, games: list[Summary]) -> list[Result]:
    """The same, for a caller that has read the played games."""
    try:
        past = await past_games(services.browser.database)
    except OSError:
        past = []
        services.send(Refused(games_left_out()))
    return results(games, past, merged_names(services.settings.current), _("Player"))
