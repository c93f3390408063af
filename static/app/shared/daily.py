"""What features share about the daily: its date, and how the computers did on its dice."""

import asyncio
from collections.abc import Mapping
from dataclasses import field
from datetime import date

from app.core.ports import Device
from app.core.state import State
from app.core.table import Table
from app.core.value import Value
from app.text.i18n import _, ngettext
from yams.history.daily import RULES, day_of, squares
from yams.rules import GAMES

DATE_CHECK = 30  # Seconds between looks at the date.


class ComputerTotals(Value):
    """For each day that was asked for, what each level scores on its dice, the weakest first."""

    by_day: Mapping[date, Mapping[str, int]] = field(default_factory=dict)


async def wait_for_another_day(device: Device, day: date) -> None:
    while device.today() == day:  # noqa: ASYNC110  # No event tells of a new date.
        await asyncio.sleep(DATE_CHECK)


def day_on_table(table: Table) -> date | None:
    """The day whose daily is on the table, if one is."""
    record = table.match.record
    is_plain = record.rules is GAMES[RULES] and not table.mode.is_practice
    return day_of(record.seed) if is_plain else None


def day_of_result(table: Table) -> date | None:
    """The same, if the table shows the result of a game played alone."""
    is_shown = table.game.over and len(table.game.players) == 1 and not table.welcome
    return day_on_table(table) if is_shown else None


def describe_beaten(own: int, totals: Mapping[str, int]) -> str:
    if not (beaten := sum(own > total for total in totals.values())):
        return _("Same dice: no computer beaten")
    return ngettext(
        "Same dice: ahead of {count} of the {all} computers",
        "Same dice: ahead of {count} of the {all} computers",
        beaten,
        all=len(totals),
    )


def picture(state: State) -> list[str]:
    """The lines that show a daily's result among the computers'. Any other game has none."""
    day = day_of_result(state.table)
    if not (totals := day and state.part(ComputerTotals).by_day.get(day)):
        return []
    own = state.game.total(0)
    return [squares(own, totals.values()), describe_beaten(own, totals)]
