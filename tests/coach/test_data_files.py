"""The coach's data files, when they are damaged or missing."""

import pytest

from yams.coach import BadTable
from yams.coach.values import data_files
from yams.coach.values.network import Network
from yams.coach.values.states import states_of
from yams.coach.values.value_table import ValueTable
from yams.rules import GAMES


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: b"", bytes.swapcase])
def test_a_damaged_table_is_named(spoil):
    rules = GAMES["yams"]
    for name, read in [
        ("yams-free.bin", lambda name: ValueTable(name, states_of(rules, rules.columns[0]))),
        ("columns.bin", Network),
    ]:
        data_files.provide(name, spoil(data_files.read(name)))
        with pytest.raises(BadTable, match=f"{name} is damaged"):
            read(name)
        assert data_files.lacking([name]) == [name]


def test_a_missing_table_is_named():
    with pytest.raises(BadTable, match=r"nowhere\.bin is missing"):
        Network("nowhere.bin")
