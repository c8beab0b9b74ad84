"""A network over table rows: summed rows, one hidden layer, and a value in points.

The weights are whole numbers and every sum is exact, so each machine finds the same values to the last bit.
"""

from functools import cache
from pathlib import Path

import numpy as np

from game.ai.bits import Floats
from game.ai.tables import Rows
from game.resources import ASSETS

FOLDER = ASSETS / "network"
ROW_SCALE = 1 << 10
DENSE_SCALE = 1 << 12
POINTS = 100  # in one unit of output

# Positions at a time: few enough to stay in the cache, and for BLAS to keep to one thread.
_CHUNK = 24


class Network:
    def __init__(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as weights:
            self._rows = weights["rows"].astype(np.int16)
            self._middle, self._bias, self._top = (weights[name].astype(float) for name in ("middle", "bias", "top"))

    def values(self, rows: Rows) -> Floats:
        size = rows.shape[1]
        middle = np.empty((size, len(self._bias)))
        for start in range(0, size, _CHUNK):
            sums = np.add.reduce(self._rows.take(rows[:, start : start + _CHUNK], axis=0), axis=0, dtype=np.int16)
            np.matmul(np.maximum(sums, 0, out=sums).astype(float), self._middle, out=middle[start : start + _CHUNK])
        middle += self._bias
        # The last column goes straight to the output.
        np.maximum(middle[:, :-1], 0, out=middle[:, :-1])
        values: Floats = np.einsum("ij,j->i", middle, self._top) * (POINTS / (ROW_SCALE * DENSE_SCALE * DENSE_SCALE))
        return values


@cache
def network(name: str) -> Network:
    return Network(FOLDER / f"{name}.npz")
