"""The course's screens. `tests/coach/test_lessons.py` checks the lessons' positions."""

import json
from datetime import date

import pytest

from app.features.course.actions import OpenLesson
from app.storage.lessons import KEY
from app.text.principles import describe_worth
from tests.app.answering import give_answer
from tests.positions import played
from yams.coach.course import COURSES
from yams.coach.teach.lessons import FILE, all_lessons
from yams.coach.values import data_files

YAMS = COURSES["yams"]
FIRST, SECOND, *_ = YAMS.principles
WITH_EXCEPTION = next(it for it in YAMS.principles if all_lessons()[it.name].exception)


def play_examples(tab, principle):
    """From a lesson's idea, answer each position as the principle says."""
    tab.click("turn-page")
    for example in all_lessons()[principle.name].examples[1:]:
        tab.click("turn-page")
        give_answer(tab, example.best)
        assert tab.text(".verdict") == "Right"


def finish_lesson(tab, principle):
    play_examples(tab, principle)
    if exception := all_lessons()[principle.name].exception:
        tab.click("turn-page")
        give_answer(tab, exception.best)
        assert tab.text(".verdict") == "Right"


def finished(tab):
    return [it.parent["data-arg"] for it in tab.all("[data-finished]")]


@pytest.mark.parametrize("course", COURSES.values(), ids=list(COURSES))
def test_the_course_of_the_game_in_play_is_listed_by_worth_and_printed_by_step(browser, course):
    tab = browser.open(f"?rules={course.name}")
    tab.from_menu("course")
    listed = [it["data-arg"] for it in tab.all(".principles .entry")]
    assert listed == [it.name for it in course.principles]
    assert tab.texts(".principles small") == [
        describe_worth(course, it) for it in course.principles
    ]
    assert f"you will average {round(course.average)} points" in tab.text().replace(",", "")
    tab.click("crib")
    assert tab.texts(".crib li") == [f"{it.title} {it}" for it in course.steps]
    tab.click("print-crib")
    assert tab.device.prints == 1


def test_a_sheet_without_a_course_shows_that_of_yams_and_any_other_can_be_chosen(browser):
    tab = browser.open("?rules=yatzy")
    tab.from_menu("course")
    assert tab.all(".principles .entry")[0]["data-arg"] == FIRST.name
    *_, last = COURSES.values()
    tab.enter("course", last.name)
    assert tab.all(".principles .entry")[0]["data-arg"] == last.principles[0].name


def test_a_finished_lesson_is_ticked_and_leads_to_the_next_and_the_game_is_untouched(browser):
    tab = browser.open(match=played(moves=1))
    record = browser.record
    tab.from_menu("course")
    tab.press("Next lesson")
    assert tab.text(".principle") == str(FIRST)
    finish_lesson(tab, FIRST)
    tab.press("Next lesson")
    assert tab.screens == ["Course", SECOND.title]
    tab.click("turn-page")
    tab.click("close")
    assert finished(tab) == [FIRST.name]
    tab = tab.reload()
    tab.from_menu("course")
    assert tab.text(".course-progress") == f"1 of {len(YAMS.steps)} lessons done"
    tab.press("Next lesson")
    assert tab.screens == ["Course", SECOND.title]
    assert browser.record == record


def test_a_tempting_answer_is_shown_the_better_move(browser):
    tab = browser.open()
    tab.send(OpenLesson(FIRST.name))
    tab.click("turn-page")
    tab.click("turn-page")
    example = all_lessons()[FIRST.name].examples[1]
    give_answer(tab, example.tempting)
    assert tab.text(".verdict") == "There is a better move"
    assert f"{example.cost} points more" in tab.text(".question-words")


def test_to_follow_the_principle_in_its_exception_is_not_wrong_and_the_reason_is_given(browser):
    tab = browser.open()
    tab.send(OpenLesson(WITH_EXCEPTION.name))
    play_examples(tab, WITH_EXCEPTION)
    tab.click("turn-page")
    assert KEY not in browser.local
    give_answer(tab, all_lessons()[WITH_EXCEPTION.name].exception.tempting)
    assert tab.text(".question-words h3") == "The exception"
    assert not tab.all(".verdict, [data-missed]")
    assert tab.text(".reason")
    assert json.loads(browser.local[KEY]) == {WITH_EXCEPTION.name: "2026-03-15"}


def test_progress_travels_in_the_export_and_the_later_day_wins(new_browser):
    here, there = new_browser(), new_browser()
    here.local[KEY] = json.dumps({FIRST.name: "2026-01-05", SECOND.name: "2026-01-05"})
    there.local[KEY] = json.dumps({SECOND.name: "2026-02-01", "retired": "2025-01-01"})
    tab = here.open()
    tab.from_menu("data")
    tab.click("export-all")
    [export] = tab.device.downloads.values()
    tab = there.open()
    tab.from_menu("data")
    tab.import_file(export.encode())
    merged = {FIRST.name: "2026-01-05", SECOND.name: "2026-02-01", "retired": "2025-01-01"}
    assert json.loads(there.local[KEY]) == merged


@pytest.mark.parametrize(
    ("stored", "left"),
    [
        ("{", []),
        ("7", []),
        (json.dumps({FIRST.name: [], SECOND.name: str(date.min), "x": "soon"}), [SECOND.name]),
    ],
)
def test_damaged_progress_loses_only_what_is_damaged(browser, stored, left):
    browser.local[KEY] = stored
    tab = browser.open()
    tab.from_menu("course")
    assert finished(tab) == left


def test_a_lesson_that_cannot_be_stored_says_so(browser):
    tab = browser.open()
    tab.send(OpenLesson(FIRST.name))
    browser.local.full = True
    finish_lesson(tab, FIRST)
    assert "storage" in tab.text(".problem")


def test_only_a_lesson_fetches_the_positions_and_its_idea_does_not_wait_for_them(
    browser, monkeypatch, tmp_path
):
    monkeypatch.setattr(data_files, "_files", {})
    monkeypatch.setattr(data_files, "FOLDER", tmp_path)
    tab = browser.open()
    tab.from_menu("course")
    assert data_files.lacking([FILE])
    browser.assets.missing.add(FILE)
    tab.press("Next lesson")
    assert tab.text(".principle") == str(FIRST)
    assert "missing" in tab.text(".problem")
    assert not tab.is_enabled("turn-page")
    browser.assets.missing.clear()
    tab.click("close")
    tab.press("Next lesson")
    assert tab.is_enabled("turn-page")
