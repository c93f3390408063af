"""The handlers of My games, and of one game's scorecards."""

from dataclasses import replace

from app.core.actions import Begin, Close, MatchChanged, Refused
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.features.history.actions import (
    Delete,
    GameFound,
    GamesLoaded,
    LookUp,
    OpenGames,
    PlayReplyDice,
    Resume,
    ShowMore,
    ShowReply,
    ShowReplyScorecards,
    ShowScorecards,
    TableCleared,
    ToggleDeleteQuestion,
)
from app.features.history.games import PAGE, GameList
from app.features.history.reply import Reply
from app.features.history.scorecards import GameScorecards, decorate
from app.features.names.actions import AskForName
from app.shared.rooms import KnownRooms, keep_in_sync
from app.shared.solo import new_solo_game
from app.shared.stored import StoredGameChanged, read_games
from app.text.errors import storage_failed
from yams.errors import Refusal
from yams.history.daily import attempts
from yams.match import Match
from yams.record import Record

feature = Feature(decorate=decorate)


@feature.on(OpenGames)
def open_games(state: State, _action: OpenGames) -> State:
    return state.open(GameList())


@feature.task
def load_while_open(state: State) -> Effect | None:
    return load_games() if state.screen(GameList) else None


@feature.task
def look_into_rooms_while_open(state: State) -> list[Effect]:
    """Ask the relays about the games last finished too, for a rematch or a late change."""
    if not state.screen(GameList):
        return []
    rooms = state.part(KnownRooms).joined
    return [read_rooms(), *(keep_in_sync(room.id, room.me) for room in rooms)]


@effect
def read_rooms(services: Services) -> None:
    services.games.rooms.open_recent()


@effect
async def load_games(services: Services) -> None:
    await _send_games(services)


async def _send_games(services: Services) -> None:
    services.send(GamesLoaded(await read_games(services)))


@feature.on_screen(GameList, GamesLoaded)
def show_games(state: State, screen: GameList, action: GamesLoaded) -> State:
    return state.show(replace(screen, games=action.games))


@feature.on_screen(GameList, ShowMore)
def show_more(state: State, screen: GameList, _action: ShowMore) -> State:
    return state.show(replace(screen, shown=screen.shown + PAGE))


@feature.on(Resume)
def resume(state: State, action: Resume) -> State:
    return state.then(resume_game(action.game_id))


@effect
async def resume_game(services: Services, game_id: str) -> None:
    if match := await services.games.load(game_id):
        services.send(Begin(match))
    else:
        await _report_missing(services)


@feature.on(LookUp)
def look_up(state: State, action: LookUp) -> State:
    return state.then(find_game(action.game_id))


@effect
async def find_game(services: Services, game_id: str) -> None:
    if match := await (await services.games.archive()).match(game_id):
        services.send(GameFound(match))
    else:
        await _report_missing(services)


async def _report_missing(services: Services) -> None:
    await _send_games(services)
    raise Refusal("that game can no longer be opened")


@feature.on(GameFound)
def show_game(state: State, action: GameFound) -> State:
    listed = state.screen(GameList)
    dailies = attempts(listed.games or () if listed else ())
    day = next((day for day, game in dailies.items() if game.id == action.match.record.id), None)
    return state.open(GameScorecards(action.match, deletable=True, day=day))


@feature.on(ShowScorecards)
def show_scorecards(state: State, action: ShowScorecards) -> State:
    state = state.open(GameScorecards(action.match))
    return state.send(AskForName(action.match)) if action.match.record.rivals else state


@feature.on(ShowReply)
def show_reply(state: State, action: ShowReply) -> State:
    return state.open(Reply(action.offer))


@feature.on_screen(Reply, ShowReplyScorecards)
def show_reply_scorecards(state: State, screen: Reply, _action: ShowReplyScorecards) -> State:
    return state.show(replace(screen, shows_scorecards=True))


@feature.on_screen(Reply, PlayReplyDice)
def play_reply_dice(state: State, screen: Reply, _action: PlayReplyDice) -> State:
    return state.then(take_up(screen.offer, helped=screen.shows_scorecards))


@effect
async def take_up(services: Services, offer: Record, *, helped: bool) -> None:
    match = await services.games.resume_or_begin(offer)
    services.send(Begin(match.noting(helped=True) if helped else match))


@feature.on(MatchChanged)
def follow_the_table(state: State, action: MatchChanged) -> State:
    """Compare the scorecards as a challenge ends, and keep those on show up to date."""
    match = state.match
    if match.record.rivals and action.has_ended(match):
        return state.send(ShowScorecards(match))
    return _with_scorecards_of(state, match) if state.screens else state


@feature.on(StoredGameChanged)
def show_changed_game(state: State, action: StoredGameChanged) -> State:
    state = _with_scorecards_of(state, action.match)
    return state.then(load_games()) if state.screen(GameList) else state


def _with_scorecards_of(state: State, match: Match) -> State:
    screen = state.screen(GameScorecards)
    if screen and screen.match.record.id == match.record.id:
        return state.show(replace(screen, match=match))
    return state


@feature.on_screen(GameScorecards, ToggleDeleteQuestion)
def toggle_question(state: State, screen: GameScorecards, _action: ToggleDeleteQuestion) -> State:
    return state.show(replace(screen, asks_to_delete=not screen.asks_to_delete))


@feature.on_screen(GameScorecards, Delete)
def delete(state: State, screen: GameScorecards, _action: Delete) -> State:
    game_id = screen.match.record.id
    return state.then(delete_game(game_id, on_the_table=game_id == state.match.record.id))


@effect
async def delete_game(services: Services, game_id: str, *, on_the_table: bool) -> None:
    try:
        await (await services.games.archive()).delete(game_id)
    except OSError:
        services.send(Refused(storage_failed()))
        return
    services.games.rooms.delete(game_id)
    if on_the_table:  # Only now, since leaving a finished game copies it to the archive.
        services.send(TableCleared(new_solo_game(services.games, services.settings.current)))
    services.send(Close(GameScorecards))
    await _send_games(services)


@feature.on(TableCleared)
def clear_table(state: State, action: TableCleared) -> State:
    return state.begin(action.match)
