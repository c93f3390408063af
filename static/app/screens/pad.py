"""The score pad's screens: picking a score, putting one right, and tapping in a throw."""

from collections.abc import Iterable

from app.i18n import _, ngettext
from app.markup import Content, Node, h
from app.screens import Screen
from app.table import Table
from app.views.parts import button, pictured, pips, select, unseen
from app.words import cell_name
from yams.moves import Write
from yams.pad import correct, line_at
from yams.rules import FACES, Cell
from yams.sheet import Entry


def _scores(cell: Cell, entries: Iterable[Entry], current: Entry | None = None) -> Node:
    """A button for each score. In an upper box, it says how many dice that is."""

    def score(entry: Entry) -> Node:
        face = cell.box.face
        if entry.extra:
            detail: Content = _("+{points} later Yams", points=entry.extra)
        else:
            detail = [entry.points // face, " × ", pictured([face])] if face else None
        return button(
            "write",
            h("b", entry.points),
            [unseen(", "), h("small", detail)] if detail else None,
            data_arg=f"{entry.points} {entry.extra}",
            aria_current=entry == current,
        )

    return h("div.tiles.scores", map(score, entries))


def _entry(text: str) -> Entry:
    return Entry(*map(int, text.split()))


class PickScore(Screen):
    """Every score that the box can hold, and no other."""

    def __init__(self, table: Table, cell: str) -> None:
        super().__init__(table)
        self.game = table.match.game
        self.cell = self.game.rules.cells[cell]

    def title(self) -> str:
        game, cell = self.game, cell_name(self.cell)
        return f"{game.players[game.seat]} · {cell}" if len(game.players) > 1 else cell

    def body(self) -> Content:
        return _scores(self.cell, self.game.turn.possible_entries(self.cell))

    def on_write(self, entry: str) -> None:
        self.close()
        if self.table.match.game == self.game:  # Unless another tab has moved meanwhile.
            self.table.advance(self.table.match.play(Write(self.cell.name, *_entry(entry))))


class Correct(Screen):
    """Another score, in the same box or in one that was open at the time."""

    def __init__(self, table: Table, seat: int, cell: str) -> None:
        super().__init__(table)
        self.written = self.cell = table.match.game.rules.cells[cell]
        self.line = line_at(table.match, seat, self.cell)

    def title(self) -> str:
        name = self.table.match.game.players[self.line.seat]
        return _("Correct turn {turn} of {name}", turn=self.line.turn.number, name=name)

    def body(self) -> Content:
        turn = self.line.turn
        cells = {cell.name: cell_name(cell) for cell in turn.cells}
        current = self.line.entry if self.cell is self.written else None
        return [
            h("label.field.inline", _("Box"), select("cell", cells, self.cell.name)),
            _scores(self.cell, turn.possible_entries(self.cell), current),
        ]

    def changed(self, name: str, value: str) -> None:
        self.cell = self.table.match.game.rules.cells[value]
        self.render()

    def on_write(self, entry: str) -> None:
        table, match = self.table, self.table.match
        line = line_at(match, self.line.seat, self.written)
        corrected = correct(match, line, self.cell, _entry(entry))
        self.close()
        table.amend(corrected)
        table.announce(_("Corrected. Total: {points}.", points=corrected.game.total(line.seat)))


class EnterDice(Screen):
    """One tap for each die thrown. The last one closes it."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.faces: list[int] = []
        self.count = table.match.game.rules.dice - len(table.match.held)

    def title(self) -> str:
        return ngettext("Tap in {count} die", "Tap in {count} dice", self.count)

    def body(self) -> Content:
        blanks = [h("span.blank")] * (self.count - len(self.faces))
        keys = (
            button("face", pips(face), data_arg=face, aria_label=face, aria_keyshortcuts=face)
            for face in FACES
        )
        return [
            h("p.entered", pictured(self.faces) if self.faces else None, blanks, role="status"),
            h("div.keypad", keys),
        ]

    def footer(self) -> Content:
        return button("erase", _("Erase the last"), disabled=not self.faces)

    def on_face(self, face: str) -> None:
        self.faces.append(int(face))
        if len(self.faces) < self.count:
            self.render()
        else:
            self.close()
            self.table.advance(self.table.match.roll(tuple(self.faces)))

    def on_erase(self) -> None:
        self.faces.pop()
        self.render()
