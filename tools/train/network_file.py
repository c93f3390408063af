"""Write a network's weights in the format that `yams.coach.values.network` reads."""

import numpy as np

from tools.train.network import Weights
from tools.train.turns import Floats
from yams.coach.values import data_files
from yams.coach.values.network import FORMAT, MADE_FOR

MOST_STEPS = 2**13  # More would leave `Matrix` too few bits for the numbers that it multiplies.


def encode(name: str, weights: Weights) -> bytes:
    header = {
        part: [[*layer.shape, _step(layer)] for layer in layers]
        for part, layers in weights._asdict().items()
    }
    steps = (np.rint(layer / _step(layer)).astype("<i2") for layer in weights.layers)
    return data_files.pack(name, FORMAT, MADE_FOR, header, b"".join(map(bytes, steps)))


def _step(layer: Floats) -> float:
    return float(np.abs(layer).max()) / MOST_STEPS
