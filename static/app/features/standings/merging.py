"""The screen on which two spellings of a name are made one person, and parted again."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.standings.actions import ChooseNames, Merge, Unmerge
from app.features.standings.sections import name_select
from app.shared.stored import merged_names
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.markup import Content, h
from app.ui.widgets import button
from yams.history.people import in_force, person_key
from yams.history.results import Result


class Merging(Screen):
    """Two lists of names to choose from, and the merges so far."""

    candidates: Mapping[str, Sequence[str]]
    spelling: str = ""
    name: str = ""

    @property
    def is_ready(self) -> bool:
        return self.name in self.candidates.get(self.spelling, ())

    def draw(self, state: State) -> Dialog:
        merges = in_force(merged_names(state.settings))
        rows = (_merged(spelling, name) for spelling, name in merges.items())
        form = self._form() if self.candidates or not merges else None
        body = h("div.merging", form), h("div.merging", rows, role="status")
        return dialog(self, state, _("Merge names"), body, size="page")

    def _form(self) -> Content:
        if not self.candidates:
            return h("p", _("Nothing to merge: all these people have played each other."))
        spelling, name = self.spelling, self.name if self.is_ready else ""
        spellings, names = ["", *self.candidates], ["", *self.candidates.get(spelling, ())]
        first = name_select("spelling", spellings, spelling, lambda it: ChooseNames(it, name))
        second = name_select("name", names, name, lambda it: ChooseNames(spelling, it))
        return [
            h("p", _("Is one person here under two names? The games stay as they were written.")),
            h("label.field", _("Count the games of"), first),
            h("label.field", _("as games of"), second),
            button(Merge(), _("Merge"), kind="primary", disabled=not self.is_ready),
        ]


def candidates(games: Iterable[Result]) -> dict[str, list[str]]:
    """For each name, those that could be the same person, since the two never shared a table."""
    met: defaultdict[str, set[str]] = defaultdict(set)
    for table in {(*game.totals, *game.left) for game in games}:
        for name in table:
            met[name].update(table)
    names = sorted(met, key=person_key)
    apart = {name: [other for other in names if other not in met[name]] for name in names}
    return {name: others for name, others in apart.items() if others}


def _merged(spelling: str, name: str) -> Node:
    sentence = _("{player} counts as {name}.", player=spelling, name=name)
    undo = _("Undo")
    return h(
        "div.aside",
        h("p", sentence),
        button(Unmerge(spelling), undo, aria_label=f"{undo}. {sentence}"),
    )
