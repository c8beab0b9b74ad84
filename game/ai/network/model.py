"""A network: the sum of the rows that its features pick, one hidden layer, and a value in points.

The weights are whole numbers and every sum is exact, so each machine finds the same values to the last bit.
"""

from functools import cache
from pathlib import Path

import numpy as np

from game.ai.bitboard.bits import Floats
from game.ai.network.feature_set import Rows
from game.resources import ASSETS

FOLDER = ASSETS / "network"
ROW_SCALE = 1 << 7
DENSE_SCALE = 1 << 12
POINTS = 100  # in one unit of a two-pack network's output

# Positions at a time: few enough to stay in the cache, and for BLAS to keep to one thread.
_CHUNK = 24


class Network:
    """One trained network, read from its file of weights."""

    def __init__(self, path: Path, points: int = POINTS) -> None:
        self._points = points
        with np.load(path, allow_pickle=False) as weights:
            self._rows = weights["rows"]
            self._middle, self._bias, self._top = (weights[name].astype(float) for name in ("middle", "bias", "top"))
            self._threat = weights["threat"].astype(float) if "threat" in weights else np.zeros(len(self._middle) + 1)

    def values(self, rows: Rows) -> Floats:
        size = rows.shape[1]
        middle = np.empty((size, len(self._bias)))
        for start in range(0, size, _CHUNK):
            np.matmul(self.units(rows[:, start : start + _CHUNK]), self._middle, out=middle[start : start + _CHUNK])
        middle += self._bias
        # The last column goes straight to the output.
        np.maximum(middle[:, :-1], 0, out=middle[:, :-1])
        values: Floats = np.einsum("ij,j->i", middle, self._top) * (
            self._points / (ROW_SCALE * DENSE_SCALE * DENSE_SCALE)
        )
        return values

    def mean_threat(self, rows: Rows) -> float:
        """The part of these positions' values that is the opponent's likely threat (threat.py), on average."""
        size = rows.shape[1]
        units = sum(self.units(rows[:, start : start + _CHUNK]).sum(axis=0) for start in range(0, size, _CHUNK))
        return float((np.sum(units * self._threat[:-1]) / size + self._threat[-1]) / (ROW_SCALE * DENSE_SCALE))

    def units(self, rows: Rows) -> Floats:
        """The first layer's output for each position."""
        sums = np.add.reduce(self._rows.take(rows, axis=0), axis=0, dtype=np.int16)
        units: Floats = np.maximum(sums, 0, out=sums).astype(float)
        return units


@cache
def load_network(name: str, points: int = POINTS) -> Network:
    return Network(FOLDER / f"{name}.npz", points)
