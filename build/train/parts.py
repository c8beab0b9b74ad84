"""Fits the parts of the lead (game/ai/network/parts.py) to the value network's units, from the last trick back."""

from pathlib import Path

import numpy as np

from build.train.native import Trainee
from build.train.value import Course
from game.ai.network.model import ROW_SCALE

HANDS_AT_A_TIME = 2000
LEVEL = 0.05  # the weight of an error common to two moves, against 1 for their difference
RIDGE = 10.0


def compared(course: Course, player: Trainee, seed: int, hands: int) -> list[np.ndarray]:
    """Pairs of `Step`s (selfplay.h) from so many hands, in batches."""
    rows = "u2", course.features.slots
    step = np.dtype([("rows", *rows), ("next", *rows), ("parts", "f4", 4), ("threat", "f4"), ("tricks", "i4")], True)
    size, batches = min(HANDS_AT_A_TIME, hands), []
    for first in range(0, hands, HANDS_AT_A_TIME):
        steps = np.zeros(2 * course.decisions * size, step)
        batches.append(steps[: course.library().compare(player, seed << 32 | first, size, steps)].reshape(-1, 2).copy())
    return batches


def fit_parts(course: Course, player: Trainee, pairs: list[np.ndarray], path: Path) -> None:
    weights = np.zeros((pairs[0]["tricks"].max() + 1, player.width + 1, 4))
    for tricks in range(len(weights)):
        steps = np.concatenate([each[each["tricks"][:, 0] == tricks] for each in pairs])
        given, wanted = units(course, player, steps["rows"]), steps["parts"]
        if tricks:
            wanted = wanted + units(course, player, steps["next"]) @ weights[tricks - 1].astype("f4")
        given, wanted = (np.vstack([each[:, 0] - each[:, 1], LEVEL**0.5 * each[:, 0]]) for each in (given, wanted))
        weights[tricks] = np.linalg.solve(given.T @ given + RIDGE * np.eye(given.shape[1]), given.T @ wanted)
    np.savez_compressed(path, weights=np.rint(weights * ROW_SCALE).astype(np.int32))


def units(course: Course, player: Trainee, rows):
    """With a one after them."""
    found = np.zeros((*rows.shape[:-1], player.width), np.float32)
    course.library().units(player, np.ascontiguousarray(rows), found.size // player.width, found)
    return np.concatenate([found, np.ones_like(found[..., :1])], axis=-1)
