"""The handlers of challenges."""

from dataclasses import replace

from app.core.actions import MatchChanged
from app.core.feature import Feature
from app.core.state import State
from app.core.typed import forget, keep_text, typed_name
from app.features.challenge.actions import (
    CopyLink,
    LinkCopied,
    NameChallenger,
    OpenChallenge,
    ShareLink,
)
from app.features.challenge.view import Challenge, Ending, decorate
from app.shared.sharing import copy_link, share
from app.shared.solo import is_default_name, is_own_name
from app.shared.stored import annotate
from app.storage.settings import NAME
from app.text.i18n import _
from app.text.names import game_name
from yams.formats.links import PackedGame, can_challenge
from yams.match import Revise

feature = Feature(decorate=decorate)


@feature.on(MatchChanged)
def prepare_the_ending(state: State, _action: MatchChanged) -> State:
    """Find out whether the game can be sent. A rival's result is shown now, so Undo ends."""
    match = state.match
    if match.game.over and match.record.rivals and not match.record.final:
        return state.amend(Revise({"final": True}))
    rivals = match.record.rivals if match.game.over else ()
    can_be_sent = state.table.is_whole_game and can_challenge(match)
    return state.put(Ending(can_be_sent, tuple(rival.replay() for rival in rivals)))


@feature.on(OpenChallenge)
def open_challenge(state: State, action: OpenChallenge) -> State:
    record = action.match.record
    player, typed = record.players[0], typed_name(record, 0).text(state.settings)
    name = state.settings[NAME] if is_default_name(player) else typed
    is_owners = is_own_name(state.settings, player)
    return state.open(Challenge(action.match, PackedGame.of(action.match), name, is_owners))


@feature.on_screen(Challenge, NameChallenger)
def name_challenger(state: State, screen: Challenge, action: NameChallenger) -> State:
    state = state.show(replace(screen, name=action.name, copied=False))
    state = state.then(keep_text(typed_name(screen.match.record, 0), action.name))
    return state.set(NAME, action.name.strip()) if screen.is_owners else state


@feature.on_screen(Challenge, ShareLink)
def share_link(state: State, screen: Challenge, _action: ShareLink) -> State:
    game, total = game_name(screen.match.game.rules), screen.match.game.total(0)
    text = _("{game}: I made {total}. Can you do better on my dice?", game=game, total=total)
    if screen.match.record.rivals:
        text = _("{game}: I made {total} on the same dice.", game=game, total=total)
    link = screen.link(state.device.address)
    return _keep_name(state, screen).then(share(text, link, otherwise=CopyLink()))


@feature.on_screen(Challenge, CopyLink)
def copy(state: State, screen: Challenge, _action: CopyLink) -> State:
    link = screen.link(state.device.address)
    return _keep_name(state, screen).then(copy_link(link, LinkCopied()))


def _keep_name(state: State, screen: Challenge) -> State:
    """Give the game's first player the name that was sent, unless someone there has it."""
    name, players = screen.name.strip(), screen.match.record.players
    if not name or name.casefold() in map(str.casefold, players):
        return state
    state = state.then(forget(typed_name(screen.match.record, 0)))
    return annotate(state, screen.match, players=(name, *players[1:]))


@feature.on_screen(Challenge, LinkCopied)
def show_copied(state: State, screen: Challenge, _action: LinkCopied) -> State:
    return state.show(replace(screen, copied=True))
