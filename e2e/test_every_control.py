"""Every control of every screen is double-tapped, and does what one tap does."""

import pytest
from playwright.sync_api import expect

from e2e.browsing import run_python
from e2e.friends import begun, saved_room
from e2e.playing import FOLD, ROLL, Thumb, is_unfolded, saved, to
from tests.positions import TEN, played
from yams.match import Match
from yams.record import Record


def in_menu(name, *then):
    return [to("menu"), f'dialog [data-arg="{name}"]', *then]


def in_editor(*then):
    return [to("new-game"), to("house-rules"), *then]


EDITOR_PAGES = ["BoxCatalogue", "ColumnCatalogue", "DiceEditor", "BonusEditor", "SheetLink"]
# For each game on the table, the screens opened over it, by class, and the clicks that open them.
TOURS = {
    "under way": (
        played(moves=1),
        {
            "the table": [to("hint"), "[data-hint]"],
            "Menu": [to("menu")],
            "Licences": [to("menu"), to("licences")],
            "NewGame": [to("new-game"), "text=Add a computer"],
            "MoreGames": [to("new-game"), to("more-games")],
            "BoxCard": [to("explain")],
            "RulesInForce": [to("explain"), to("rules")],
            "Guide": in_menu("guide"),
            "Daily": in_menu("daily"),
            "Backup": in_menu("data"),
            "SettingsScreen": in_menu("settings"),
            "RelayList": in_menu("settings", to("relays")),
            "Invite": [to("new-game"), to("invite")],
            "Paste": [to("new-game"), to("paste-invitation")],
        },
    ),
    "at study": (
        played(moves=1),
        {
            "Setup": in_menu("analysis"),
            "Analysis": [to("hint"), to("analyse")],
            "PuzzleList": in_menu("puzzles"),
            "PuzzleScreen": in_menu("puzzles", to("next-puzzle")),
        },
    ),
    "in the editor": (
        played(moves=1),
        {
            "Editor": in_editor(),
            "BoxEditor": in_editor(to("open-box")),
            "ColumnEditor": in_editor(to("open-column")),
            **{name: in_editor(f'[data-arg="{name}"]') for name in EDITOR_PAGES},
        },
    ),
    "on ten columns": (played("Ten", sheet=TEN, moves=1), {"ColumnChooser": [to("offer")]}),
    "over": (
        played(players=["Player"]),
        {
            "the table": [],
            "ReviewScreen": [to("review")],
            "Challenge": [to("challenge")],
            "TextToCopy": [to("share-result")],
            "Statistics": in_menu("statistics"),
            "GameList": in_menu("games"),
            "GameSheets": in_menu("games", to("look-up"), to("ask")),
            "Rename": in_menu("games", to("look-up"), to("rename")),
            "OwnName": [],
        },
    ),
    "on the pad": (
        Match.of(Record("yams", ("Ana", "Bo"), ("write sixes 18", "write ones 2"))),
        {
            "the table": [],
            "ScorePicker": ['[data-cell="fives"]'],
            "Correction": ['[data-cell="sixes"]'],
            "DiceKeypad": [ROLL],
        },
    ),
    "on separate phones": (
        None,
        {
            "Players": [to("players")],
            "ByLink": [to("players"), to("by-link"), "[data-moves]"],
            "Deletion": [to("players"), to("delete-room")],
            "Lobby": [],
        },
    ),
    "in the last pass": (
        played("yamb", until=lambda game: game.turn.number == 37).roll(),
        {"LockWarning": [ROLL], "Crash": []},
    ),
}
# Only these take a second tap: the keypads, the review's steps and slider, the editor's example
# throw, and text fields.
STEPS = ["face", "erase", "add-die", "erase-die", "step", "to-mistake", "turn-die", "next-example"]
REPEATABLE = ", ".join([*map(to, STEPS), '[type="range"]', "input:not([type])"])

NO_CLIPBOARD = "delete Navigator.prototype.clipboard"
# Notes the clicks on controls that the guard lets through. None of them may leave the page,
# contact the default relays, or delete the room.
NOTE_CLICKS = """{
    window.CONTROLS = "button, a, label, summary, select, input, [data-action]";
    window.clicks = [];
    document.addEventListener("click", (event) => {
        const { target } = event;
        if (event.isTrusted && (target.closest(CONTROLS) || target.matches("dialog"))) {
            clicks.push(target.outerHTML.slice(0, 120));
        }
        const lasting = ["reload", "make-invitation", "delete-room-now"];
        const { action } = target.closest("[data-action]")?.dataset ?? {};
        if (target.closest('a, [type="file"]') || lasting.includes(action)) {
            event.preventDefault();
            event.stopPropagation();
        }
    }, true);
}"""
# Where to tap the control with this index, of those that are shown and enabled. Null past the last.
AIM = """([index, repeatable]) => {
    const top = [...document.querySelectorAll("dialog")].pop() ?? document;
    const control = [...top.querySelectorAll(CONTROLS)].filter((it) =>
        it.checkVisibility({ visibilityProperty: true }) && !it.disabled
        && !it.parentElement.closest("label"))[index];
    if (!control) return null;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2], hit = document.elementFromPoint(...point);
    clicks.length = 0;
    return { point, isCovered: !control.contains(hit), repeats: Boolean(hit.closest(repeatable)) };
}"""
FIND_APP = """import asyncio, gc
from app.core.actions import AskForName, CheckOtherTabs, Crashed, OpenLobby
from app.core.app import App
from app.core.state import Screen
app = next(it for it in gc.get_objects() if isinstance(it, App))
while not app.state.menu:  # The other features are still loading.
    await asyncio.sleep(0.02)"""


class Bookmark:
    """The app's state at one moment. Going back to it is far quicker than opening another page."""

    def __init__(self, page, name):
        self.page, self.name, self.unfolded = page, name, is_unfolded(page)
        run_python(page, f"{name} = app.state")

    def restore(self):
        run_python(self.page, f"app.state = {self.name}; app.send(CheckOtherTabs())")
        if is_unfolded(self.page) != self.unfolded:
            self.page.dispatch_event(FOLD, "click")


def double_tap_each_control(page, thumb):
    """Give how many controls were tapped."""
    screen, index, tapped = Bookmark(page, "screen"), 0, 0
    while aim := page.evaluate(AIM, [index, REPEATABLE]):
        index += 1
        if aim["isCovered"] or aim["repeats"]:
            continue
        thumb.pause()
        thumb.tap_at(aim["point"], thumb.time)
        once = page.evaluate("() => clicks")
        thumb.tap_again(200)
        assert once, f"The first tap was lost, on {aim}"
        assert page.evaluate("() => clicks") == once
        screen.restore()
        tapped += 1
    return tapped


@pytest.mark.parametrize("game", TOURS)
def test_a_double_tap_is_one_click(phone, relay, game):
    match, tour = TOURS[game]
    stored = saved(match) if match else saved_room(begun(relay())[0])
    page = phone(script=f"{stored}; {NO_CLIPBOARD}; {NOTE_CLICKS}")
    thumb = Thumb(page)
    thumb.unfold()
    run_python(page, FIND_APP)
    table = Bookmark(page, "table")
    for name, steps in tour.items():
        table.restore()
        if name == "Crash":
            run_python(page, "app.send(Crashed('A report'))")
        if name == "OwnName":
            run_python(page, "app.send(AskForName(app.state.match))")
        if name == "Lobby":
            run_python(page, "app.send(OpenLobby(app.state.match.record.id))")
        for step in steps:
            page.locator(step).last.dispatch_event("click")
        if name != "the table":
            expect(page.locator("dialog").first).to_be_visible()
            expect(page.locator("dialog progress")).to_have_count(0)
            assert run_python(page, "type(app.state.screens[-1]).__name__") == name
        assert double_tap_each_control(page, thumb) > 0, name

    toured = {name for _match, tour in TOURS.values() for name in tour} - {"the table"}
    assert toured == set(run_python(page, "[it.__name__ for it in Screen.__subclasses__()]"))
