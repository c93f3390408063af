"""The principles in hints, training, the analysis, the review and the statistics."""

import json
from collections import Counter
from datetime import date

import pytest

from app.features.course.actions import OpenCourse
from app.shared.reviews import LATEST, unreviewed
from app.storage.database import SUMMARIES
from app.storage.lessons import keep_lessons
from tests.app.test_result import ending
from tests.positions import played
from yams.coach import recommend
from yams.coach.course import COURSES
from yams.coach.teach.citing import cite
from yams.coach.teach.review import Review
from yams.history.summary import Summary

COURSE, MATCH = COURSES["yams"], played()
EARLIER = [played(seed=seed) for seed in "ab"]


def cited(tab):
    link = tab.one(".citation")
    assert link["data-action"] == "lesson"
    return link["data-arg"], tab.text(".citation")


def test_a_hint_and_its_analysis_name_the_principle(browser):
    tab = browser.open(match=(match := played(moves=1)))
    principle = COURSE.decide(match.game).principle
    tab.click("hint", wait=0)
    assert cited(tab) == (principle.name, f"Principle: {principle.title}")
    assert tab.display.announced[-1].endswith(principle.title)
    tab.click("analyse")
    assert cited(tab) == (principle.name, f"Principle: {principle.title}")
    tab.click("lesson")
    assert tab.screens == ["Analysis", principle.title]


def test_a_hint_says_when_it_is_an_exception(browser):
    def is_exception(game):
        return (citation := cite(game)) and citation.verdict == "exception"

    matches = (played(style=style, until=is_exception) for style in range(99))
    match = next(it for it in matches if not it.game.over)
    tab = browser.open(match=match)
    tab.click("hint")
    move, principle = COURSE.decide(match.game)
    assert tab.one("[data-hint]")["data-hint"] == recommend(match.game)[0].move != move
    assert cited(tab) == (principle.name, f"An exception to “{principle.title}”")


def test_training_names_the_principle_that_was_missed(browser):
    tab = browser.open(match=(match := played(moves=1)), settings={"training": True})
    principle = COURSE.decide(match.game).principle
    tab.click("cell", "yams")
    assert cited(tab) == (principle.name, f"Missed principle: {principle.title}")


def test_the_review_names_it_for_the_move_shown_and_in_the_list(browser):
    tab = browser.open(match=MATCH)
    tab.click("review", wait=60)
    steps = Review.of(MATCH.record).decisions(0)[:5]
    for step, row in zip(steps, tab.texts(".decisions button"), strict=True):
        move, principle = COURSE.decide(step.before)
        tab.click("go-to", step.number)
        for text in (row, tab.text(".stepper .position")):
            assert (f"Missed principle: {principle.title}" in text) == (move == step.better)


def counted_by_the_coach(*matches):
    kept, times = Counter(), Counter()
    for step in (step for it in matches for step in Review.of(it.record).decisions(0)):
        move, principle = COURSE.decide(step.before)
        if move == (step.better or step.move):
            times[principle.name] += 1
            kept[principle.name] += not step.better
    return {
        it.name: f"Kept {kept[it.name]} of {times[it.name]}"
        if times[it.name]
        else "Has not come up"
        for it in COURSE.principles
    }


@pytest.mark.parametrize(
    "stored",
    [[], [[{"no_longer": [9, 9, 9, []]}], "00000000"]],
    ids=["by an earlier release", "by another list"],
)
def test_statistics_count_each_principle_in_games_already_reviewed(browser, stored):
    old = Summary.of(EARLIER[0].noting(id="other0"))
    old = old._replace(mistakes=[90.0], themes=[{"bonus": 90.0}], puzzles=[[]])
    fields = json.loads(old.to_text())[: 1 + Summary._fields.index("principles")]
    browser.database.stores[SUMMARIES]["other0"] = json.dumps([*fields, *stored])
    tab = ending(browser, MATCH, EARLIER[0], played(seed="c", helped=True), played(players=["Bo"]))
    tab.from_menu("statistics")
    tab.wait(60)
    rows = {it["data-arg"]: it.select("small")[0].get_text() for it in tab.all(".skill .entry")}
    assert rows == counted_by_the_coach(MATCH, EARLIER[0])


def test_reviewed_games_are_counted_again_though_others_have_played_a_hundred_since():
    game = Summary.of(MATCH)._replace(mistakes=[90.0])
    own = [game._replace(id=f"Ana {day}", started=f"2026-01-{day:02}") for day in range(30, 0, -1)]
    others = [game._replace(id=f"Bo {number}", players=["Bo"]) for number in range(LATEST)]
    assert unreviewed([*others, *own]) == [*others, *own[:20]]


def test_the_course_opens_with_the_habit_and_its_lesson(browser):
    tab = ending(browser, played(moves=1), *EARLIER)
    tab.send(OpenCourse())
    tab.wait(60)
    assert tab.text(".habit").startswith("Two games running, you ")
    title = tab.text(".habit b").removeprefix("Lesson: ")
    tab.press("Two games running")
    assert tab.screens[-1] == title


def test_next_lesson_is_that_of_the_habit_before_any_that_is_worth_more(browser):
    done, worth_most, *_ = COURSE.principles
    keep_lessons(browser.local, {done.name: date.max})
    tab = ending(browser, played(moves=1), *EARLIER)
    tab.send(OpenCourse())
    tab.wait(60)
    title = tab.text(".habit b").removeprefix("Lesson: ")
    tab.press("Next lesson")
    assert tab.screens[-1] == title != worth_most.title


def test_a_habit_of_three_games_is_offered_until_its_lesson_is_taken(browser):
    tab = ending(browser, MATCH, *EARLIER)
    tab.wait(60)
    tab.click("habit")
    assert tab.text("p").startswith("Three games running, you ")
    name = next(it.name for it in COURSE.principles if it.title == tab.text("h3"))
    for match in (MATCH, *EARLIER):
        steps = (it for it in Review.of(match.record).decisions(0) if it.cost >= 1.5)
        citations = (cite(it.before, it.move) for it in steps)
        assert (name, "missed") in [(it.principle.name, it.verdict) for it in citations if it]
    keep_lessons(browser.local, {it.name: tab.device.date for it in COURSE.principles})
    tab.click("close")
    assert not tab.all('[data-offer="lesson"]')


@pytest.mark.parametrize(
    ("match", "others"),
    [
        (MATCH, EARLIER[:1]),
        (MATCH, [EARLIER[0], played(players=["Bo"])]),
        (played(players=["Ana", "Bo"]), EARLIER),
    ],
    ids=["two games", "another person's", "two people"],
)
def test_no_lesson_is_offered_without_a_habit_of_ones_own(browser, match, others):
    tab = ending(browser, match, *others)
    tab.wait(60)
    assert tab.all("[data-verdict]")
    assert not tab.all('[data-offer="lesson"]')
