"""Write a network's weights in the format that `yams.coach.network` reads."""

import json
import zlib

import numpy as np

from tools.train.network import Weights
from yams.coach.network import CHECKSUM_BYTES, FORMAT

HALF = np.dtype("<f2")


def encode(name: str, weights: Weights) -> bytes:
    layers = (
        np.append(weights.first_bias, weights.last_bias),
        np.column_stack([weights.first, weights.direct]),
        np.column_stack([weights.second.T, weights.second_bias]),
        weights.last,
    )
    header = {"format": FORMAT, "name": name, "sizes": [len(weights.first), *weights.second.shape]}
    packed = b"".join(layer.astype(HALF).tobytes() for layer in layers)
    body = json.dumps(header, separators=(",", ":")).encode() + b"\n" + packed
    return zlib.crc32(body).to_bytes(CHECKSUM_BYTES) + body
