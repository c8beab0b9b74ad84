"""Rounds a trained network to the whole numbers that the game ships."""

from pathlib import Path

import numpy as np

from build.train.native import Trainee
from game.ai.network.model import DENSE_SCALE, ROW_SCALE


def export(trainee: Trainee, path: Path, threat=None) -> None:
    middle, skip, bias, top = trainee.layers()
    weights = {
        "rows": _whole(trainee.arrays["rows"] * ROW_SCALE, np.int8),
        "middle": _whole(np.column_stack([middle, skip]) * DENSE_SCALE, np.int16),
        "bias": _whole(np.append(bias, 0) * ROW_SCALE * DENSE_SCALE, np.int32),
        "top": _whole(np.append(top, 1) * DENSE_SCALE, np.int16),
    }
    if threat is not None:
        weights["threat"] = _whole(np.append(threat[:-1], threat[-1] * ROW_SCALE) * DENSE_SCALE, np.int32)
    # The game may be reading the old file.
    part = path.with_suffix(".part.npz")
    np.savez_compressed(part, **weights)
    part.replace(path)


def _whole(weights, kind):
    assert np.abs(weights).max() <= np.iinfo(kind).max
    return np.rint(weights).astype(kind)
