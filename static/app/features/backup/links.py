"""Following a link: to a game to play or, if its dice are played already, to a comparison."""

from contextlib import suppress

from app.core.action import Action
from app.core.actions import Begin
from app.features.history.actions import ShowReply, ShowScorecards
from app.shared.solo import is_own_name
from app.storage.games import Games
from app.storage.settings import Settings
from yams.record import Record


async def follow_link(games: Games, settings: Settings, offer: Record) -> Action:
    """What a link leads to: a game, a comparison with one played here, or a reply's result."""
    first = await (await games.archive()).first_finished(offer) if offer.rivals else None
    if not first:
        return ShowReply(offer) if offer.rivals[1:] else Begin(await games.resume_or_begin(offer))
    rival = offer.rivals[0]
    [name] = rival.players
    is_mine = name == first.record.players[0] or is_own_name(settings, name)
    if is_mine and rival.replay().scorecards[0] == first.game.scorecards[0]:
        return ShowScorecards(first)  # It is this game's own link.
    record = first.record.with_rivals(rival)
    with suppress(OSError):  # It is shown even if it cannot be kept.
        await (await games.archive()).annotate(record.id, rivals=record.rivals, final=True)
    return ShowScorecards(first.noting(rivals=record.rivals, final=True))
