"""The device's owner, and the solo game that is dealt when there is no other."""

from app.storage.games import Games
from app.storage.settings import NAME, Settings
from app.text.i18n import _
from yams.dice import new_seed
from yams.match import Match
from yams.record import Record
from yams.rules.text import UNNAMED


def own_name(settings: Settings) -> str:
    return settings[NAME].strip() or _("Player")


def is_default_name(name: str) -> bool:
    return name in UNNAMED


def is_own_name(settings: Settings, name: str) -> bool:
    return is_default_name(name) or name.casefold() == own_name(settings).casefold()


def new_solo_game(games: Games, settings: Settings) -> Match:
    return games.new(Record("yams", (own_name(settings),), seed=new_seed()))
