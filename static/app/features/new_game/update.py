"""The handlers of New game and House rules."""

from dataclasses import replace

from app.core.actions import Begin, OpenNewGame
from app.core.effects import Services, effect
from app.core.feature import Feature
from app.core.house_rules import saved_name, saved_rules
from app.core.modes import Mode
from app.core.state import State
from app.core.view import MenuEntry
from app.features.new_game.actions import (
    AddPlayer,
    ChooseRules,
    ChooseSeat,
    ForgetHouseRules,
    LeaveHouseRules,
    NameHouseRules,
    NamePlayer,
    OpenHouseRules,
    OpenScorePad,
    RemovePlayer,
    ReplaceHouseRules,
    SaveHouseRules,
    SetOption,
    Start,
    UseRealDice,
)
from app.features.new_game.house_rules import HouseRules
from app.features.new_game.lineup import LINEUP, Lineup, Player
from app.features.new_game.view import NewGame
from app.storage.settings import HOUSE_RULES, NAME
from app.text.i18n import _
from yams.dice import new_seed
from yams.errors import Refusal
from yams.rules import Rules, rules_for

feature = Feature(
    menu=[
        MenuEntry(OpenNewGame(), "plus", lambda: _("New game")),
        MenuEntry(OpenScorePad(), "pad", lambda: _("Score pad")),
    ]
)


@feature.on(OpenNewGame)
def open_new_game(state: State, _action: OpenNewGame) -> State:
    return state.open(NewGame(Lineup.last(state.settings)))


@feature.on(OpenScorePad)
def open_score_pad(state: State, _action: OpenScorePad) -> State:
    return state.open(NewGame(Lineup.last(state.settings).on_the_pad()))


@feature.on_screen(NewGame, ChooseRules)
def choose_rules(state: State, screen: NewGame, action: ChooseRules) -> State:
    return state.show(NewGame(replace(screen.lineup, rules=action.rules)))


@feature.on_screen(NewGame, UseRealDice)
def use_real_dice(state: State, screen: NewGame, action: UseRealDice) -> State:
    return state.show(NewGame(replace(screen.lineup, mode=Mode.PAD if action.on else Mode.SEEDED)))


@feature.on_screen(NewGame, NamePlayer)
def name_player(state: State, screen: NewGame, action: NamePlayer) -> State:
    player = replace(screen.lineup.players[action.at], name=action.name)
    return state.show(NewGame(screen.lineup.with_player(action.at, player)))


@feature.on_screen(NewGame, ChooseSeat)
def choose_seat(state: State, screen: NewGame, action: ChooseSeat) -> State:
    player = replace(screen.lineup.players[action.at], seat=action.seat)
    return state.show(NewGame(screen.lineup.with_player(action.at, player)))


@feature.on_screen(NewGame, AddPlayer)
def add_player(state: State, screen: NewGame, action: AddPlayer) -> State:
    lineup = screen.lineup
    return state.show(NewGame(lineup.with_player(len(lineup.players), Player("", action.seat))))


@feature.on_screen(NewGame, RemovePlayer)
def remove_player(state: State, screen: NewGame, action: RemovePlayer) -> State:
    return state.show(NewGame(screen.lineup.with_player(action.at, None)))


@feature.on_screen(NewGame, Start)
def start(state: State, screen: NewGame, _action: Start) -> State:
    return state.then(start_game(screen.lineup))


@effect
def start_game(services: Services, lineup: Lineup) -> None:
    match = services.games.new(lineup.record(new_seed()))
    services.settings.set(LINEUP, lineup.to_data())
    if lineup.only_name and not services.settings.current[NAME]:
        services.settings.set(NAME, lineup.only_name)
    services.send(Begin(match))


@feature.on_screen(NewGame, OpenHouseRules)
def open_house_rules(state: State, screen: NewGame, _action: OpenHouseRules) -> State:
    rules = screen.lineup.rules
    return state.open(HouseRules(rules, saved_name(state.settings, rules)))


@feature.on_screen(HouseRules, SetOption)
def set_option(state: State, screen: HouseRules, action: SetOption) -> State:
    """Change a house rule, on this screen and in the line-up under it."""
    rules = rules_for(screen.rules.name, {**screen.rules.options, action.option: action.choice})
    return state.show(replace(screen, rules=rules, asks_to_replace=False)).send(ChooseRules(rules))


@feature.on_screen(HouseRules, NameHouseRules)
def name_house_rules(state: State, screen: HouseRules, action: NameHouseRules) -> State:
    return state.show(replace(screen, name=action.name, asks_to_replace=False))


@feature.on_screen(HouseRules, SaveHouseRules)
def save_house_rules(state: State, screen: HouseRules, _action: SaveHouseRules) -> State:
    if not screen.rules.options:
        raise Refusal("these are the plain rules: change one first")
    if not screen.name.strip():
        raise Refusal("give these rules a name")
    if saved_rules(state.settings).get(screen.name.strip(), screen.rules) is not screen.rules:
        return state.show(replace(screen, asks_to_replace=True))
    return state.send(ReplaceHouseRules())


@feature.on_screen(HouseRules, LeaveHouseRules)
def leave_house_rules(state: State, screen: HouseRules, _action: LeaveHouseRules) -> State:
    is_named = screen.rules.options and screen.name.strip()
    return state.send(SaveHouseRules()) if is_named else state.close(HouseRules)


@feature.on_screen(HouseRules, ReplaceHouseRules)
def replace_house_rules(state: State, screen: HouseRules, _action: ReplaceHouseRules) -> State:
    return state.close(HouseRules).then(store_house_rules(screen.name.strip(), screen.rules))


@feature.on_screen(HouseRules, ForgetHouseRules)
def forget_house_rules(state: State, screen: HouseRules, _action: ForgetHouseRules) -> State:
    return state.show(replace(screen, name="")).then(store_house_rules(screen.name.strip(), None))


@effect
def store_house_rules(services: Services, name: str, rules: Rules | None) -> None:
    """Keep house rules under a name or, given None, delete them. Another tab's are kept."""
    stored = services.settings.latest()[HOUSE_RULES]
    saved = {key: entry for key, entry in stored.items() if key != name}
    if rules:
        saved[name] = {"rules": rules.name, "options": dict(rules.options)}
    services.settings.set(HOUSE_RULES, saved)
