"""The My games screen."""

from collections.abc import Sequence
from datetime import date
from itertools import zip_longest

from app.core.modes import Mode
from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.history.actions import LookUp, Resume, ShowMore
from app.features.history.rooms import room_list
from app.features.menu.actions import Go
from app.features.standings.actions import OpenStandings
from app.features.statistics.actions import OpenStatistics
from app.shared.house_rules import rules_title
from app.storage.settings import Settings
from app.text import numbers
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.markup import Content, h
from app.ui.widgets import button, icon, icon_button, progress, screen_reader_text
from yams.history.daily import RULES, day_of
from yams.history.summary import Summary

PAGE = 30


class GameList(Screen):
    """The games under way and the finished ones, the latest first, a page at a time."""

    games: Sequence[Summary] | None = None  # None until they are read.
    shown: int = PAGE

    def draw(self, state: State) -> Dialog:
        games = self.games
        body = progress(_("Loading…")) if games is None else self._lists(games, state.settings)
        footer = [
            button(Go(OpenStatistics()), icon("statistics"), _("Statistics")),
            button(Go(OpenStandings()), icon("trophy"), _("Standings")),
        ]
        return dialog(self, state, _("My games"), [room_list(state), body], footer, size="page")

    def _lists(self, games: Sequence[Summary], settings: Settings) -> Content:
        waiting = [game for game in games if not game.over]
        finished = [game for game in games if game.over]
        more = max(len(waiting), len(finished)) > self.shown
        none_yet = h("p.small-print", _("Your finished games will be kept here."))
        return [
            self._list(_("Under way"), waiting, settings) if waiting else None,
            self._list(_("Finished"), finished, settings) if finished else none_yet,
            button(ShowMore(), _("Show more"), kind="quiet") if more else None,
        ]

    def _list(self, heading: str, games: Sequence[Summary], settings: Settings) -> Content:
        rows = (_row(game, settings) for game in games[: self.shown])
        return [h("h3", heading), h("ul.history", rows)]


def _row(game: Summary, settings: Settings) -> Node:
    is_daily = day_of(game.seed) and game.rules == RULES and not game.options
    name = _("Daily Yams") if is_daily else rules_title(settings, game.ruleset)
    details = [
        game.started and numbers.day(date.fromisoformat(game.started[:10]), "medium"),
        "" if game.over or not game.turn else _("turn {turn}", turn=game.turn),
        "" if game.served is None else _("{name} won, served", name=game.players[game.served]),
        _("score pad") if Mode.of(game.seed) is Mode.PAD else "",
        _("with help") if game.helped else "",
        _("dice seen before") if game.seen else "",
    ]
    scores = [*zip_longest(game.players, game.totals), *(game.rivals if game.over else ())]
    standing = (
        h("span", screen_reader_text(", "), h("bdi", player), " ", h("b", total))
        for player, total in scores
    )
    entry = h(
        "button.entry",
        h("span", name, " ", h("small", " · ".join(filter(None, details)))),
        h("span.standing", standing),
        type="button",
    ).on_click(LookUp(game.id) if game.over else Resume(game.id))
    more = icon_button(LookUp(game.id), "more", _("More about this game"))
    return h("li", entry, None if game.over else more)
