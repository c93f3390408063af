"""Write a solved column in the format that `yams.coach.table` reads."""

import json
import zlib
from hashlib import sha256

import numpy as np

from tools.solve.column import Grids
from yams.coach.solver import jokers, outcomes
from yams.coach.states import States, states_of
from yams.coach.table import CHECKSUM_BYTES, FORMAT, model, on_page
from yams.rules import Column, Rules
from yams.sheet import Sheet


def encode(name: str, rules: Rules, column: Column, grids: Grids, scale: int) -> bytes:
    """The bytes of the value table `name`, with each value rounded to 1/`scale`."""
    states = states_of(rules)
    whole = {written: np.rint(grid * scale).astype(np.int32) for written, grid in grids.items()}
    pages = [
        _page(states, {written: whole[written] for written in on_page(states, column, upper)})
        for upper in range(states.upper + 1)
    ]
    header = {
        "format": FORMAT,
        "name": name,
        "fingerprint": fingerprint(rules, column),
        "start": round(grids[0].item(), 4),
        "scale": scale,
        "pages": list(map(len, pages)),
    }
    body = json.dumps(header, separators=(",", ":")).encode() + b"\n" + b"".join(pages)
    return zlib.crc32(body).to_bytes(CHECKSUM_BYTES) + body


def fingerprint(rules: Rules, column: Column) -> str:
    """A digest of everything in the rules that a column's value table depends on."""
    throws = range(1, rules.throws + 1)
    cells = list(rules.grid[column].values())
    written = Sheet(rules, dict.fromkeys(cells, 1))  # Five alike are a joker, if they can be.
    facts = [
        [(box.name, box.section.value, box.face) for box in rules.boxes],
        [outcomes(box, rules.dice, throw) for box in rules.boxes for throw in throws],
        [[box.name for box in run] for run in column.runs(rules.boxes)],
        [
            list(written.entries(cells[first:], roll, 1).values())
            for roll in jokers(rules.dice)
            for first in range(len(cells))
        ],
        (column.access.name, rules.bonus.points, rules.bonus.target),
        (rules.last_turn_throws, rules.negative_middle_counts),
    ]
    return sha256(json.dumps(facts).encode()).hexdigest()[:16]


def _page(states: States, grids: Grids) -> bytes:
    """The compressed grids of the states that have the same upper boxes written."""
    if not grids:
        return b""
    residues = (grid - grids.get(model(states, written), 0) for written, grid in grids.items())
    steps = np.concatenate(
        [np.diff(np.diff(grid, axis=0, prepend=0), axis=1, prepend=0).ravel() for grid in residues]
    )
    low = steps.astype(np.int8)
    high = ((steps - low) >> 8).astype(np.int8, casting="same_value")
    deflate = zlib.compressobj(level=9, strategy=zlib.Z_FILTERED)
    halves = deflate.compress(low.tobytes()) + deflate.flush(zlib.Z_BLOCK)  # Two Huffman codes.
    return halves + deflate.compress(high.tobytes()) + deflate.flush()
