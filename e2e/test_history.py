"""History, statistics, the daily game, challenges, and files in and out."""

import json
from dataclasses import replace
from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.playing import Mouse, action, faces, from_menu, on_record, roll, saved, seeded
from tests.positions import played
from yams.dice import throw_dice
from yams.links import challenge_link
from yams.match import Match

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def import_file(page, data):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": data}
    page.locator('input[type="file"]').set_input_files(file)


def collection(*matches, **more):
    return {"format": 1, "games": [match.record.to_data() for match in matches], **more}


def finish(page):
    """Play the game out, each turn in the first box that is open."""
    while not page.locator("html[data-over]").count():
        roll(page)
        Mouse(page).press("[data-cell][data-playable]")


def test_an_import_is_all_or_nothing_and_merges_without_duplicates(desktop):
    games = [played(seed=seed, players=["Zoë"]) for seed in "abc"]
    page = desktop()
    from_menu(page, "data")
    spoilt = collection(*games)
    spoilt["games"][2]["moves"][1] = "keep 7"
    import_file(page, json.dumps(spoilt).encode())
    expect(page.get_by_role("alert")).to_contain_text("Game 3: move 2: a die shows 1 to 6")
    import_file(page, json.dumps(collection(*games)).encode()[:-40])
    expect(page.get_by_role("alert")).to_contain_text("cut off")

    import_file(page, json.dumps(collection(*games[:2]), ensure_ascii=False).encode("utf-16"))
    expect(page.locator(".news")).to_have_text("Games imported: 2. Already here: 0.")
    import_file(page, json.dumps(collection(*games, settings={"sound": False})).encode())
    expect(page.locator(".news")).to_have_text("Games imported: 1. Already here: 2.")
    with page.expect_download() as download:
        action(page, "export-all").click()
    exported = json.loads(download.value.path().read_text("utf-8"))
    assert sorted(game["moves"] for game in exported["games"]) == sorted(
        list(match.record.moves) for match in games
    )
    assert exported["settings"]["sound"] is False


def test_history_opens_a_sheet_and_its_review_and_statistics_add_the_games_up(desktop):
    games = [
        played(
            "yams", ["Ana", "Bot"], seed, levels=(None, "casual"), helped=seed == "b", started=day
        )
        for seed, day in [("a", "2026-03-14T18:30:00+01:00"), ("b", "2026-03-15T09:00:00+01:00")]
    ]
    totals = [match.game.total(0) for match in games]
    page = desktop()
    from_menu(page, "data")
    import_file(page, json.dumps(collection(*games)).encode())
    expect(page.locator(".news")).to_contain_text("imported: 2")
    action(page, "close").click()

    from_menu(page, "statistics")
    figures = ["2", str(totals[0]), f"{sum(totals) / 2:.1f}", "0%"]
    expect(page.locator(".facts b")).to_have_text(figures)
    expect(page.get_by_role("row", name="Casual")).to_be_visible()
    page.get_by_role("button", name="Review 2 games").click()
    expect(page.get_by_role("dialog")).to_contain_text("in 2 reviewed games")
    action(page, "close").click()

    from_menu(page, "games")
    expect(page.locator(".history small")).to_have_text(["15 Mar 2026 · with help", "14 Mar 2026"])
    action(page, "look-up").click()
    expect(page.locator("dialog tfoot td")).to_have_text(list(map(str, games[0].game.totals)))
    action(page, "review").click()
    expect(page.locator(".account dd").last).to_have_text(str(totals[0]))
    action(page, "close").click()
    action(page, "ask").click()
    action(page, "delete").click()
    expect(page.locator(".history li")).to_have_count(1)


def test_the_daily_game_goes_by_the_local_date_and_its_first_attempt_counts(desktop):
    instant = datetime(2026, 3, 14, 20, tzinfo=UTC).timestamp() * 1000
    clock = f"""{{
        const Real = Date, shift = {instant} - Real.now();
        Date = class extends Real {{
            constructor(...parts) {{ super(...(parts.length ? parts : [Date.now()])) }}
            static now() {{ return Real.now() + shift }}
        }};
    }}"""
    page = desktop(timezone_id="Pacific/Auckland", script=clock)
    from_menu(page, "daily")
    action(page, "play").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    finish(page)
    first = on_record(page)
    assert (first.seed, first.started[:10], first.seen) == ("daily-2026-03-15", "2026-03-15", False)

    from_menu(page, "daily")
    expect(page.locator(".week [data-played]")).to_have_text(str(first.replay().total(0)))
    expect(page.locator(".facts b")).to_have_text(["1", "1"])
    action(page, "play").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (on_record(page).seed, on_record(page).seen) == (first.seed, True)


def test_a_challenge_deals_the_same_dice_and_ends_side_by_side(desktop):
    record, [theirs] = seeded("yams")
    page = desktop(script=saved(Match.of(record)), permissions=CLIPBOARD)
    action(page, "challenge").click()
    page.get_by_label("Your name").fill("<Zoë>")
    action(page, "copy").click()
    expect(action(page, "copy")).to_have_text("Copied")

    friend = desktop(url=page.evaluate("() => navigator.clipboard.readText()"))
    expect(friend.locator(".note")).to_contain_text("<Zoë> challenges you")
    roll(friend)
    assert faces(friend) == throw_dice(record.seed, seat=0, turn=1, throw=1, count=5)
    Mouse(friend).press("[data-cell][data-playable]")
    finish(friend)
    mine = on_record(friend).replay().total(0)
    expect(friend.get_by_role("dialog")).to_contain_text(f"<Zoë> wins by {theirs - mine} points.")
    expect(friend.locator("dialog tfoot td")).to_have_text([str(mine), str(theirs)])


def test_a_mangled_challenge_names_its_cause_and_changes_nothing(desktop, host):
    link = challenge_link(host.url, Match.of(seeded("yams")[0]), "Ana")
    match = played(moves=1)
    page = desktop(url=link[:-12], script=saved(match))
    expect(page.locator(".note")).to_contain_text("The link is cut off")
    assert replace(on_record(page), id="", started="") == match.record
