"""Trains the two small networks of the search on hands that the value network plays."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from build.train import examples
from build.train.native import Learner, library
from build.train.progress import Progress
from game.ai import belief, ending
from game.ai.tables import Layout

HANDS_A_ROUND = 1000
STEPS = 50  # in a round
RATE, ROW_RATE, PULL = 1e-3, 2e-3, 5e-4


class Course(NamedTuple):
    name: str
    layout: Layout
    width: int
    examples: Callable
    logistic: bool


COURSES = (
    Course("ending", ending.LAYOUT, 128, examples.endings, logistic=False),
    Course("belief", belief.LAYOUT, 64, examples.beliefs, logistic=True),
)


def train_course(course: Course, player: Learner, folder: Path, rounds: int, seed: int) -> Learner:
    """Goes on from the folder's checkpoint. Every example is new, so the error shown is on unseen positions."""
    checkpoint = folder / f"{course.name}.npz"
    layout = course.layout
    learner = Learner.load(layout, checkpoint) if checkpoint.exists() else Learner(layout, course.width, seed)
    progress = Progress(course.name, learner.steps // STEPS, rounds)
    for number in range(learner.steps // STEPS + 1, rounds + 1):
        chance = np.random.default_rng([seed, number])
        hands = examples.watched(player, int(chance.integers(1 << 62)), HANDS_A_ROUND)
        rows, targets = course.examples(hands, chance)
        squares = 0.0
        for batch in np.array_split(chance.permutation(len(targets)), STEPS):
            wanted, share = targets[batch], 1 - learner.steps / (rounds * STEPS)
            given = np.ascontiguousarray(rows[batch], np.uint16)
            squares += library().fit(learner, given, wanted, wanted.size, course.logistic)
            library().update(learner, RATE * share, ROW_RATE * share, PULL * share)
        if number % 10 == 0 or number == rounds:
            learner.save(checkpoint)
            progress.show(number, f"root mean square error {(squares / targets.size) ** 0.5:.3f}")
    return learner
