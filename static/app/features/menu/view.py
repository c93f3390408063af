"""The menu, and the Learn screen under it."""

from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.analysis.actions import OpenSetup
from app.features.course.actions import OpenCourse
from app.features.daily.actions import OpenDaily
from app.features.guide.actions import OpenGuide, OpenRules
from app.features.history.actions import OpenGames
from app.features.menu.actions import Go, OpenLearn
from app.features.new_game.actions import OpenNewGame
from app.features.puzzles.actions import OpenPuzzles
from app.features.settings.actions import OpenSettings
from app.shared.house_rules import rules_title
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.markup import h
from app.ui.widgets import entry, icon


class Menu(Screen):
    """Six entries, each with a line on what it leads to."""

    def draw(self, state: State) -> Dialog:
        game = rules_title(state.settings, state.game.rules)
        rows = [
            (Go(OpenNewGame()), "plus", _("New game"), _("Solo, computer, friends, real dice")),
            (Go(OpenDaily()), "daily", _("Daily Yams"), _("The same dice for everyone")),
            (Go(OpenGames()), "games", _("My games"), _("Under way, finished, statistics")),
            (OpenLearn(), "hint", _("Learn"), _("Course, puzzles, analysis, guide")),
            (Go(OpenRules()), "rules", _("Rules of this game"), game),
            (Go(OpenSettings()), "settings", _("Settings"), _("Language, sound, export")),
        ]
        entries = (entry(action, icon(name), label, line) for action, name, label, line in rows)
        return dialog(self, state, _("Menu"), h("div.entries", entries))


class Learn(Screen):
    """The ways to get better at the game."""

    def draw(self, state: State) -> Dialog:
        rows = [
            (OpenCourse(), "trophy", _("Course"), _("Principles to take to the table")),
            (OpenPuzzles(), "puzzles", _("Puzzles"), _("Find the best move")),
            (OpenSetup(), "analysis", _("Analyse a position"), _("Ask the coach about any throw")),
            (OpenGuide(), "guide", _("Guide"), _("Rules, controls, questions")),
        ]
        entries = (entry(Go(action), icon(name), label, line) for action, name, label, line in rows)
        return dialog(self, state, _("Learn"), h("div.entries", entries))
