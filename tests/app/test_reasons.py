"""What the coach says of mistakes is true of the moves, in every game."""

import re
from collections import Counter
from itertools import islice

import pytest

from app.text import i18n
from app.text.names import cell_name
from app.text.numbers import odds
from app.text.reasons import reason
from tests.app.fakes import Formats
from tests.coach.presets import PRESETS
from tools.reasons import mistakes
from yams import Game, Position
from yams.coach import expected_total
from yams.coach.play.advice import solver_for
from yams.coach.teach.explanation import Explanation
from yams.coach.teach.review import judge
from yams.rules import Section, rules_for

CELL, NUMBER, CHANCE = r"(?P<cell>[^:,]+?)", r"[\d.]+", r"[<>]?\d+%"
CHANCES = rf"(?P<better>{CHANCE}) of the time, not (?P<played>{CHANCE})"
SENTENCES = {
    "box": r"Much of the gain is in (?!the middle)",
    "middle": r"Much of the gain is in the middle section",
    "bonus": r"Much of the gain is a better chance of the bonus",
    "bonus chances": rf"Much of the gain is the bonus, .* (?P<played>{CHANCE}) to (?P<better>.*)",
    "later": r"Much of the gain is the bonus for a later Yams",
    "saves": rf"The better move saves {CELL} for later$",
    "more throws": r"The better move saves more throws for later: ",
    "uses throws": r"The better move leaves boxes that make more of your saved throws",
    "less often": rf"The better move uses up {CELL} less often: {CHANCES}",
    "more often": rf"The better move scores in {CELL} more often: {CHANCES}",
    "sure": rf"The better move makes sure of (?P<better>\d+) in {CELL}$",
    "plays for": rf"The better move plays for {CELL}, and averages (?P<better>{NUMBER}) there",
    "averages": rf"The better move averages (?P<better>{NUMBER}) in {CELL}, not (?P<played>.*)",
    "when": rf"When it scores in {CELL}, .* averages (?P<better>{NUMBER}), not (?P<played>.*)",
    "left open": r"Left open, that box ",
}


@pytest.fixture(autouse=True)
def _english():
    i18n.set_language("en")
    i18n.set_formats(Formats())


def ends(game, move):
    """The chance of each cell and score that the turn ends in after a move."""
    after = game.play(move)
    if move.startswith("score"):
        [(cell, points)] = after.scorecards[0].points.items() - game.turn.scorecard.points.items()
        return {(cell, points): 1}
    chances = Counter()
    for (cell, entry), chance in solver_for(game.turn.scorecard).endings(after.turn).items():
        chances[cell, entry.points] += chance
    return chances


def check_cell_sentence(kind, said, step):
    game = step.before
    [cell] = [it for it in game.rules.cells.values() if cell_name(it) == said["cell"]]
    moves = {"played": step.move, "better": step.better}
    written, scored, mean = {}, {}, {}
    for who, move in moves.items():
        own = {points: p for (it, points), p in ends(game, move).items() if it is cell}
        counted = {it: p for it, p in own.items() if it or cell.box.section is Section.UPPER}
        written[who], scored[who] = sum(own.values()), sum(counted.values())
        mean[who] = sum(it * p for it, p in counted.items()) / (scored[who] or 1)
    if kind == "saves":
        assert written == pytest.approx({"played": 1, "better": 0})
    elif kind == "less often":
        assert [said[who] for who in moves] == [odds(written[who]) for who in moves]
        assert said["played"] != said["better"]
        assert written["better"] < written["played"]
    elif kind == "more often":
        assert [said[who] for who in moves] == [odds(scored[who]) for who in moves]
        assert said["played"] != said["better"]
        assert scored["better"] > scored["played"]
    elif kind == "sure":
        assert ends(game, step.better) == pytest.approx({(cell, int(said["better"])): 1})
    elif kind == "plays for":
        assert (scored["better"], mean["better"]) == pytest.approx(
            (1, float(said["better"])), abs=0.051
        )
    else:
        assert {who: float(said[who]) for who in moves} == pytest.approx(mean, abs=0.051)
        assert (float(said["better"]) < float(said["played"])) == game.rules.prefers_low(cell.box)
        assert kind == "when" or scored == pytest.approx({"played": 1, "better": 1})


def check(why):
    """Check each sentence of a reason, and give their kinds."""
    for sentence in re.split(r"\.(?: |$)", reason(why))[:-1]:
        [(kind, said)] = [(k, m) for k, it in SENTENCES.items() if (m := re.match(it, sentence))]
        if "cell" in said.groupdict():
            check_cell_sentence(kind, said, why.step)
        if kind == "more throws":
            assert why.better.saved > why.played.saved
        if kind == "bonus chances":
            assert why.better.bonus > why.played.bonus
        if kind.startswith("bonus"):
            assert why.step.before.turn.scorecard.tallies[why.cause.where].bonus_in_doubt
        yield kind


@pytest.mark.parametrize(
    "name", [*PRESETS, pytest.param(rules_for("yams", {"later_yams": "bonus"}), id="later-yams")]
)
@pytest.mark.parametrize("count", [300, pytest.param(3000, marks=pytest.mark.long)])
def test_every_sentence_is_true_and_few_are_bare(name, count):
    rules = rules_for(name)
    said = Counter(kind for why in islice(mistakes(Game.new(rules)), count) for kind in check(why))
    assert said["box"] <= 0.03 * count
    assert bool(said["bonus"] + said["bonus chances"]) == bool(rules.bonus.points)
    assert bool(said["middle"]) == bool(rules.middle_boxes)


def test_what_a_box_is_worth_left_open_is_what_a_zero_there_gives_up():
    start = Game.new()
    why = Explanation.of(judge(start.play("roll 1 1 1 1 5"), "score yams"))
    worth = round(expected_total(start) - expected_total(start.play("write yams 0")))
    assert reason(why).endswith(f"Left open, that box is worth about {worth}.")


def test_a_box_is_never_said_to_be_worth_more_than_it_can_hold():
    game = Position.parse("yams -,-,-,-,-,-,-,-,-,-,-,-,- 12246 3").game()
    assert reason(Explanation.of(judge(game, "score chance"))) == (
        "The better move saves Chance for later. Left open, that box can take a bad throw later."
    )
