"""Value a scorecard by a network, in the games that one was trained for."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from operator import sub

from yams.coach.values import data_files
from yams.coach.values.features import COLUMNS, WIDTH, Features, column_guess
from yams.coach.values.network import Network, network
from yams.coach.values.valuation import Valuation
from yams.rules import OPTIONS, Cell, Column, Rules, rules_for
from yams.rules.ruleset import Choice
from yams.scorecard import Entry, Scorecard

CLASSIC = "yamb-classic"
PLAIN_NETWORK = "classic.bin"
HOUSE_NETWORKS = {6: "house-6.bin", 5: "house-5.bin"}  # By the number of dice.


def learned_valuation(rules: Rules) -> "Learned | None":
    """A network's valuation, if these rules play as Classic Yamb under some house rules."""
    known = rules_for(CLASSIC, _house_rules_in(rules))
    if data_files.fingerprint(known) != data_files.fingerprint(rules):
        return None
    return Learned(known, HOUSE_NETWORKS[known.dice] if known.options else PLAIN_NETWORK)


@cache
def trained_for(name: str) -> str:
    """The fingerprint that a network carries. For house rules, it digests that of each one."""
    if name == PLAIN_NETWORK:
        return data_files.fingerprint(rules_for(CLASSIC))
    dice = next(dice for dice, file in HOUSE_NETWORKS.items() if file == name)
    sheets = (rules_for(CLASSIC, {**rule, "dice": dice}) for rule in _house_rules())
    each = map(data_files.fingerprint, sheets)
    return sha256("".join(each).encode()).hexdigest()[:16]


def _house_rules() -> list[Mapping[str, Choice]]:
    return [{option.name: choice} for option in OPTIONS[CLASSIC] for choice in option.changes]


def _house_rules_in(rules: Rules) -> dict[str, Choice]:
    """Those house rules of Classic Yamb whose changes these rules have."""

    def facts(sheet: Rules) -> set[object]:
        numbers = ("dice", "last_turn_throws", "negative_middle_counts")
        return {*sheet.boxes, *sheet.columns, *((name, getattr(sheet, name)) for name in numbers)}

    plain, given = facts(rules_for(CLASSIC)), facts(rules.unlabelled)
    changes = ((rule, facts(rules_for(CLASSIC, rule)) - plain) for rule in _house_rules())
    return {
        name: choice
        for rule, new in changes
        if new and new <= given
        for name, choice in rule.items()
    }


class Learned(Valuation):
    """Values a scorecard as its columns' guesses, plus a network's estimate of the rest."""

    def __init__(self, known: Rules, name: str) -> None:
        """`known` are the built-in rules that the scorecards play by, whatever their labels."""
        self._known, self.files = known, (name,)
        self._read = lru_cache(maxsize=2)(self._evaluate)

    def of(self, scorecard: Scorecard) -> float:
        return scorecard.total if scorecard.finished else self._read(scorecard).value

    def after(self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]) -> Sequence[float]:
        if len(scorecard.points) + 1 == len(scorecard.rules.cells):
            return super().after(scorecard, cell, entries)
        evaluation = self._read(scorecard)
        return [evaluation.after(self._known.cells[cell.name], entry.points) for entry in entries]

    def _evaluate(self, scorecard: Scorecard) -> "Evaluation":
        [name] = self.files
        points = {self._known.cells[cell.name]: points for cell, points in scorecard.points.items()}
        return Evaluation(Scorecard(self._known, points), network(name, trained_for(name)))


class Evaluation:
    """A network's evaluation of one scorecard, which `after` cheaply updates for one more entry."""

    def __init__(self, scorecard: Scorecard, network: Network) -> None:
        self._rules, self._network = scorecard.rules, network
        self._written = {column: scorecard.written(column) for column in scorecard.rules.columns}
        self._guesses = {
            column: column_guess(scorecard.rules, written)
            for column, written in self._written.items()
        }
        self._sums = network.at_rest
        for column, guess in self._guesses.items():
            self._sums = network.adjusted(self._sums, guess.features, _start(column))
        self._points = sum(guess.points for guess in self._guesses.values())
        self._rests: dict[tuple[Column, Features], float] = {}
        self.value = self._points + network.points(self._sums)

    def after(self, cell: Cell, points: int) -> float:
        column = cell.column
        old = self._guesses[column]
        new = column_guess(self._rules, {**self._written[column], cell.box: points})
        if (key := (column, new.features)) not in self._rests:
            changes = map(sub, new.features, old.features)
            sums = self._network.adjusted(self._sums, changes, _start(column))
            self._rests[key] = self._network.points(sums)
        return self._points - old.points + new.points + self._rests[key]


def _start(column: Column) -> int:
    return COLUMNS.index(column) * WIDTH
