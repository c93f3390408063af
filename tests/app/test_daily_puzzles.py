"""The daily set of puzzles."""

from datetime import timedelta

from tests.app.puzzles import answer, open_puzzles, shown_puzzle
from yams.coach.teach.puzzles import daily_set


def marks(tab):
    return tab.all(".daily-marks")[-1]["aria-label"]


def test_the_set_goes_on_after_a_reload_and_ends_with_its_result(browser):
    seen = []
    for right, before in [
        (True, "to do, to do, to do"),
        (False, "solved, to do, to do"),
        (True, "solved, missed, to do"),
    ]:
        tab = open_puzzles(browser, "daily")
        assert marks(tab) == before
        seen.append(shown_puzzle(tab))
        answer(tab, right=right)
    assert seen == daily_set(tab.device.date)
    tab.press("Result")
    _word, rating, change = tab.text(".daily-result .rating").replace("−", "-").split()
    assert (tab.text(".daily-result h3"), int(rating) - int(change)) == ("2 of 3 right", 1500)
    assert marks(open_puzzles(browser, "daily")) == "solved, missed, solved"
    assert marks(open_puzzles(browser, days_later=1)) == "to do, to do, to do"


def test_a_set_that_comes_round_again_is_played_but_not_rated(browser):
    answer(tab := open_puzzles(browser, "daily"), right=True)
    first, today = shown_puzzle(tab), tab.device.date
    days = next(n for n in range(365, 999) if first in daily_set(today + timedelta(n)))
    answer(tab := open_puzzles(browser, "daily", days), right=True)
    assert (shown_puzzle(tab), tab.all(".change")) == (first, [])
    tab.press("Next puzzle")
    assert marks(tab) == "solved, to do, to do"
