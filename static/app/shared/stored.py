"""Reading and changing stored games, for the features that do."""

from collections.abc import Iterable, Mapping
from typing import Any

from app.core.action import Event
from app.core.actions import Refused
from app.core.effects import Services, effect
from app.core.state import State
from app.shared.solo import in_current_language, is_default_name, own_name
from app.storage.settings import Setting, Settings
from app.text.errors import games_left_out, storage_failed
from yams.history.people import SETTING, read_merges
from yams.history.summary import Summary
from yams.match import Match, Revise

MERGED_NAMES = Setting[dict[str, str]](SETTING, {})


class StoredGameChanged(Event):
    """A stored game's names or marks have changed, and this is how it is now."""

    match: Match


async def read_games(services: Services) -> list[Summary]:
    """Every stored game, the latest first. If some cannot be read, the open screen says so."""
    games, is_whole = await (await services.games.archive()).listing()
    if not is_whole:
        services.send(Refused(games_left_out()))
    return games


def merged_names(settings: Settings) -> dict[str, str]:
    """Each merged spelling, and the name that it counts for."""
    return read_merges(settings[MERGED_NAMES])


def credited_to_owner(games: Iterable[Summary], settings: Settings) -> list[Summary]:
    """The games, with one name for each player who gave none: the owner's, if they played alone."""
    owner = own_name(settings)

    def credited(game: Summary) -> Summary:
        is_alone = game.levels.count(None) == 1
        names = [
            owner if is_alone and is_default_name(name) else in_current_language(name)
            for name in game.players
        ]
        return game._replace(players=names) if is_alone or len(set(names)) == len(names) else game

    return list(map(credited, games))


def annotate(state: State, match: Match, **notes: Any) -> State:
    """Replace fields of a stored game's record, whether or not it is on the table."""
    if not match.record.id:  # A practice is not stored.
        return state
    if match.record.id != state.match.record.id:
        return state.then(annotate_stored(match.record.id, notes))
    step = Revise(notes)
    return state.amend(step, then=StoredGameChanged(state.match.take(step)))


@effect
async def annotate_stored(services: Services, game_id: str, notes: Mapping[str, Any]) -> None:
    try:
        if match := await (await services.games.archive()).annotate(game_id, **notes):
            services.send(StoredGameChanged(match))
    except OSError:
        services.send(Refused(storage_failed()))
