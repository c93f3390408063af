"""Following a link: to a game to play or, if its dice are played already, to a comparison."""

from contextlib import suppress
from dataclasses import replace

from app.core.solo import is_own_name
from app.storage.games import GameStore
from app.storage.settings import Settings
from yams.match import Match
from yams.record import Record


async def follow_link(games: GameStore, settings: Settings, offer: Record) -> Match:
    """The game to put on the table or, if it is over, the one to compare with the friend's."""
    if not (rival := offer.rival):
        return await games.resume_or_begin(offer)
    archive = await games.archive()
    if not (first := await archive.first_finished(offer)):
        return await games.resume_or_begin(offer)
    [name] = rival.players
    is_mine = name == first.record.players[0] or is_own_name(settings, name)
    if is_mine and rival.replay().sheets[0] == first.game.sheets[0]:  # It is this game's own link.
        return first
    record = replace(first.record.with_rivals(rival), final=True)
    with suppress(OSError):  # It is shown even if it cannot be kept.
        await archive.annotate(
            record.id, rival=record.rival, more_rivals=record.more_rivals, final=True
        )
    return replace(first, record=record)
