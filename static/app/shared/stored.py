"""Reading and changing stored games, for the features that do."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from app.core.action import Event
from app.core.actions import Refused
from app.core.effects import Services, effect
from app.core.state import State
from app.shared.solo import is_default_name, own_name
from app.storage.settings import Setting, Settings
from app.text.errors import games_left_out, storage_failed
from app.text.i18n import _
from yams.history.people import SETTING, People, is_one_person, read_merges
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


def credited_to_owner(games: Sequence[Summary], settings: Settings) -> list[Summary]:
    """The games, with one name for each person. One who gave none and was alone is the owner."""
    owner = own_name(settings)
    tables = [
        [owner if is_default_name(name) else name for name in game.players]
        if game.levels.count(None) == 1
        else game.players
        for game in games
    ]
    people = People(chain.from_iterable(tables), merged_names(settings), _("Player"))

    def credited(game: Summary, table: list[str]) -> Summary:
        names = people.at_table(table, game.levels)
        return game if names == game.players else game._replace(players=names)

    return list(map(credited, games, tables))


def is_owner(settings: Settings, name: str) -> bool:
    """Whether a name is the owner's, or one with which that is merged."""
    return is_default_name(name) or is_one_person(name, own_name(settings), merged_names(settings))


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
