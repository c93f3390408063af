"""Solo games: who plays them, and the one that is dealt when there is no other."""

from app.storage.games import GameStore
from app.storage.settings import NAME, Settings
from app.text.i18n import _
from yams.dice import new_seed
from yams.match import Match
from yams.record import Record


def own_name(settings: Settings) -> str:
    return settings[NAME] or _("Player")


def new_solo_game(games: GameStore, settings: Settings) -> Match:
    return games.new(Record("yams", (own_name(settings),), seed=new_seed()))
