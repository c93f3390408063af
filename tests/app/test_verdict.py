"""The verdict on a finished game."""

import re

import pytest

from app.features.result import update
from app.features.result.standing import Benchmark
from app.features.result.verdict import describe_score
from tests.app.friends import play_out, playing
from tests.app.test_result import scored
from tests.positions import SLOW_FINISH, played, seeded
from yams.coach import recommend
from yams.coach.values import data_files
from yams.coach.values.distribution import FILE, Distribution
from yams.match import Match
from yams.moves import parse_move
from yams.record import Record
from yams.rules import Rules

MISTAKE = '[data-action="costliest-mistake"]'


def judged(browser, match):
    tab = browser.open(match=match)
    tab.wait(60)
    return tab


def verdict(tab):
    return tab.text("[data-verdict]")


@pytest.mark.parametrize(
    ("total", "start"),
    [
        (9, "A perfect player nearly always scores more"),
        (45, "Better than 4 in 100 "),
        (799, "Better than 7 in 10 "),
        (965, "Better than 96 in 100 "),
        (5000, "Better than 99 in 100 "),
    ],
)
def test_the_share_of_games_beaten_is_never_overstated(total, start):
    evenly = Benchmark(distribution=Distribution(0, [0.001] * 1000))
    assert describe_score(total, evenly).startswith(start)


def test_luck_and_mistakes_are_those_of_the_review(browser):
    tab = judged(browser, played())
    luck, mistakes = map(int, re.findall(r"(?:gave|cost) (\d+)", verdict(tab)))
    luck *= 1 if "Good dice" in verdict(tab) else -1
    assert tab.all(".score-chart")
    tab.click("review")
    terms = [float(text.replace("−", "-")) for text in tab.texts(".account dd")[1:3]]
    assert terms == pytest.approx([luck, -mistakes], abs=0.6)


def test_it_comes_after_the_result_and_leaves_undo_and_the_record_alone(browser):
    tab = browser.open(match=played().undo())
    tab.click("cell")
    assert tab.view.game_over
    assert not tab.all("[data-verdict]")
    tab.wait(60)
    assert verdict(tab)
    tab.click("undo")
    tab.click("cell", wait=60)
    assert not browser.record.final
    assert tab.text(".personal-best") == "Your first score to beat."


def test_one_tap_shows_the_costliest_mistake_of_the_player_judged(browser):
    match = played(players=("Ana", "Bo"))
    tab, loser = judged(browser, match), match.game.places.index(2)
    name = match.game.players[loser]
    assert not verdict(tab).startswith(name)
    tab.click("look", loser)
    assert verdict(tab).startswith(f"{name} ({match.game.total(loser)}): ")
    tab.click("costliest-mistake", wait=60)
    assert tab.text(".stepper .position").startswith(name)
    assert tab.all(".decisions button")[0]["aria-current"] == "true"
    assert browser.record.final


def test_against_a_computer_it_is_the_person_who_is_judged(browser):
    match = played(players=("Bip", "Ana"), levels=("beginner", None))
    assert verdict(judged(browser, match)).startswith("Ana (")


def test_on_separate_phones_each_is_judged_and_offered_the_rematch(new_browser):
    ana, bo = playing(new_browser)
    play_out(ana, bo)
    ana.wait(60)
    assert [verdict(tab).split()[0] for tab in (ana, bo)] == ["Ana", "Bo"]
    assert [tab.text(".big") for tab in (ana, bo)] == ["Rematch", "Rematch"]
    looks = [tab.one(".ending")["data-outcome"] for tab in (ana, bo)]
    assert looks == ["win" if place == 1 else "loss" for place in ana.app.state.game.places]


def test_perfect_play_has_no_mistake_to_go_to(browser):
    match = Match.of(Record("yams", ("Ana",), seed="pips"))
    while not match.game.over:
        if match.game.turn.awaits_roll:
            match = match.roll()
        match = match.take(match.step_towards(parse_move(recommend(match.game)[0].move)))
    tab = judged(browser, match)
    assert verdict(tab).endswith("No mistakes!")
    assert not tab.all(MISTAKE)


def test_a_pad_without_dice_is_compared_and_no_more(browser):
    tab = judged(browser, scored(20))
    assert verdict(tab).endswith("luck and skill cannot be told apart.")
    assert tab.all(".score-chart")


def test_a_locked_sheet_says_what_the_lock_cost(browser):
    record, _totals = seeded("yamb-locked")
    assert re.search(r"The locked sheet cost \d+\.$", verdict(judged(browser, Match.of(record))))


def test_a_sheet_that_is_not_solved_has_estimates_and_no_chart(browser):
    tab = judged(browser, played(Rules.from_dict(SLOW_FINISH)))
    assert re.fullmatch(
        r"\d+ short of the coach's usual \d+\. .* These are estimates\.", verdict(tab)
    )
    assert not tab.all(".score-chart")


def test_a_coach_that_failed_tries_again_on_a_return_to_the_table(browser, monkeypatch):
    async def fail(*_arguments):
        raise data_files.BadTable("the coach's table {name} is missing", name="yams.bin")

    with monkeypatch.context() as offline:
        offline.setattr(update, "review_game", fail)
        tab = judged(browser, played())
    assert verdict(tab).endswith("The coach could not go over this game.")
    tab.click("review", wait=60)
    tab.click("close", wait=60)
    assert "Mistakes cost" in verdict(tab)


def test_without_its_file_there_is_no_chart_but_still_a_verdict(browser):
    data_files.provide(FILE, b"damaged")
    tab = judged(browser, played())
    assert verdict(tab).startswith(f"{246 - tab.total} short of the coach's usual 246. ")
    assert not tab.all(".score-chart")
