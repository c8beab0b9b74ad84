"""Fits the parts of the lead (game/ai/network/parts.py) to the value network's units, from the last trick back."""

from pathlib import Path

import numpy as np

from build.train.native import STEP, Trainee, library
from build.train.positions import MOST_A_HAND
from game.ai.network.model import ROW_SCALE

HANDS_AT_A_TIME = 2000
LEVEL = 0.05  # the weight of an error common to two moves, against 1 for their difference
RIDGE = 10.0


def fit_parts(player: Trainee, path: Path, seed: int, hands: int) -> None:
    pairs = [
        _pairs(player, seed << 32 | first, min(HANDS_AT_A_TIME, hands)) for first in range(0, hands, HANDS_AT_A_TIME)
    ]
    weights = np.zeros((24, player.width + 1, 4))
    for tricks in range(24):
        steps = np.concatenate([each[each["tricks"][:, 0] == tricks] for each in pairs])
        given, wanted = _units(player, steps["rows"]), steps["parts"]
        if tricks:
            wanted = wanted + _units(player, steps["next"]) @ weights[tricks - 1].astype("f4")
        given, wanted = (np.vstack([each[:, 0] - each[:, 1], LEVEL**0.5 * each[:, 0]]) for each in (given, wanted))
        weights[tricks] = np.linalg.solve(given.T @ given + RIDGE * np.eye(given.shape[1]), given.T @ wanted)
    np.savez_compressed(path, weights=np.rint(weights * ROW_SCALE).astype(np.int32))


def _pairs(player: Trainee, seed: int, hands: int):
    steps = np.zeros(2 * MOST_A_HAND * hands, STEP)
    return steps[: library().compare(player, seed, hands, steps)].reshape(-1, 2).copy()


def _units(player: Trainee, rows):
    """With a one after them."""
    units = np.zeros((*rows.shape[:-1], player.width), np.float32)
    library().units(player, np.ascontiguousarray(rows), units.size // player.width, units)
    return np.concatenate([units, np.ones_like(units[..., :1])], axis=-1)
