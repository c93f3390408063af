"""The part of the total that is named as a mistake's cause, against exact accounts."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from tests.coach.presets import PRESETS
from tests.positions import played
from tools.reasons import mistakes, part_of, solved_account, verdicts
from yams import Game, Position
from yams.coach import expected_total, use_table
from yams.coach.play.advice import solver_for
from yams.coach.solve.table_file import solve_table
from yams.coach.teach.explanation import Advantage, Explanation
from yams.coach.teach.gains import Part, PartKind
from yams.coach.teach.review import judge
from yams.rules import GAMES, Rules, Section
from yams.turn import Turn

_BOXES = ("ones", "fives", "sixes", "maximum", "minimum", "full", "yamb")
SMALL_YAMB = Rules.from_dict(
    {
        "name": "Small Yamb",
        "boxes": [box for box in GAMES["yamb"].to_dict()["boxes"] if box["name"] in _BOXES],
        "bonus": {"points": 30, "target": 34},
        "middle": "times_ones",
    }
)


def followed_to_the_end(sheet):
    """The exact account, by following every way in which each of the turns left can end."""
    lower = {it: n for it, n in sheet.points.items() if it.box.section is Section.LOWER}
    parts = Counter(_followed(replace(sheet, points=sheet.points | dict.fromkeys(lower, 0))))
    parts.update({part_of(cell): points * cell.column.times for cell, points in lower.items()})
    return parts


@cache
def _followed(sheet):
    parts = Counter()
    if not sheet.finished:
        turn = Turn(sheet, sheet.due)
        for (cell, entry, throw), chance in solver_for(sheet).finishes(turn).items():
            after = followed_to_the_end(sheet.write(cell, entry, turn.saved_after(throw)))
            parts.update({part: chance * points for part, points in after.items()})
        return parts
    parts.update({part_of(cell): n * cell.column.times for cell, n in sheet.points.items()})
    for column, tally in sheet.tallies.items():
        parts[Part(PartKind.BONUS, column)] = tally.bonus * column.times
        parts[Part(PartKind.MIDDLE, column)] = (tally.middle or 0) * column.times
    return parts


def assert_mostly_right(counts):
    assert counts["gains most"] >= 0.8 * counts["mistakes"]
    assert counts["gains at least half of the most"] >= 0.95 * counts["mistakes"]
    assert counts["gains"] >= 0.99 * counts["mistakes"]


def test_through_whole_games_with_a_bonus_and_a_middle_term():
    use_table(solve_table(SMALL_YAMB).data, SMALL_YAMB)
    account, game = solved_account(SMALL_YAMB), Game.new(SMALL_YAMB)
    assert sum(account(game.turn.scorecard).values()) == pytest.approx(
        expected_total(game), abs=0.01
    )
    whys = list(islice(mistakes(game), 600))
    assert_mostly_right(verdicts(whys, account))
    assert {why.cause.kind for why in whys} == {PartKind.BOX, PartKind.BONUS, PartKind.MIDDLE}


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("games", [1, pytest.param(20, marks=pytest.mark.long)])
def test_in_the_last_three_turns_of_every_game(rules, games):
    last, counts = len(GAMES[rules].cells), Counter()
    for style in range(games):
        game = played(rules, style=style, until=lambda it: it.turn.number == last - 2).game
        counts += verdicts(islice(mistakes(game), 100), followed_to_the_end)
    assert_mostly_right(counts)


def why_not(move, position):
    return Explanation.of(judge(Position.parse(position).game(), move))


EMPTY = "-,-,-,-,-,-,-,-,-,-,-,-"
DOWN = f"yamb {{}}/{EMPTY}/{EMPTY}/{EMPTY}"


@pytest.mark.parametrize(
    ("position", "move", "kind", "cell", "way"),
    [
        (f"yams {EMPTY},- 12345 1", "keep 2 3 4 5", "BOX", "large_straight", Advantage.TAKES),
        (f"yams {EMPTY},- 12246 3", "score chance", "BOX", "chance", Advantage.SAVES),
        (f"yams {EMPTY},- 24444 3", "score four_of_a_kind", "BONUS", "fours", Advantage.TAKES),
        (
            f"{DOWN.format(EMPTY)} 112345 1",
            "keep 1",
            "MIDDLE",
            "down/ones",
            Advantage.SCORES_BETTER,
        ),
        (
            f"{DOWN.format('3,6,9,12,15,-,-,-,-,-,-,-')} 123466 2",
            "keep 1 2 3 6 6",
            "BONUS",
            "down/sixes",
            Advantage.SCORES_BETTER,
        ),
        (
            f"{DOWN.format('3,6,9,12,15,18,25,-,-,-,-,-')} 112456 2",
            "keep 1 1 2 4 5",
            "MIDDLE",
            "down/minimum",
            Advantage.SCORES_BETTER,
        ),
    ],
)
def test_plain_cases(position, move, kind, cell, way):
    why = why_not(move, position)
    assert (why.cause.kind.name, why.difference.cell.name, why.difference.advantage) == (
        kind,
        cell,
        way,
    )


def test_a_box_that_the_better_move_goes_on_to_use_is_not_said_to_be_saved():
    why = why_not("score three_of_a_kind", "yams -,-,-,-,-,6,-,-,0,30,-,0,19 33666 2")
    three_alike = GAMES["yams"].cells["three_of_a_kind"]
    assert why.better.use(three_alike).written == pytest.approx(0.69, abs=0.01)
    assert (why.difference.cell.name, why.difference.advantage) == (
        "four_of_a_kind",
        Advantage.SCORES_MORE_OFTEN,
    )


def test_moves_that_are_nearly_equal_get_no_cause():
    why = why_not("keep 5", f"yams {EMPTY},- 12456 1")
    assert (0 < why.step.cost < 0.5, why.cause) == (True, None)
