"""Value a scorecard whose columns compete for turns: each as if alone, corrected by a network."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from operator import add
from typing import NamedTuple

from yams.coach.values.approximate import Approximate
from yams.coach.values.chances import Throwing, chances_alone
from yams.coach.values.features import ColumnFeatures, ColumnState, unit_of
from yams.coach.values.guesses import Features
from yams.coach.values.network import FILE, Vector, network
from yams.rules import Access, Cell, Column, Rules, Section
from yams.scorecard import Entry, Scorecard


@dataclass(frozen=True, eq=False)
class Encoded:
    """What an unfinished column adds to the network's sum. Equal ones are one cached object."""

    column: Column
    vector: Vector


class Reading(NamedTuple):
    """A scorecard's columns, and the total to expect from it."""

    states: Mapping[Column, ColumnState]
    total: float
    # By column: the total without its guess and its stage's correction, and that stage's others.
    without: Mapping[Column, tuple[float, Sequence[Encoded | None]]]


class Learned(Approximate):
    """Values a scorecard as its columns' guesses, plus what the network expects of the choice."""

    files = (FILE,)

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._stage_of = {column: stage for stage in rules.stages for column in stage}
        self._unsolved = [
            (box, throwing)
            for throwing in {Throwing.of(rules, column) for column in rules.columns}
            for box in rules.boxes
        ]
        self._steps = len(self._unsolved)
        self._read = lru_cache(maxsize=4)(self._take_reading)
        self._in_state = lru_cache(maxsize=1024)(self._encode_state)
        self._encoded = lru_cache(maxsize=1024)(self._encode)
        self._summed = lru_cache(maxsize=64)(_sum)
        self._result = lru_cache(maxsize=1024)(self._evaluate)

    @property
    def is_prepared(self) -> bool:
        return not self._unsolved

    def prepare(self) -> Iterator[float]:
        while self._unsolved:
            box, throwing = self._unsolved.pop()
            chances_alone(box, throwing, low=self._rules.prefers_low(box))
            yield 1 - len(self._unsolved) / self._steps

    def _estimate(self, scorecard: Scorecard) -> float:
        return self._read(scorecard).total

    def _estimates_after(
        self, scorecard: Scorecard, cell: Cell, entries: Sequence[Entry]
    ) -> Sequence[float]:
        reading, column, box = self._read(scorecard), cell.column, cell.box
        own, state = self._columns[column], reading.states[column]
        rest, others = reading.without[column]

        def value(points: int) -> float:
            after = own.write(state, box, points)
            return rest + own.guess(after) + correction(after)

        def correction(after: ColumnState) -> float:
            return self._correction([*others, self._in_state(column, after)])

        if box.section is Section.UPPER:
            return [value(it.points) + it.points * column.times for it in entries]
        if box.section is Section.LOWER:  # What comes after it is the same whatever it scores.
            later = value(0)
            return [later + entry.points * column.times for entry in entries]

        # The correction changes slowly with a middle box's points, so only some are looked up.
        sampled = cache(lambda step: correction(own.write(state, box, step * box.counted)))

        def between(points: int) -> float:
            step, part = divmod(points / box.counted, 1)
            near = sampled(int(step))
            return near + part * (part and sampled(int(step) + 1) - near)

        return [
            rest + own.guess(own.write(state, box, it.points)) + between(it.points)
            for it in entries
        ]

    @cached_property
    def _columns(self) -> Mapping[Column, ColumnFeatures]:
        units = {stage: unit_of(self._rules, stage) for stage in self._rules.stages}
        return {it: ColumnFeatures(self._rules, it, units[of]) for it, of in self._stage_of.items()}

    def _take_reading(self, scorecard: Scorecard) -> Reading:
        states = {it: own.state(scorecard.written(it)) for it, own in self._columns.items()}
        written = sum((it.upper + it.lower) * of.times for of, it in scorecard.tallies.items())
        guesses = {it: self._columns[it].guess(state) for it, state in states.items()}
        encoded = {it: self._in_state(it, state) for it, state in states.items()}
        corrections = {it: self._correction(map(encoded.get, it)) for it in self._rules.stages}
        total = written + sum(guesses.values()) + sum(corrections.values())
        without = {
            column: (
                total - guesses[column] - corrections[stage],
                [encoded[other] for other in stage if other is not column],
            )
            for column, stage in self._stage_of.items()
        }
        return Reading(states, total, without)

    def _correction(self, stage: Iterable[Encoded | None]) -> float:
        """What the choice among the open cells of a stage's columns adds to their guesses.

        A directed column adds no choice while another is open: each box is forced sooner or later.
        """
        in_play = list(filter(None, stage))
        undirected = [it for it in in_play if it.column.access is not Access.DIRECTION]
        return self._result(*undirected or in_play) if in_play else 0

    def _evaluate(self, *columns: Encoded) -> float:
        sums = list(map(add, self._summed(*columns[:-1]), columns[-1].vector))
        return network().result(sums) * self._columns[columns[-1].column].unit

    def _encode_state(self, column: Column, state: ColumnState) -> Encoded | None:
        return self._encoded(column, self._columns[column].features(state)) if state.open else None

    def _encode(self, column: Column, features: Features) -> Encoded:
        return Encoded(column, network().encode(features))


def _sum(*columns: Encoded) -> Vector:
    return list(map(sum, zip(network().bias, *(it.vector for it in columns), strict=True)))
