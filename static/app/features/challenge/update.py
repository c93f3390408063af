"""The handlers of challenges."""

from dataclasses import replace

from app.core.actions import MatchChanged, OpenChallenge, Refused
from app.core.feature import Feature
from app.core.sharing import copy, share
from app.core.state import State
from app.features.challenge.actions import CopyLink, LinkCopied, NameChallenger, ShareLink
from app.features.challenge.view import Challenge, Challengeable, decorate
from app.text.i18n import _
from app.text.names import game_name
from yams.links import can_challenge

feature = Feature(decorate=decorate)


@feature.on(MatchChanged)
def check_whether_challengeable(state: State, _action: MatchChanged) -> State:
    return state.put(Challengeable(can_challenge(state.match)))


@feature.on(OpenChallenge)
def open_challenge(state: State, action: OpenChallenge) -> State:
    return state.open(Challenge(action.match, action.match.record.players[0]))


@feature.on_screen(Challenge, NameChallenger)
def name_challenger(state: State, screen: Challenge, action: NameChallenger) -> State:
    return state.show(replace(screen, name=action.name, copied=False))


@feature.on_screen(Challenge, ShareLink)
def share_link(state: State, screen: Challenge, _action: ShareLink) -> State:
    game, total = game_name(screen.match.record.rules), screen.match.game.total(0)
    text = _("{game}: I made {total}. Can you do better on my dice?", game=game, total=total)
    return state.then(share(text, screen.link(state.device.address), otherwise=CopyLink()))


@feature.on_screen(Challenge, CopyLink)
def copy_link(state: State, screen: Challenge, _action: CopyLink) -> State:
    link = screen.link(state.device.address)
    refused = _("The browser would not copy it. Select the link, and copy it yourself.")
    return state.then(copy(link, copied=LinkCopied(), refused=Refused(refused)))


@feature.on_screen(Challenge, LinkCopied)
def show_copied(state: State, screen: Challenge, _action: LinkCopied) -> State:
    return state.show(replace(screen, copied=True))
