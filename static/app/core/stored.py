"""Reading and changing stored games, for the features that do."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from app.core.actions import Refused, StoredGameChanged
from app.core.effects import Services, effect
from app.core.solo import is_default_name, own_name
from app.core.state import State
from app.storage.settings import Settings
from app.text.errors import games_left_out, storage_failed
from yams.history.summary import Summary
from yams.match import Match


async def read_games(services: Services) -> list[Summary]:
    """Every stored game, the latest first. If some cannot be read, the open screen says so."""
    games, is_whole = await (await services.games.archive()).listing()
    if not is_whole:
        services.send(Refused(games_left_out()))
    return games


def credited_to_owner(games: Iterable[Summary], settings: Settings) -> list[Summary]:
    """The games, with the owner's name for anyone who played alone without one."""
    name = own_name(settings)

    def credited(game: Summary) -> Summary:
        if game.levels.count(None) > 1 or not any(map(is_default_name, game.players)):
            return game
        return game._replace(players=[name if is_default_name(it) else it for it in game.players])

    return list(map(credited, games))


def annotate(state: State, match: Match, **notes: Any) -> State:
    """Replace fields of a stored game's record, whether or not it is on the table."""
    if not match.record.id:  # A practice is not stored.
        return state
    if match.record.id != state.match.record.id:
        return state.then(annotate_stored(match.record.id, notes))
    changed = Match.of(replace(state.match.record, **notes))
    return state.amend(changed).send(StoredGameChanged(changed))


@effect
async def annotate_stored(services: Services, game_id: str, notes: Mapping[str, Any]) -> None:
    try:
        if match := await (await services.games.archive()).annotate(game_id, **notes):
            services.send(StoredGameChanged(match))
    except OSError:
        services.send(Refused(storage_failed()))
