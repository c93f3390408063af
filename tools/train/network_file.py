"""Write a network's weights in the format that `yams.coach.values.network` reads."""

import numpy as np

from tools.train.network import Weights
from yams.coach.values import data_files
from yams.coach.values.network import FORMAT

HALF = np.dtype("<f2")


def encode(name: str, made_for: str, weights: Weights) -> bytes:
    layers = (
        np.append(weights.first_bias, weights.last_bias),
        np.column_stack([weights.first, weights.direct]),
        np.column_stack([weights.second.T, weights.second_bias]),
        weights.last,
    )
    header = {"sizes": [len(weights.first), *weights.second.shape]}
    packed = b"".join(layer.astype(HALF).tobytes() for layer in layers)
    return data_files.pack(name, FORMAT, made_for, header, packed)
