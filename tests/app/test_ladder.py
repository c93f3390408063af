"""The ladder of computer opponents, and the player's record against each."""

import json

import pytest

from app.features.opponents.actions import OpenLadder, PlayOpponent
from app.shared.opponents import face, next_opponent, opponent_name, record_against
from app.storage.database import RECORDS
from tests.positions import played
from yams import Game
from yams.coach import expected_total
from yams.coach.play.levels import AVERAGES, LEVELS
from yams.coach.play.opponent import choose
from yams.dice import throw_dice
from yams.formats.position import Position
from yams.history.summary import Summary
from yams.match import Match
from yams.rules import GAMES, Rules

YAMS = GAMES["yams"]
FINISHED = Summary.of(played())


def solo(total, rules="yams"):
    return FINISHED._replace(totals=[total], rules=rules)


def against(level, mine, theirs):
    return FINISHED._replace(levels=[level, None], totals=[theirs, mine])


@pytest.mark.parametrize(
    ("games", "level"),
    [
        ([], "beginner"),
        ([solo(90)], "beginner"),
        ([solo(AVERAGES["yams"]["reckless"] + 1)], "reckless"),
        ([solo(400)], "casual"),
        ([solo(1000, "yamb")], "beginner"),
        ([solo(400), against("casual", 10, 200)], "orderly"),
        ([against("beginner", 300, 100)], "stubborn"),
        ([against("casual", 2, 1), against("beginner", 2, 1), against("strong", 1, 1)], "thrifty"),
        ([against("perfect", 2, 1)], "perfect"),
        ([against("strong", 2, 1)._replace(over=False), against("genius", 2, 1)], "beginner"),
    ],
)
def test_the_next_opponent_suits_the_scores_until_one_is_beaten(games, level):
    assert next_opponent(games, YAMS) == level


def test_the_record_counts_the_finished_games_of_one_person_on_any_sheet():
    games = [
        against("casual", 2, 1),
        against("casual", 2, 1)._replace(rules="yatzy"),
        against("casual", 1, 1),
        against("casual", 1, 2)._replace(over=False),
        against("strong", 1, 2),
        FINISHED._replace(levels=[None, "casual", None], totals=[1, 2, 3]),
    ]
    assert record_against(games, "casual") == (2, 1, 0)


def test_each_level_has_a_name_and_a_face_of_its_own():
    assert len(set(map(opponent_name, LEVELS))) == len(LEVELS)
    assert len({repr(face(level).children) for level in LEVELS}) == len(LEVELS)


def open_ladder(browser, **options):
    tab = browser.open(**options)
    tab.click("new-game")
    tab.click("ladder")
    return tab


def test_the_ladder_shows_the_record_from_stored_games_and_marks_the_next(browser):
    match = played(players=["Ana", "Casual"])
    loser = match.game.totals.index(min(match.game.totals))
    levels = tuple("casual" if seat == loser else None for seat in (0, 1))
    record = match.noting(id="old", levels=levels).record
    browser.database.stores[RECORDS]["old"] = json.dumps(record.to_data())
    tab = open_ladder(browser)
    assert tab.text('.ladder [data-arg="casual"]') == (
        "Pixel You: 1 win Takes points now, worries later. Casual, scores about 217"
    )
    assert tab.one(".ladder [data-next]")["data-arg"] == "thrifty"
    assert tab.texts(".ladder mark") == ["Next"]


def test_one_tap_begins_a_game_and_the_face_shows_while_the_computer_plays(browser):
    tab = open_ladder(browser, settings={"name": "Ana"})
    tab.click("play-opponent", "reckless")
    assert not tab.screens
    assert tab.all('.player [data-key="reckless"]')
    tab.click("roll")
    assert not tab.all(".headline .robot")
    tab.click("cell", "chance")
    assert tab.all('.headline [data-key="reckless"]')
    assert (browser.record.players, browser.record.levels) == (("Ana", "Turbo"), (None, "reckless"))


def test_without_a_level_the_next_one_plays_under_a_name_that_the_player_has_not(browser):
    tab = browser.open(settings={"name": "bip"})
    tab.send(PlayOpponent(GAMES["yatzy"]))
    tab.click("roll")
    assert (browser.record.rules, browser.record.players) == (GAMES["yatzy"], ("bip", "Bip 2"))


def test_a_computer_throws_the_seeds_dice_and_decides_without_the_seed(browser):
    tab = browser.open(match=played(players=["Ana", "Turbo"], levels=(None, "reckless"), moves=1))
    tab.finish()
    record = browser.record
    positions = Match.of(record).positions
    for game, move, after in zip(positions, record.moves, positions[1:], strict=False):
        turn, kept = game.turn, game.turn.kept or ()
        if turn.awaits_roll:
            where = {"seat": game.seat, "turn": turn.number, "throw": turn.throw + 1}
            thrown = throw_dice(record.seed, count=5 - len(kept), **where)
            assert sorted(after.turn.dice) == sorted(kept + thrown)
        elif game.seat:
            assert move == str(choose(Position.parse(str(Position.of(game))).game(), "reckless"))


def strengths(browser, rules):
    tab = browser.open()
    tab.send(OpenLadder(rules))
    tab.wait(60)
    return tab.texts(".ladder .words > small:last-child")


def test_an_edited_sheet_has_estimates_that_say_so(browser):
    sheet = GAMES["yams"].to_dict()
    rules = Rules.from_dict(sheet | {"boxes": sheet["boxes"][-3:], "bonus": None})
    totals = [int(text.split(", an estimated ")[1]) for text in strengths(browser, rules)]
    assert totals == sorted(totals)
    assert totals[0] < totals[-1] == pytest.approx(expected_total(Game.new(rules)), abs=2.5)


def test_a_sheet_that_plays_as_a_measured_game_has_its_averages(browser):
    rules = Rules.from_dict(GAMES["yatzy"].to_dict() | {"name": "Ours"})
    assert strengths(browser, rules)[-1] == "Perfect, scores about 248"
