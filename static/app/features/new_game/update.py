"""The handlers of New game."""

from dataclasses import replace

from app.core.actions import Begin, MatchChanged
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.modes import Person
from app.core.state import State
from app.features.new_game.actions import (
    AddPlayer,
    ChooseRules,
    ChooseSeat,
    FindGame,
    NamePlayer,
    OpenFriends,
    OpenMoreGames,
    OpenNewGame,
    OpenRealDice,
    OpponentFound,
    PickGame,
    PlaySamePlayers,
    PlaySolo,
    RemovePlayer,
    Start,
)
from app.features.new_game.choice import Choice, keep_as_last_game, last_game
from app.features.new_game.games import MoreGames
from app.features.new_game.lineup import LINEUP, PLAYERS, Lineup, Player
from app.features.new_game.players import PlayerList
from app.features.new_game.view import NewGame
from app.shared.opponents import next_opponent
from app.storage.settings import NAME
from yams.dice import new_seed
from yams.rules import Rules

feature = Feature()

# The game


@feature.on(OpenNewGame)
def open_new_game(state: State, _action: OpenNewGame) -> State:
    rules = last_game(state)
    return state.open(NewGame(rules)).put(Choice(rules))


@feature.on_screen(NewGame, ChooseRules)
def choose_rules(state: State, screen: NewGame, action: ChooseRules) -> State:
    return state.show(replace(screen, rules=action.rules)).put(Choice(action.rules))


@feature.on(OpenMoreGames)
def open_more_games(state: State, _action: OpenMoreGames) -> State:
    return state.open(MoreGames())


@feature.on_screen(MoreGames, FindGame)
def find_game(state: State, _screen: MoreGames, action: FindGame) -> State:
    return state.show(MoreGames(action.query))


@feature.on(PickGame)
def pick_game(state: State, action: PickGame) -> State:
    return state.close(MoreGames).send(ChooseRules(action.rules))


@feature.on(MatchChanged)
def remember_the_game(state: State, action: MatchChanged) -> State:
    """Store the game chosen once it is on the table, whichever feature has put it there."""
    if action.before or state.game.rules is not state.part(Choice).rules:
        return state
    return keep_as_last_game(state, state.game.rules)


# The ways to play it


@feature.task
def find_the_opponent_while_open(state: State) -> Effect | None:
    screen = state.screen(NewGame)
    return find_opponent(screen.rules) if screen and screen is state.screens[-1] else None


@effect
async def find_opponent(services: Services, rules: Rules) -> None:
    """Go by the games that can be read: any that cannot are no reason to warn here."""
    listing = await (await services.games.archive()).listing()
    services.send(OpponentFound(next_opponent(listing.games, rules)))


@feature.on_screen(NewGame, OpponentFound)
def show_opponent(state: State, screen: NewGame, action: OpponentFound) -> State:
    return state.show(replace(screen, opponent=action.level))


@feature.on_screen(NewGame, PlaySolo)
def play_solo(state: State, screen: NewGame, _action: PlaySolo) -> State:
    owner = Player(state.settings[NAME], Person())
    return state.then(begin(Lineup(screen.rules, (owner,))))


@feature.on_screen(NewGame, PlaySamePlayers)
def play_same_players(state: State, screen: NewGame, _action: PlaySamePlayers) -> State:
    return state.then(begin(Lineup.again(screen.rules, state.settings, state.match)))


@feature.on_screen(NewGame, OpenFriends)
def open_friends(state: State, screen: NewGame, _action: OpenFriends) -> State:
    return state.open(PlayerList(Lineup.for_friends(screen.rules, state.settings)))


@feature.on_screen(NewGame, OpenRealDice)
def open_real_dice(state: State, screen: NewGame, _action: OpenRealDice) -> State:
    return state.open(PlayerList(Lineup.for_real_dice(screen.rules, state.settings)))


@effect
def begin(services: Services, lineup: Lineup) -> None:
    services.send(Begin(services.games.new(lineup.record(new_seed()))))


# The players


@feature.on_screen(PlayerList, NamePlayer)
def name_player(state: State, screen: PlayerList, action: NamePlayer) -> State:
    player = replace(screen.lineup.players[action.at], name=action.name)
    return _change_players(state, screen.lineup.with_player(action.at, player))


@feature.on_screen(PlayerList, ChooseSeat)
def choose_seat(state: State, screen: PlayerList, action: ChooseSeat) -> State:
    player = replace(screen.lineup.players[action.at], seat=action.seat)
    return _change_players(state, screen.lineup.with_player(action.at, player))


@feature.on_screen(PlayerList, AddPlayer)
def add_player(state: State, screen: PlayerList, action: AddPlayer) -> State:
    lineup = screen.lineup
    return _change_players(state, lineup.with_player(len(lineup.players), Player("", action.seat)))


@feature.on_screen(PlayerList, RemovePlayer)
def remove_player(state: State, screen: PlayerList, action: RemovePlayer) -> State:
    return _change_players(state, screen.lineup.with_player(action.at, None))


def _change_players(state: State, lineup: Lineup) -> State:
    """Show a change of players, and store them in case the screen is left."""
    players = [player.to_data() for player in lineup.players]
    return state.show(PlayerList(lineup)).set(PLAYERS, players)


@feature.on_screen(PlayerList, Start)
def start(state: State, screen: PlayerList, _action: Start) -> State:
    return state.then(start_game(screen.lineup))


@effect
def start_game(services: Services, lineup: Lineup) -> None:
    match = services.games.new(lineup.record(new_seed()))
    services.settings.change({LINEUP.key: lineup.to_data(), PLAYERS.key: []})
    if lineup.only_name and not services.settings.current[NAME]:
        services.settings.set(NAME, lineup.only_name)
    services.send(Begin(match))
