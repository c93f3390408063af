"""Every control of every screen is double-tapped, and does what one tap does."""

import pytest
from playwright.sync_api import expect

from e2e.browsing import run_python
from e2e.friends import begun, saved_room
from e2e.playing import FOLD, Thumb, is_unfolded, saved, to
from e2e.tours import SPREADSHEET, TOURS
from tests.long import with_long

# Only these take a second tap: the keypads, the review's steps and slider, the editor's example
# throw, and text fields.
STEPS = ["face", "erase", "add-die", "erase-die", "step", "to-mistake", "turn-die", "next-example"]
REPEATABLE = ", ".join([*map(to, STEPS), '[type="range"]', "input:not([type])"])

NO_CLIPBOARD = "delete Navigator.prototype.clipboard"
# Notes the clicks on controls that the guard lets through. None of them may leave the page,
# contact the default relays, or delete a game.
NOTE_CLICKS = """{
    window.CONTROLS = "button, a, label, summary, select, input, [data-action]";
    window.clicks = [];
    document.addEventListener("click", (event) => {
        const { target } = event;
        if (event.isTrusted && (target.closest(CONTROLS) || target.matches("dialog"))) {
            clicks.push(target.outerHTML.slice(0, 120));
        }
        const lasting = ["reload", "make-invitation", "delete", "delete-room-now"];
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
    const [isCovered, repeats] = [!control.contains(hit), Boolean(hit.closest(repeatable))];
    return { point, isCovered, repeats, control: control.outerHTML.slice(0, 120) };
}"""
FIND_APP = """import asyncio, gc
from types import SimpleNamespace
from app.features.notebook.actions import PreviewSpreadsheet
from app.features.names.actions import AskForName
from app.core.actions import CheckOtherTabs
from app.core.actions import Crashed
from app.features.invitation.actions import OpenLobby
from app.features.history.actions import ShowReply
from app.features.result.actions import ShowHabit
from yams.coach.course import COURSES
from yams.coach.teach.habits import Habit
from yams.coach.teach.slips import Kind, Slip
from app.core.app import App
from app.core.state import Screen
app = next(it for it in gc.get_objects() if isinstance(it, App))
while not app.state.has_all_features:
    await asyncio.sleep(0.02)"""

# The events that open the screens which no click leads to.
EVENTS = {
    "Crash": "Crashed('A report')",
    "OwnName": "AskForName(app.state.match)",
    "Reply": "ShowReply(app.state.match.noting(rivals=(app.state.match.record,)).record)",
    "NextLesson": "ShowHabit(Habit(c := COURSES['yams'], c.steps[0], '', 3, 9, Slip(Kind.ANY)))",
    "Preview": "PreviewSpreadsheet("
    f"SimpleNamespace(size=1, read=lambda: asyncio.sleep(0, {SPREADSHEET})))",
    "Lobby": "OpenLobby(app.state.match.record.id)",
}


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


@pytest.mark.parametrize("game", with_long(TOURS, "in the editor", "at study"))
def test_a_double_tap_is_one_click(phone, relay, game):
    match, tour = TOURS[game]
    stored = saved(match) if match else saved_room(begun(relay())[0])
    page = phone(script=f"{stored}; {NO_CLIPBOARD}; {NOTE_CLICKS}")
    thumb = Thumb(page)
    thumb.unfold()
    run_python(page, FIND_APP)
    if match and match.game.over:  # The offers and the verdict come a moment later.
        expect(page.locator("[data-outcome] [data-verdict]")).to_be_attached()
    table = Bookmark(page, "table")
    for name, steps in tour.items():
        table.restore()
        if name in EVENTS:
            run_python(page, f"app.send({EVENTS[name]})")
        for step in steps:
            page.locator(step).last.dispatch_event("click")
        if name != "the table":
            expect(page.locator("dialog").first).to_be_visible()
            expect(page.locator("dialog progress")).to_have_count(0)
            assert run_python(page, "type(app.state.screens[-1]).__name__") == name
        assert double_tap_each_control(page, thumb) > 0, name

    toured = {name for _match, tour in TOURS.values() for name in tour} - {"the table"}
    screens = "[s.__name__ for it in Screen.__subclasses__() for s in it.__subclasses__() or [it]]"
    assert toured == set(run_python(page, screens))
