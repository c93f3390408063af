"""What the computers score on the daily's dice, and the picture to share."""

from app.shared.opponents import opponent_name
from tests.positions import played
from yams.coach.play.levels import LEVELS
from yams.coach.play.self_play import play_alone

SEED = "daily-2026-03-15"  # The fake device's date.
MATCH = played(players=["Player"], seed=SEED)


def test_the_player_is_placed_among_the_computers_and_shares_only_that(browser):
    own = MATCH.game.total(0)
    totals = {level: [*play_alone(MATCH.game.rules, level, SEED)][-1].total(0) for level in LEVELS}
    tab = browser.open(match=MATCH)
    tab.wait(60)
    shown = tab.texts(".same-dice li")
    assert set(shown) == {f"You {own}", *(f"{opponent_name(it)} {totals[it]}" for it in LEVELS)}
    assert shown == sorted(shown, key=lambda place: -int(place.split()[1]))
    tab.click("share-result")
    beaten = sum(own > total for total in totals.values())
    assert tab.device.clipboard.splitlines()[1:3] == [
        "".join("🟩" if own > total else "⬜" for total in totals.values()),
        f"Same dice: ahead of {beaten} of the {len(LEVELS)} computers",
    ]
    tab.start_game()
    tab.from_menu("daily")
    assert tab.texts(".same-dice li") == shown


def test_nothing_is_shown_before_the_attempt_is_over(browser):
    tab = browser.open(match=MATCH.undo())
    assert not tab.all(".same-dice")
    tab.from_menu("daily")
    assert not tab.all(".same-dice")
