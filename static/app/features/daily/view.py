"""The Daily screen."""

from datetime import date, timedelta

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.daily.actions import AttemptsLoaded, ChallengeWithDaily, PlayDaily
from app.text import numbers
from app.text.i18n import _, ngettext
from app.ui.charts import fact
from app.ui.dialog import dialog
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, progress, screen_reader_text
from yams.history.daily import streak
from yams.history.summary import Summary


class Daily(Screen):
    """The last week's results and the streak, by the device's date."""

    loaded: AttemptsLoaded | None = None

    def draw(self, state: State) -> Dialog:
        title = _("Daily Yams")
        if not (loaded := self.loaded):
            return dialog(self, state, title, progress(_("Loading…")))
        today, attempts = loaded.today, loaded.attempts
        current, longest = streak(attempts, today)
        week = [today - timedelta(days=back) for back in reversed(range(7))]
        rule = _("The same dice for everyone today. Your first attempt is the one that counts.")
        body = [
            h("h3", numbers.day(today)),
            h("p", rule),
            h("ol.week", (_day(day, attempts.get(day)) for day in week)),
            h(
                "dl.facts",
                fact(_("Streak"), current, ngettext("day", "days", current)),
                fact(_("Longest streak"), longest, ngettext("day", "days", longest)),
            ),
        ]
        return dialog(self, state, title, body, _buttons(attempts.get(today)))


def _day(day: date, game: Summary | None) -> Node:
    if game and game.over:
        result = h("b", game.totals[0], data_played=True)
    else:
        result = h("b", screen_reader_text(_("not played")))
    return h("li", h("span", numbers.day(day, "weekday")), " ", result)


def _buttons(game: Summary | None) -> Content:
    if not game or not game.over:
        return button(PlayDaily(), _("Continue") if game else _("Play"), kind="primary")
    return [
        button(PlayDaily(), _("Play again")),
        button(ChallengeWithDaily(game.id), icon("share"), _("Challenge a friend"), kind="primary"),
    ]
