"""Calling the views, but only those whose result can have changed."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from app.core.feature import Feature
from app.core.state import Screen, State
from app.core.view import Decorations, Dialog, Node, View

TableView: TypeAlias = Callable[[State, Callable[[Decorations], Decorations]], Node]


class Renderer:
    """Makes a `View` of each state. A view that fails does not stop the others being drawn."""

    def __init__(self, table_view: TableView, failed: Callable[[Exception, type | None], None]):
        """`failed` is given the error, and the class of the screen if it was one that failed."""
        self._table_view = table_view
        self._failed = failed
        self._table: Node | None = None
        self._table_inputs: tuple[object, ...] = ()
        self._dialogs: list[tuple[Screen, Dialog]] = []

    def render(self, state: State, features: Sequence[Feature]) -> View:
        """The view of a state. If the table fails, the last one stays; the first one raises."""
        inputs = (
            state.table,
            state.notes,
            state.settings,
            state.language,
            state.parts,
            state.has_all_features,
        )
        if not self._table:
            self._table = self._render_table(state, features)
        elif inputs != self._table_inputs:
            try:
                self._table = self._render_table(state, features)
            except Exception as error:
                self._failed(error, None)
        self._table_inputs = inputs
        self._render_dialogs(state)
        return View(self._table, tuple(dialog for _, dialog in self._dialogs), state.game.over)

    def controls(self) -> Iterator[Node]:
        """The elements that input can come from: the top dialog's, and then the table's."""
        if self._dialogs:
            yield from self._dialogs[-1][1].content.walk()
        if self._table:
            yield from self._table.walk()

    def _render_table(self, state: State, features: Sequence[Feature]) -> Node:
        def decorate(decorations: Decorations) -> Decorations:
            for feature in features:
                if feature.decorate:
                    decorations = feature.decorate(state, decorations)
            return decorations

        return self._table_view(state, decorate)

    def _render_dialogs(self, state: State) -> None:
        """Draw the top screen, and those under it that have changed."""
        covered = {id(screen): dialog for screen, dialog in self._dialogs}
        dialogs = []
        for screen in state.screens:
            known = None if screen is state.screens[-1] else covered.get(id(screen))
            try:
                dialogs.append((screen, known or screen.draw(state)))
            except Exception as error:
                self._failed(error, type(screen))
        self._dialogs = dialogs
