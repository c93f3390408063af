"""Whole games, one a line, with moves to be refused and advice to be given along the way."""

import json
from pathlib import Path

import pytest

from yams.record import Record

CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).parent.glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), start=1)
]


def positions(case):
    return list(Record.from_data(case).positions())
