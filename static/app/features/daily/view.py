"""The Daily screen."""

from datetime import date, timedelta

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.daily.actions import AttemptsLoaded, ChallengeWithDaily, PlayDaily
from app.features.daily.computers import standings
from app.features.history.actions import Resume
from app.text import numbers
from app.text.i18n import _, ngettext
from app.ui.charts import fact
from app.ui.dialog import dialog
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, progress, screen_reader_text
from yams.history.daily import day_of, is_in_time, streak
from yams.history.summary import Summary


class Daily(Screen):
    """The last week's results and the streak, by the device's date."""

    loaded: AttemptsLoaded | None = None

    @property
    def finished_day(self) -> date | None:
        """Today, if its attempt is over."""
        attempt = self.loaded and self.loaded.attempts.get(self.loaded.today)
        return day_of(attempt.seed) if attempt and attempt.over else None

    def draw(self, state: State) -> Dialog:
        title = _("Daily Yams")
        if not (loaded := self.loaded):
            return dialog(self, state, title, progress(_("Loading…")))
        today, attempts = loaded.today, loaded.attempts
        current, longest = streak(attempts, today)
        week = [today - timedelta(days=back) for back in reversed(range(7))]
        rule = _("The same dice for everyone. Only your first try counts.")
        body = [
            h("h3", numbers.day(today)),
            standings(state, today, attempts[today].totals[0])
            if self.finished_day
            else h("p", _why_none_counts(loaded) or rule),
            h("ol.week", (_day(day, attempts.get(day)) for day in week)),
            h(
                "dl.facts",
                fact(_("Streak"), current, ngettext("day", "days", current)),
                fact(_("Longest streak"), longest, ngettext("day", "days", longest)),
            ),
            button(Resume(attempts[today].id), _("Result and sharing"), kind="quiet")
            if self.finished_day
            else None,
            _unfinished(attempts.get(today - timedelta(days=1))),
        ]
        return dialog(self, state, title, body, _buttons(loaded))


def _why_none_counts(loaded: AttemptsLoaded) -> str:
    if loaded.today in loaded.attempts or not loaded.dice_seen:
        return ""
    if loaded.first_is_stored:
        return _("Today's dice were already played here in another game, so no try can count.")
    return _("Today's first try was deleted, so no other can count.")


def _day(day: date, game: Summary | None) -> Node:
    remark = _("with help") if game and game.helped else ""
    if not game:
        result = h("b", screen_reader_text(_("not played")))
    elif not game.over:
        result, remark = h("b", "…"), _("begun")
    elif is_in_time(day, game):
        result = h("b", game.totals[0], data_played=True)
    else:
        result, remark = h("b", game.totals[0], data_late=True), _("late")
    return h("li", h("span", numbers.day(day, "weekday")), " ", result, " ", h("small", remark))


def _unfinished(yesterdays: Summary | None) -> Node | None:
    if not yesterdays or yesterdays.over:
        return None
    advice = _("Yesterday's game still counts if you finish it today.")
    return h("div.aside", h("p", advice), button(Resume(yesterdays.id), _("Finish yesterday's")))


def _buttons(loaded: AttemptsLoaded) -> Content:
    if not (game := loaded.attempts.get(loaded.today)):
        label = _("Play for fun") if loaded.dice_seen else _("Play")
        return button(PlayDaily(), label, kind="primary")
    if not game.over:
        return button(PlayDaily(loaded.today), _("Continue"), kind="primary")
    return [
        button(PlayDaily(), _("Play again")),
        button(ChallengeWithDaily(game.id), icon("share"), _("Challenge a friend"), kind="primary"),
    ]
