"""Hints, the computer and the review."""

import pytest
from playwright.sync_api import expect

from e2e.playing import ROLL, action, faces, from_menu, on_record, roll, saved
from tests.positions import played
from yams.coach import recommend
from yams.coach.review import Review
from yams.match import Match
from yams.record import Record


def against(level, rules="yams"):
    return Match.of(Record(rules, ("Ana", "Bot"), seed="pips", levels=(None, level)))


def test_a_hint_points_at_the_dice_says_why_and_marks_the_game(desktop):
    page = desktop("?rules=yams&seed=pips")
    roll(page)
    assert not on_record(page).helped
    action(page, "hint").click()
    hint = page.locator('[data-hint="keep 3 3 3"]')
    for words in ("Plays for Threes: 52% for 12 or more.", "Chance of the bonus", "gives up 1.9"):
        expect(hint).to_contain_text(words)
    expect(page.locator('[data-die][data-marked][data-face="3"]')).to_have_count(3)
    assert on_record(page).helped
    roll(page)
    expect(hint).to_have_count(0)


@pytest.mark.parametrize(
    ("rules", "options", "word"),
    [
        ("yamb", {}, "expect"),
        ("yamb-classic", {}, "estimate"),
        ("yamb-classic", {"dice": 5}, "estimate"),
    ],
)
def test_the_single_file_gives_the_hint_of_cpython(desktop, single_file, rules, options, word):
    match = played(rules, until=lambda game: game.turn.number == 15, options=options).roll()
    page = desktop(url=single_file, script=saved(match))
    action(page, "hint").click()
    best = recommend(match.game)[0]
    expect(page.locator(f'[data-hint="{best.move}"]')).to_contain_text(
        f"{word} {best.expected:,.1f}"
    )


def test_training_speaks_up_after_a_costly_move_only(desktop):
    page = desktop(script=saved(played(moves=1), training=True))
    page.click('[data-cell="yams"]')
    expect(page.locator(".note.coach")).to_contain_text("Blunder")
    assert on_record(page).helped
    action(page, "undo").click()
    for place in "134":
        page.keyboard.press(place)
    roll(page)
    from_menu(page, "games")
    expect(page.locator(".note.coach")).to_have_count(0)


def test_the_computer_plays_in_the_open_and_an_undo_replays_it_on_the_same_dice(desktop):
    page = desktop(script=saved(against("perfect").roll(), pace="fast"))
    page.evaluate(
        """() => new MutationObserver(() => {
            window.sawHeld ||= !!document.querySelector('[data-die][aria-pressed="true"]');
        }).observe(app, { subtree: true, attributes: true })"""
    )
    page.click('[data-cell="threes"]')
    expect(page.locator(".prompt")).to_contain_text("Bot: ")
    assert page.evaluate("() => sawHeld")
    first = on_record(page)
    action(page, "undo").click()
    assert (faces(page), on_record(page).helped) == ((3, 5, 3, 3, 2), True)
    page.evaluate(
        """() => ['[data-cell="chance"]', '[data-action="skip"]']
            .forEach((it) => document.querySelector(it).click())"""
    )
    expect(page.locator(".prompt")).to_contain_text("Bot: ")
    assert on_record(page).moves[2:] == first.moves[2:]


@pytest.mark.parametrize("fault", ["missing", "damaged"])
def test_without_its_table_the_coach_says_so_and_the_game_goes_on(desktop, host, watch, fault):
    watch.allow("yams-free")
    host.faults["yams-free"] = fault
    page = desktop(script=saved(against("casual").roll(), pace="fast"))
    action(page, "hint").click()
    expect(page.locator(".note")).to_contain_text("The coach's table yams-free.bin is missing.")
    page.click('[data-cell="threes"]')
    expect(page.locator(".prompt")).to_contain_text("Bot: ")
    host.faults.clear()
    roll(page)
    action(page, "hint").click()
    expect(page.locator("[data-hint]")).to_be_visible()


def test_the_review_adds_up_and_a_position_can_be_retried_without_touching_the_game(desktop):
    match = played("yams", ["Ana", "Bot"], levels=(None, "casual"))
    review, page = Review.of(match.record), desktop(script=saved(match))
    action(page, "review").click()
    expect(page.locator(".account dd")).to_have_count(4)
    shown = [float(it.replace("−", "-")) for it in page.locator(".account dd").all_inner_texts()]
    assert (shown[0], shown[2]) == (245.9, -review.mistakes[0])
    assert sum(shown[:-1]) == pytest.approx(shown[-1]) == match.game.total(0)
    bot = page.get_by_role("row", name="Bot").get_by_role("cell").first
    expect(bot).to_have_text(f"{review.terms(1).luck:+.0f}".replace("-", "−"))

    worst = review.decisions(0)[0]
    expect(page.locator(".decisions button").first).to_contain_text(f"costs {worst.cost:.1f}")
    page.get_by_label("Next move").click()
    page.get_by_label("Previous move").click()
    action(page, "retry").click()
    assert faces(page) == worst.before.turn.dice
    page.locator("[data-cell][data-playable]").first.click()
    expect(page.locator(".note .grade")).to_be_visible()
    action(page, "stop-practice").click()
    expect(page.locator(".account")).to_be_visible()
    expect(page.locator(ROLL)).to_have_count(0)
    assert on_record(page).moves == match.record.moves
