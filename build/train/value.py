"""Trains the value network by self-play. Two copies learn apart and are averaged after each round."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from build.train.native import Learner, Recipe, library
from build.train.progress import Progress
from game.ai.features import LAYOUT

WIDTH = 192
RECIPE = Recipe(trace=0.4, level=0.12, temperature=8, wander=0.03, sevens=0.25, tried=2)
RATE, ROW_RATE, PULL = 2.5e-4, 5e-4, 5e-5
# Those three fall gently to this share at the half-way point, and then in a straight line to nothing.
HALF_WAY = 49 / 72
COPIES, STEPS, BATCH = 2, 200, 12
HANDS_A_ROUND = COPIES * STEPS * BATCH
SNAPSHOTS = (1, 2, 5, 10, 25, 50, 100, 150, 200)  # rounds


def train_value(folder: Path, rounds: int, seed: int, cores: int) -> Learner:
    """Goes on from the folder's checkpoint. The result does not depend on `cores`, or on where it was stopped."""
    checkpoint = folder / "value.npz"
    copies = [
        Learner.load(LAYOUT, checkpoint) if checkpoint.exists() else Learner(LAYOUT, WIDTH, seed) for _ in range(COPIES)
    ]
    done = copies[0].steps // STEPS
    progress = Progress("value", done, rounds)
    library()
    with ThreadPoolExecutor(cores) as threads:
        for number in range(done + 1, rounds + 1):
            errors = list(threads.map(partial(_round, rounds, seed), range(COPIES), copies))
            for name in Learner.KEPT:
                mean = sum(copy.arrays[name] for copy in copies) / COPIES
                for copy in copies:
                    copy.arrays[name][:] = mean
            if number in SNAPSHOTS:
                copies[0].save(folder / f"value-{number}.npz")
            if number % 5 == 0 or number == rounds:
                copies[0].save(checkpoint)
                progress.show(number, f"{number * HANDS_A_ROUND:,} hands, error between moves {errors[0]:.1f}")
    return copies[0]


def _round(rounds: int, seed: int, index: int, learner: Learner) -> float:
    squares = 0.0
    for step in range(learner.steps, learner.steps + STEPS):
        squares += library().learn(learner, RECIPE, seed << 40 | index << 32 | step, BATCH)
        share = min(np.interp(step / (rounds * STEPS), (0, 0.5, 1), (1, HALF_WAY, 0)), (step + 1) / 50)
        library().update(learner, RATE * share, ROW_RATE * share, PULL * share)
    return (squares / STEPS) ** 0.5
