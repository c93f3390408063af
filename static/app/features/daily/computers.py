"""What each computer scores on a day's dice, and the player's place among them."""

import asyncio
from datetime import date

from app.core.downloads import RETRY
from app.core.effects import Services, effect
from app.core.state import State
from app.core.view import Node
from app.features.daily.actions import ComputersPlayed
from app.shared.coaching import SLICE_IN_PLAY, fetch_value_tables, in_slices
from app.shared.daily import ComputerTotals, describe_beaten
from app.shared.opponents import face, opponent_name
from app.text.i18n import _
from app.ui.markup import h
from app.ui.widgets import icon
from yams.coach import BadTable
from yams.coach.play.levels import LEVELS
from yams.coach.play.self_play import play_alone
from yams.history.daily import RULES, daily_seed
from yams.rules import GAMES

PAINT = 0.4  # Seconds left for the result to be painted, and its verdict worked out.


@effect
async def play_every_level(services: Services, day: date) -> None:
    await asyncio.sleep(PAINT)
    while True:
        await fetch_value_tables(services.browser, GAMES[RULES])
        try:
            totals = {level: await _total(level, day) for level in LEVELS}
        except BadTable:
            await asyncio.sleep(RETRY)
        else:
            return services.send(ComputersPlayed(day, totals))


async def _total(level: str, day: date) -> int:
    positions = play_alone(GAMES[RULES], level, daily_seed(day))
    return [game async for game in in_slices(positions, SLICE_IN_PLAY)][-1].total(0)


def standings(state: State, day: date, own: int) -> Node:
    """Everyone's total, the highest first. It is as large while the computers are still playing."""
    totals = state.part(ComputerTotals).by_day.get(day, {})
    entries = [(level, totals.get(level, 0)) for level in reversed(LEVELS)]
    places = [
        _place(face(level), opponent_name(level), total if totals else "…")
        for level, total in sorted(entries, key=lambda entry: -entry[1])
    ]
    ahead = sum(total >= own for total in totals.values()) if totals else len(places)
    places.insert(ahead, _place(icon("person"), _("You"), own, is_own=True))
    caption = describe_beaten(own, totals) if totals else _("The computers are playing your dice…")
    return h("div.same-dice", h("p", caption), h("ol", places))


def _place(picture: Node, name: str, total: int | str, *, is_own: bool = False) -> Node:
    return h("li", picture, h("small", name), " ", h("b", total), data_own=is_own)
