"""The games of `seeds/`, played in Pyodide, come out as they do in CPython."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e.playing import (
    Keyboard,
    Mouse,
    QuickThumb,
    Thumb,
    action,
    assert_shows,
    link_to,
    on_record,
    saved,
    total,
)
from tests.positions import seeded
from yams.match import Match


@pytest.mark.parametrize(
    ("name", "device", "hand"),
    [
        ("yams", "desktop", Mouse),
        ("yams", "phone", QuickThumb),
        ("yams", "desktop", Keyboard),
        pytest.param("yamb", "desktop", Mouse, marks=pytest.mark.long),
        ("yamb", "phone", QuickThumb),
        pytest.param("yamb-classic", "phone", QuickThumb, marks=pytest.mark.long),
    ],
)
def test_a_whole_game(request, host, name, device, hand):
    record, totals = seeded(name)
    motion = "no-preference" if name == "yams" else "reduce"
    page = request.getfixturevalue(device)(link_to(record), reduced_motion=motion)
    hand(page).play(record.moves)
    expect(page.locator("html[data-over]")).to_be_attached()
    expect(page.locator(".ending h2")).to_have_text(f"{totals[0]} points")
    assert_shows(page, record.replay())
    assert list(on_record(page).replay().totals) == totals
    assert not [name for name in host.requests if "together" in name]


FURTHER = "yams-joker", "yacht", "maxi-yatzy", "yamb-long"


@pytest.mark.parametrize(
    "name", ["yatzy", "yams-columns", *(pytest.param(it, marks=pytest.mark.long) for it in FURTHER)]
)
def test_the_last_six_turns_of_a_saved_game(phone, name):
    record, totals = seeded(name)
    start = [at + 1 for at, move in enumerate(record.moves) if move.startswith("score")][-7]
    page = phone(script=saved(Match.of(record).rewound(start)))
    Thumb(page).play(record.moves[start:])
    expect(page.locator(".ending h2")).to_have_text(f"{totals[0]} points")
    assert_shows(page, record.replay())


def test_two_players_take_turns_and_the_second_starts_the_rematch(desktop):
    record, totals = seeded("yams-two")
    page = desktop(script=saved(Match.of(replace(record, moves=()))))
    turn_ends = [at + 1 for at, move in enumerate(record.moves) if move.startswith("score")]
    Mouse(page).play(record.moves[: turn_ends[0]])
    expect(page.locator(".headline")).to_have_text("Željko")
    page.get_by_role("button", name="Ana").click()
    assert total(page) == replace(record, moves=record.moves[: turn_ends[0]]).replay().total(0) > 0

    Mouse(page).play(record.moves[turn_ends[0] :])
    expect(page.locator(".ending h2")).to_have_text("Ana wins")
    expect(page.locator(".grid tfoot td")).to_have_text(list(map(str, totals)))
    action(page, "rematch").click()
    assert (on_record(page).players, on_record(page).moves) == (("Željko", "Ana"), ())
