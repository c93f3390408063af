"""The coach's tables in Pyodide: from the single file, and from a host that fails."""

import pytest
from playwright.sync_api import expect

from e2e.playing import action, roll, saved
from tests.positions import played
from yams.coach import recommend
from yams.match import Match
from yams.record import Record


def against(level, rules="yams"):
    return Match.of(Record(rules, ("Ana", "Bot"), seed="pips", levels=(None, level)))


@pytest.mark.parametrize(
    ("rules", "options", "word"),
    [
        ("yamb", {}, "Average"),
        ("yamb-classic", {}, "Estimated"),
        ("yamb-classic", {"dice": 5}, "Estimated"),
    ],
)
def test_the_single_file_gives_the_hint_of_cpython(desktop, single_file, rules, options, word):
    match = played(rules, until=lambda game: game.turn.number == 15, options=options).roll()
    page = desktop(url=single_file, script=saved(match))
    action(page, "hint").click()
    best = recommend(match.game)[0]
    page.click(f'[data-hint="{best.move}"] [data-action="analyse"]')
    expect(page.locator(".moves")).to_contain_text(f"{word} final total")
    expect(page.locator(f'[data-move="{best.move}"]')).to_contain_text(f"{best.expected:,.1f}")


@pytest.mark.parametrize("fault", ["missing", "damaged"])
def test_without_its_table_the_coach_says_so_and_the_computer_waits(desktop, host, watch, fault):
    watch.allow("yams-free")
    host.faults["yams-free"] = fault
    page = desktop(script=saved(against("casual").roll(), pace="fast"))
    action(page, "hint").click()
    expect(page.locator(".note")).to_contain_text("The coach's table yams-free.bin is missing.")
    page.click('[data-cell="threes"]')
    expect(page.locator(".note")).to_contain_text("The computer is waiting")
    host.faults.clear()
    expect(page.locator(".prompt")).to_contain_text("Bot: ")
    roll(page)
    action(page, "hint").click()
    expect(page.locator("[data-hint]")).to_be_visible()
