"""Saying that it is this phone's turn: in the tab's title, on the app's icon, in a notification."""

from app.core.actions import Refused
from app.core.effects import Effect, Services, effect
from app.core.state import State
from app.shared.house_rules import rules_title
from app.shared.rooms import NOTIFICATIONS, KnownRooms, is_own_turn
from app.text.i18n import _
from yams.together.room import Room


def show_turns(state: State) -> Effect:
    count = sum(map(is_own_turn, state.part(KnownRooms).joined))
    return _mark_the_page(count, _("Your turn") if count else "")


def notify_of_turn(state: State, before: Room | None, room: Room) -> State:
    """Ask for a notification if the turn has just come in a game that is out of sight."""
    is_in_sight = room.id == state.match.record.id and not state.hidden
    has_come = before and is_own_turn(room) and not is_own_turn(before)
    if is_in_sight or not (has_come and state.settings[NOTIFICATIONS]):
        return state
    others = ", ".join(room.name_of(key) for key in room.keys if key != room.me)
    game = rules_title(state.settings, room.invitation.rules)
    return state.then(_notify(_("Your turn"), f"{game} · {others}", room.id))


@effect
async def allow_notifications(services: Services) -> None:
    if not await services.browser.device.allow_notifications():
        services.settings.set(NOTIFICATIONS, False)
        services.send(
            Refused(_("The browser does not allow it. Look in its settings for this site."))
        )


@effect
def _mark_the_page(services: Services, count: int, title: str) -> None:
    services.browser.page.set_title(title)
    services.browser.device.set_badge(count)


@effect
async def _notify(services: Services, title: str, text: str, room_id: str) -> None:
    await services.browser.device.notify(title, text, room_id)
