"""The handlers of New game."""

from dataclasses import replace

from app.core.actions import Begin
from app.core.effects import Services, effect
from app.core.feature import Feature
from app.core.modes import Mode
from app.core.state import State
from app.features.new_game.actions import (
    AddPlayer,
    ChooseRules,
    ChooseSeat,
    NamePlayer,
    OpenMoreGames,
    OpenNewGame,
    OpenScorePad,
    PickGame,
    RemovePlayer,
    Start,
    UseRealDice,
)
from app.features.new_game.games import MoreGames
from app.features.new_game.lineup import LINEUP, PLAYERS, Lineup, Player
from app.features.new_game.view import NewGame
from app.storage.settings import NAME
from yams.dice import new_seed

feature = Feature()


@feature.on(OpenNewGame)
def open_new_game(state: State, _action: OpenNewGame) -> State:
    return state.open(NewGame(Lineup.last(state.settings)))


@feature.on(OpenScorePad)
def open_score_pad(state: State, _action: OpenScorePad) -> State:
    return state.open(NewGame(Lineup.last(state.settings).on_the_pad()))


@feature.on_screen(NewGame, ChooseRules)
def choose_rules(state: State, screen: NewGame, action: ChooseRules) -> State:
    return state.show(NewGame(replace(screen.lineup, rules=action.rules)))


@feature.on(OpenMoreGames)
def open_more_games(state: State, _action: OpenMoreGames) -> State:
    return state.open(MoreGames())


@feature.on(PickGame)
def pick_game(state: State, action: PickGame) -> State:
    return state.close(MoreGames).send(ChooseRules(action.rules))


@feature.on_screen(NewGame, UseRealDice)
def use_real_dice(state: State, screen: NewGame, action: UseRealDice) -> State:
    return state.show(NewGame(replace(screen.lineup, mode=Mode.PAD if action.on else Mode.SEEDED)))


@feature.on_screen(NewGame, NamePlayer)
def name_player(state: State, screen: NewGame, action: NamePlayer) -> State:
    player = replace(screen.lineup.players[action.at], name=action.name)
    return _change_players(state, screen.lineup.with_player(action.at, player))


@feature.on_screen(NewGame, ChooseSeat)
def choose_seat(state: State, screen: NewGame, action: ChooseSeat) -> State:
    player = replace(screen.lineup.players[action.at], seat=action.seat)
    return _change_players(state, screen.lineup.with_player(action.at, player))


@feature.on_screen(NewGame, AddPlayer)
def add_player(state: State, screen: NewGame, action: AddPlayer) -> State:
    lineup = screen.lineup
    return _change_players(state, lineup.with_player(len(lineup.players), Player("", action.seat)))


@feature.on_screen(NewGame, RemovePlayer)
def remove_player(state: State, screen: NewGame, action: RemovePlayer) -> State:
    return _change_players(state, screen.lineup.with_player(action.at, None))


def _change_players(state: State, lineup: Lineup) -> State:
    """Show a change of players, and store them in case the screen is left."""
    return state.show(NewGame(lineup)).set(PLAYERS, [player.to_data() for player in lineup.players])


@feature.on_screen(NewGame, Start)
def start(state: State, screen: NewGame, _action: Start) -> State:
    return state.then(start_game(screen.lineup))


@effect
def start_game(services: Services, lineup: Lineup) -> None:
    match = services.games.new(lineup.record(new_seed()))
    services.settings.change({LINEUP.key: lineup.to_data(), PLAYERS.key: []})
    if lineup.only_name and not services.settings.current[NAME]:
        services.settings.set(NAME, lineup.only_name)
    services.send(Begin(match))
