"""The actions that open a screen. Each screen is imported when it is first asked for."""

from app.companions import Companion
from app.i18n import _


class Doors(Companion):
    """A screen may open another by the same actions."""

    def on_menu(self) -> None:
        from app.screens.menu import Menu

        Menu(self.table).open()

    def on_settings(self) -> None:
        from app.screens.settings import SettingsScreen

        SettingsScreen(self.table).open()

    def on_warn_of_lock(self) -> None:
        from app.screens.lock import LockWarning

        LockWarning(self.table).open()

    def on_crash(self, _report: str) -> None:
        self.table.say(_("Something went wrong."), topic="crash")
