"""The library as the screens of puzzles have it."""

from app.core.state import State
from app.core.value import Value
from app.core.view import Node
from app.shared.puzzles import Library
from app.text.i18n import _
from app.ui.widgets import progress


class Loaded(Value):
    """The library, while a screen of puzzles is open."""

    library: Library | None = None
    is_final: bool = False


def loading(state: State) -> Node | None:
    return None if state.problem else progress(_("Loading…"))
