"""Why a hint says to make a move is short, and true of the move, in every game."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice, product

import pytest

from app.text import i18n
from app.text.motives import describe_motive
from app.text.names import box_name, cell_name
from tests.app.fakes import Formats
from tests.coach.presets import PRESETS
from tests.positions import last_turn
from yams import Game
from yams.coach import advise, recommend
from yams.coach.play.advice import solver_for
from yams.coach.teach.motive import motive_of
from yams.coach.turns.solver import Solver
from yams.moves import Roll
from yams.rules import FACES, Section, rules_for


@pytest.fixture(autouse=True)
def _english():
    i18n.set_language("en")
    i18n.set_formats(Formats())


class Hinted:
    """A position, the move that is hinted at, and what that move does."""

    def __init__(self, game):
        ranking = recommend(game)
        self.game, self.move = game, ranking[0].move
        self.why = describe_motive(motive_of(game, ranking), game.rules)
        self.after = game.play(self.move)
        self.was, self.now = game.turn.scorecard, self.after.scorecards[game.seat]
        self.cell = next(iter(self.now.points.keys() - self.was.points.keys()), None)
        self.offers = {
            it: entry.points * it.column.times for it, entry in game.turn.entries.items()
        }

    def named(self, name):
        [cell] = [it for it in self.game.rules.cells.values() if cell_name(it) == name]
        return cell

    def may_score_in(self, cell):
        endings = solver_for(self.was).endings(self.after.turn)
        has_its_dice = cell.box.face in (0, *(self.after.turn.kept or self.game.turn.dice))
        return any(it is cell and entry.points for it, entry in endings) and (
            has_its_dice or self.move.startswith("nominate")
        )

    def chance_of(self, name):
        """The chance of making a combination by playing for nothing else."""
        cell = self.named(name)
        solver = Solver(self.was, lambda _card, _cell, entries: [it.points > 0 for it in entries])
        return self.may_score_in(cell) and solver.value(replace(self.after.turn, cells=(cell,)))

    def is_sure_of(self, name):
        """Whether an open box of this name scores, whatever the dice that are not held show."""
        turn, rules = self.after.turn, self.game.rules
        cells = [it for it in turn.open_after(turn.throws) if box_name(it.box) == name]
        rolls = [turn.kept + it for it in product(FACES, repeat=rules.dice - len(turn.kept))]
        return any(all(it.box.score(roll, turn.throws) for roll in rolls) for it in cells)

    def plays_for_bonus(self, cell):
        return cell.box.section is Section.UPPER and self.now.tallies[cell.column].bonus_in_doubt

    def keeps_pace(self):
        """Whether as many dice in every upper box would reach the bonus."""
        rules, dice = self.game.rules, self.now.points[self.cell] / self.cell.box.face
        return sum(dice * box.face for box in rules.boxes) >= rules.bonus.target

    def scores_for(self, name, *, low):
        cell = self.named(name)
        return self.may_score_in(cell) and self.game.rules.prefers_low(cell.box) == low


@cache
def most_in(cell, rules):
    rolls = product(FACES, repeat=cell.box.counted)
    scores = {cell.box.score(roll) for roll in {tuple(sorted(it)) for it in rolls}}
    return min(scores) if rules.prefers_low(cell.box) else max(scores)


TRUE_IF = {
    "That gives you the best chance of winning": lambda it: (
        recommend(it.game)[0].win == max(advice.win for advice in recommend(it.game))
    ),
    "That (?:leaves the next player a harder turn|makes your next turn easier)": lambda it: (
        recommend(it.game)[0].direction > min(advice.direction for advice in recommend(it.game))
    ),
    "No other move does better with these dice": lambda it: it.move == advise(it.game)[0].move,
    "None of them is worth holding": lambda it: it.move == advise(it.game)[0].move == "keep",
    "It is the only box that you can use": lambda it: it.game.legal_moves() == [it.move],
    "That earns you the bonus": lambda it: it.now.bonuses_won > it.was.bonuses_won,
    "That earns the bonus for another Yams": lambda it: it.now.extra > it.was.extra,
    "That is a good step towards the bonus": lambda it: (
        it.plays_for_bonus(it.cell) and it.keeps_pace()
    ),
    "That box cannot score any better": lambda it: (
        it.now.points[it.cell] == most_in(it.cell, it.game.rules)
    ),
    "Nothing scores, and a zero hurts least here": lambda it: (
        it.cell and not any(it.offers.values())
    ),
    "A reroll is not worth it": lambda it: (
        it.cell and any(move.startswith(("keep", "nominate")) for move in it.game.legal_moves())
    ),
    "Stop here, and save your throws for later turns": lambda it: (
        it.cell and it.now.saved_throws > 0 and not it.now.finished
    ),
    "No other box gives you more points": lambda it: it.offers[it.cell] == max(it.offers.values()),
    "It scores less, but saves (.+) for later": lambda it, cell: (
        it.offers[it.named(cell)] > it.offers[it.cell]
    ),
    "Go for (.+), to get closer to the bonus": lambda it, cell: (
        it.may_score_in(it.named(cell)) and it.plays_for_bonus(it.named(cell))
    ),
    "Go for a (low|high) score in (.+)": lambda it, way, cell: it.scores_for(
        cell, low=way == "low"
    ),
    "You already have (.+), so try for (.+)": lambda it, box, cell: (
        it.is_sure_of(box) and 0 < it.chance_of(cell) < 1
    ),
    "Try for (.+): you will probably get it": lambda it, cell: 0.6 <= it.chance_of(cell) < 1,
    r"Try for (.+): it works about 1 time in ([\d,]+)": lambda it, cell, tries: (
        int(tries.replace(",", "")) == round(1 / it.chance_of(cell)) > 1
    ),
}


def check(game):
    """Check the hint in a position, and give it."""
    hint = Hinted(game)
    [(said, is_true)] = [
        (said, is_true)
        for it, is_true in TRUE_IF.items()
        if (said := re.fullmatch(rf"{it}\.", hint.why))
    ]
    assert is_true(hint, *said.groups()), (game.turn.dice, hint.move, hint.why)
    assert len(hint.why.split()) <= 16
    return hint


def hints(start):
    """Without end, the checked hints of games in which four moves of five follow them."""
    chance, game = random.Random("hints"), start
    while True:
        game = start if game.over else game
        if game.turn.awaits_roll:
            kept = game.turn.kept or ()
            game = game.play(Roll((*kept, *chance.choices(FACES, k=game.rules.dice - len(kept)))))
        yield (hint := check(game))
        game = hint.after if chance.random() < 0.8 else game.play(chance.choice(advise(game)).move)


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("count", [130, pytest.param(1500, marks=pytest.mark.long)])
def test_every_reason_is_true_and_few_are_bare(rules, count):
    said = Counter(hint.why for hint in islice(hints(Game.new(rules)), count))
    assert said["No other move does better with these dice."] <= 0.15 * count


def test_a_later_yams_is_written_for_its_bonus():
    game = Game.new(rules_for("yams", {"later_yams": "bonus"})).play("write yams 50")
    assert check(game.play("roll 4 4 4 4 4")).why == "That earns the bonus for another Yams."


def test_a_move_that_scores_less_is_said_to_be_for_the_win():
    game = last_turn(27, "6 6 6 4 4")
    assert recommend(game)[0].move != advise(game)[0].move
    assert check(game).why == "That gives you the best chance of winning."
