"""Using the controller as a player does: reading its HTML, and pressing what is drawn."""

import asyncio
import json

from selectolax.lexbor import LexborHTMLParser

from app.core.ports import Browser, EarlyTaps
from app.storage.store import GAME, LAST, ROOM
from app.ui.markup import to_html
from app.wiring import create_app
from tests.app import fakes
from tests.menu import way_to
from tests.positions import as_last_played
from tests.together.fakes import Crypto, Transport
from yams.match import places_of
from yams.record import Record
from yams.together import stored

MOMENT = 0.2  # Seconds: enough for anything that is not one of the computer's pauses.
NO_TAPS = EarlyTaps("", ())


class Element:
    """A part of the page, as a browser would parse its HTML."""

    def __init__(self, node):
        self._node = node

    def __getitem__(self, name):
        return self._node.attributes[name] or ""

    def get(self, name, default=None):
        return self[name] if self.has_attr(name) else default

    def has_attr(self, name):
        return name in self._node.attributes

    def get_text(self):
        return self._node.text()

    @property
    def parent(self):
        return Element(self._node.parent)

    def select(self, selector):
        found = {it.mem_id: it for it in self._node.css(selector)}
        return [Element(it) for key, it in found.items() if key != self._node.mem_id]


class Profile:
    """One browser's storage, which its tabs share, and its connection to the host."""

    def __init__(self, loop, internet):
        self.loop = loop
        self.transport = Transport(internet)
        self.local = fakes.LocalStorage()
        self.database = fakes.Database()
        self.assets = fakes.Assets()
        self.tabs = []

    async def network(self):
        await self.assets.download("together.js")
        return fakes.Network(Crypto(), self.transport)

    def open(self, link="", *, match=None, settings=None, **options):
        """A new tab. `match` is stored first as the game last played, and `settings` too.

        Without a link, that game is shown as after a reload, even if it is not under way.
        """
        if match:
            self.local.data |= as_last_played(match)
            options.setdefault("reloaded", "" if link else self.local[LAST])
        if settings:
            self.local.data["yams:settings"] = json.dumps({"format": 1, **settings})
        self.tabs.append(Tab(self, link, **options))
        return self.tabs[-1]

    @property
    def record(self):
        """The game last played, as it is stored."""
        return Record.from_data(json.loads(self.local[GAME + self.local[LAST]]))

    @property
    def room(self):
        """The same for a game on separate phones."""
        return stored.from_data(json.loads(self.local[ROOM + self.local[LAST]]))

    @property
    def settings(self):
        return json.loads(self.local["yams:settings"])


class Tab:
    """The whole controller on a fake browser. After each input, a `MOMENT` passes."""

    def __init__(self, profile, link, language="en", reloaded="", early=NO_TAPS, **info):
        self.profile = profile
        self.display, self.device = fakes.Display(), fakes.Device()
        self.page = fakes.Page(link, language, reloaded, fakes.PHONE._replace(**info))
        browser = Browser(
            profile.assets,
            self.display,
            self.page,
            self.device,
            fakes.Formats(),
            profile.local,
            profile.database,
            profile.network,
        )
        self._parsed = None, None
        self.app = profile.loop.run_until_complete(create_app(browser))
        self.do(self.app.start, early)

    def do(self, function, *args, wait=MOMENT):
        async def call():
            function(*args)

        self.profile.loop.run_until_complete(call())
        self.wait(wait)

    def wait(self, seconds):
        self.profile.loop.run_until_complete(asyncio.sleep(seconds))

    def send(self, action):
        self.do(self.app.send, action)

    def close(self):
        """Stop all that the tab is doing, as when it is closed or killed."""
        for future in list(self.app._background._futures):
            future.cancel()
        self.wait(0)

    def reload(self):
        self.close()
        return self.profile.open(self.page.url(), reloaded=self.page.game_id)

    # Reading

    @property
    def view(self):
        return self.display.views[-1]

    @property
    def screens(self):
        """The titles of the open screens."""
        return [dialog.title for dialog in self.view.dialogs]

    def all(self, selector):
        """The matching elements of the top screen or, if none is open, of the table."""
        node = self.view.dialogs[-1].content if self.view.dialogs else self.view.table
        if self._parsed[0] is not node:
            self._parsed = node, Element(LexborHTMLParser(to_html(node)).body)
        return self._parsed[1].select(selector)

    def one(self, selector):
        [element] = self.all(selector)
        return element

    def texts(self, selector):
        return [" ".join(element.get_text().split()) for element in self.all(selector)]

    def text(self, selector="*"):
        return self.texts(selector)[0]

    def is_enabled(self, action):
        return not self.one(f'[data-action="{action}"]').has_attr("disabled")

    @property
    def faces(self):
        return tuple(int(die["data-face"]) for die in self.all("[data-die]"))

    @property
    def held(self):
        return {int(die["data-die"]) for die in self.all('[data-die][aria-pressed="true"]')}

    @property
    def written(self):
        cells = self.all("[data-cell][data-points]")
        return {cell["data-cell"]: int(cell["data-points"]) for cell in cells}

    @property
    def total(self):
        return int(self.one("[data-total]")["data-total"])

    @property
    def is_unfolded(self):
        return self.one("[data-sheet]").has_attr("data-open")

    # Pressing

    def click(self, action, arg=None, wait=MOMENT):
        """Press the first control with this `data-action` and, if one is given, `data-arg`."""
        selector = f'[data-action="{action}"]' + ("" if arg is None else f'[data-arg="{arg}"]')
        control = next(iter(self.all(selector)), None)
        assert control, f"{selector} is not drawn"
        assert not control.has_attr("disabled"), f"{selector} is disabled"
        self.do(self.app.click, action, control.get("data-arg"), wait=wait)

    def take_offer(self, action):
        """Press an offer of a finished game, which may be under More."""
        if not self.all(f'[data-action="{action}"]'):
            self.click("more-offers")
        self.click(action)

    def press(self, words):
        """Press the first button whose text begins with these words."""
        buttons = zip(self.all("button"), self.texts("button"), strict=True)
        button = next((it for it, text in buttons if text.startswith(words)), None)
        assert button, f"no button says {words}"
        self.click(button["data-action"], button.get("data-arg"))

    def enter(self, name, value):
        assert self.all(f'[name="{name}"]'), f"no field is named {name}"
        self.do(self.app.enter, name, value)

    def choose(self, name, label):
        """Choose by its label from a list, or from a group of radio buttons."""
        options = [(it, it) for it in self.all(f'[name="{name}"] option')]
        options += [(it, it.parent) for it in self.all(f'[type="radio"][name="{name}"]')]
        [value] = (it["value"] for it, labelled in options if labelled.get_text() == label)
        self.enter(name, value)

    def switch(self, name):
        self.enter(name, "" if self.one(f'[name="{name}"]').has_attr("checked") else "on")

    def from_menu(self, entry):
        while self.screens:
            self.click("close")
        for control in map(self.one, way_to(entry)):
            self.click(control["data-action"], control.get("data-arg"))

    def choose_game(self, title):
        """In New game, choose any game by its title."""
        self.click("more-games")
        self.click("pick-game", self.texts(".catalogue b").index(title))

    def start_game(self, *names):
        """From the table, start a game for these people, or else a solo game."""
        self.click("new-game")
        if not names:
            self.click("solo")
            return
        self.click("friends")
        while (seats := len(self.all(".seat"))) != len(names):
            self.click(*(["add"] if seats < len(names) else ["remove", seats - 1]))
        for seat, name in enumerate(names):
            self.enter(f"name {seat}", name)
        self.click("start")

    def import_file(self, data):
        """Import bytes, or what would be written as JSON."""
        contents = data if isinstance(data, bytes) else json.dumps(data).encode()
        self.enter("file", fakes.File(contents))

    def play(self, moves):
        """Make recorded moves with the dice that the page throws."""
        for move in moves:
            match move.split():
                case ["roll", *dice]:
                    self.click("roll")
                    assert sorted(self.faces) == sorted(map(int, dice))
                case ["keep", *dice]:
                    wanted = places_of(tuple(map(int, dice)), self.faces, frozenset(self.held))
                    for place in wanted ^ self.held:
                        self.click("hold", place)
                case ["nominate", box]:
                    self.click("cell", f"nominated/{box}")
                case ["score", cell]:
                    if self.all(f'[data-cell="{cell}"][data-offer="nomination"]'):
                        self.click("cell", cell)
                    self.click("cell", cell)

    def take_turn(self):
        """Throw, and write the first box that is open."""
        self.click("roll")
        while self.faces and self.all("[data-cell][data-playable]"):
            self.click("cell", self.all("[data-cell][data-playable]")[0]["data-cell"])
        self.wait(1)

    def finish(self):
        """Play the game out: people write their first throw, and the computer is skipped."""
        while not self.view.game_over:
            if self.all('[data-action="skip"]'):
                self.click("skip")
            else:
                self.click("cell" if self.all("[data-cell][data-playable]") else "roll")
