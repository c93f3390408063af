"""The game that is chosen in New game, and the one that was last begun from there."""

from contextlib import suppress

from app.core.state import State
from app.core.value import Value
from app.features.new_game.lineup import LINEUP
from app.storage.settings import Setting
from yams.errors import Refusal
from yams.record import Record
from yams.rules import GAMES, Rules
from yams.rules.games import MAIN_GAMES

LAST_GAME = Setting[dict[str, object]]("game", {})  # A record without moves, for its rules.

# The games to list first, in the languages that have others than the main ones.
FIRST_GAMES = {
    "es": ("generala", "yams", "yams-joker"),
    "fr": ("yams-french", "yams", "yams-columns"),
    "hr": ("yamb-classic", "yamb", "yams"),
    "sr-Latn": ("yamb-classic", "yamb", "yams"),
}


class Choice(Value):
    """The rules last chosen. They outlast the screen, since an invitation's game begins later."""

    rules: Rules | None = None


def first_games(language: str) -> list[Rules]:
    return [GAMES[name] for name in FIRST_GAMES.get(language, MAIN_GAMES)]


def last_game(state: State) -> Rules:
    """The game last begun from New game, else one played on the table, else the language's own."""
    for setting in (LAST_GAME, LINEUP):
        with suppress(Refusal):
            return Record.from_data(state.settings[setting]).rules
    return state.game.rules if state.match.record.moves else first_games(state.language)[0]


def keep_as_last_game(state: State, rules: Rules) -> State:
    data = Record(rules, ("",) * rules.min_players).to_data()
    return state if data == state.settings[LAST_GAME] else state.set(LAST_GAME, data)
