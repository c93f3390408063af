"""The list of puzzles."""

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.puzzles.actions import NextPuzzle
from app.features.puzzles.loaded import Loaded, loading
from app.features.puzzles.marks import daily_marks, rating
from app.shared.puzzles import DAILY, MISTAKES, RATED, Library, topic_name
from app.text.i18n import _, ngettext
from app.ui.dialog import dialog
from app.ui.markup import Content, h
from app.ui.widgets import icon


class PuzzleList(Screen):
    """The daily set, the rating, the player's mistakes, and the themes."""

    def draw(self, state: State) -> Dialog:
        loaded = state.part(Loaded)
        library = loaded.library
        body = _topics(library, is_final=loaded.is_final) if library else loading(state)
        return dialog(self, state, _("Puzzles"), body, size="page")


def _topics(library: Library, *, is_final: bool) -> Content:
    def entry(topic: str, icon_name: str, detail: Content, *, disabled: bool = False) -> Node:
        label = icon(icon_name), h("span", topic_name(topic)), " ", h("small", detail)
        node = h("button.entry", label, type="button", disabled=disabled)
        return node.on_click(NextPuzzle(topic))

    waiting = len(library.mistakes())
    mistakes = (
        ngettext("{count} to solve", "{count} to solve", waiting) if waiting else _("none today")
    )
    themes = (
        entry(theme, "puzzles", f"{learned} / {whole}")
        for theme, (learned, whole) in library.learned().items()
    )
    about = _("A mistake from your games comes back until you get it right three times.")
    return [
        h(
            "div.entries",
            entry(DAILY, "daily", daily_marks(library)),
            entry(RATED, "statistics", rating(library.rating)),
            entry(MISTAKES, "review", mistakes, disabled=not waiting),
        ),
        h("p", about if is_final else _("The coach is going over your games…")),
        h("h3", _("Learned, by theme")),
        h("div.entries", themes),
    ]
