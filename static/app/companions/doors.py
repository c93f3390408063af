"""The actions that open a screen. Each screen is imported when it is first asked for."""

from app.companions import Companion


class Doors(Companion):
    """A screen may open another by the same actions."""

    def on_menu(self) -> None:
        from app.screens.menu import Menu

        Menu(self.table).open()

    def on_new_game(self) -> None:
        from app.screens.new_game import NewGame

        NewGame(self.table).open()

    def on_settings(self) -> None:
        from app.screens.settings import SettingsScreen

        SettingsScreen(self.table).open()

    def on_warn_of_lock(self) -> None:
        from app.screens.lock import LockWarning

        LockWarning(self.table).open()

    def on_pick_score(self, cell: str) -> None:
        from app.screens.pad import PickScore

        PickScore(self.table, cell).open()

    def on_correct(self, seat_and_cell: str) -> None:
        from app.screens.pad import Correct

        seat, cell = seat_and_cell.split()
        Correct(self.table, int(seat), cell).open()

    def on_enter_dice(self) -> None:
        from app.screens.pad import EnterDice

        EnterDice(self.table).open()

    def on_review(self) -> None:
        from app.screens.review import ReviewScreen

        ReviewScreen(self.table, self.table.match).open()

    def on_guide(self) -> None:
        from app.screens.guide import Guide

        Guide(self.table).open()

    def on_rules(self) -> None:
        from app.screens.guide import RulesInForce

        RulesInForce(self.table).open()

    def on_explain(self, box: str) -> None:
        from app.screens.guide import BoxCard

        BoxCard(self.table, box).open()

    def on_games(self) -> None:
        from app.screens.games import Games

        Games(self.table).open()

    def on_statistics(self) -> None:
        from app.screens.statistics import Statistics

        Statistics(self.table).open()

    def on_daily(self) -> None:
        from app.screens.daily import Daily

        Daily(self.table).open()

    def on_challenge(self) -> None:
        from app.screens.challenge import Challenge

        Challenge(self.table, self.table.match).open()

    def on_sheets(self) -> None:
        from app.screens.game import GameScreen

        GameScreen(self.table, self.table.match).open()

    def on_data(self) -> None:
        from app.screens.data import Data

        Data(self.table).open()

    def on_crash(self, report: str) -> None:
        from app.screens.crash import Crash

        Crash(self.table, report).open()
