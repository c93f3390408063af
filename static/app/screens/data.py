"""Export and import, and a place to paste a link where it cannot be followed."""

import js
from pyodide.ffi import JsException

from app import figures, outside
from app.i18n import _, ngettext
from app.markup import Content, h
from app.opening import own_name
from app.screens import Screen
from app.table import Table
from app.views.parts import button, icon, progress
from app.words import explain
from yams.errors import Refusal
from yams.files import check_size, read_file
from yams.links import read_link


class Data(Screen):
    """An import goes on to its end even if the screen is closed."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.news = self.link = ""
        self.importing: tuple[int, int] | None = None
        self.set_aside = 0

    def title(self) -> str:
        return _("Export and import")

    async def load(self) -> None:
        self.set_aside = len(await (await self.table.store.archive()).aside())

    def body(self) -> Content:
        if self.importing:
            return progress(_("Checking every move…"), *self.importing)
        aside = ngettext(
            "{count} damaged save is kept, and is part of the export.",
            "{count} damaged saves are kept, and are part of the export.",
            self.set_aside,
        )
        picker = h("input.unseen", type="file", name="file", accept=".json,.txt,application/json")
        link = h("input", name="link", value=self.link, inputmode="url", autocomplete="off")
        return [
            h("p", _("Your games are kept in this browser, and nowhere else.")),
            h("p.small-print", outside.install_advice()) if outside.is_ios_tab() else None,
            h("p.small-print", aside) if self.set_aside else None,
            button("export-all", icon("export"), _("Export everything")),
            button("export", icon("export"), _("Export the game on the table")),
            h("label.button", icon("import"), _("Import a file"), picker),
            h("p.news", self.news, role="status"),
            h(
                "div.aside",
                h("label.field", _("Paste a friend's challenge"), link),
                button("follow", _("Open")),
            ),
        ]

    def on_export(self) -> None:
        outside.download_game(self.table.match.record)

    async def on_export_all(self) -> None:
        text = await (await self.table.store.archive()).export(self.table.settings.values)
        outside.download(f"yams-everything-{figures.today()}.json", text)

    async def on_follow(self) -> None:
        match = await self.table.store.take_up(read_link(self.link, own_name(self.table)))
        self.close_all()
        self.table.begin(match)

    def changed(self, name: str, value: str) -> None:
        if name == "link":
            self.link = value
            self.render()
        elif value:
            picker = self.dialog.querySelector('[name="file"]')
            self.table.spawn(self.take(picker.files.item(0)))
            picker.value = ""  # So that the same file can be chosen again.

    async def take(self, file: js.File) -> None:
        self.news = problem = ""
        try:
            check_size(file.size)
            contents = read_file((await file.arrayBuffer()).to_bytes())
            whole, archive = len(contents.games), await self.table.store.archive()
            new = await archive.merge(contents, lambda done: self.progressed(done, whole))
        except Refusal as why:
            problem = explain(why)
        except JsException:
            problem = _("The file could not be read.")
        except OSError:
            problem = _("The browser's storage is full or blocked.")
        else:
            self.table.settings.fill_in(contents.settings)
            self.news = _("Games imported: {new}. Already here: {old}.", new=new, old=whole - new)
        finally:
            self.importing = None
        self.say(problem and " ".join([problem, _("Nothing was imported.")]))

    def progressed(self, done: int, whole: int) -> None:
        self.importing = done, whole
        self.render()
