"""Trains the networks that learn by self-play. Two copies learn apart and are averaged each round."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from build.train.native import Recipe, Trainee, library
from build.train.progress import Progress
from game.ai.network import race_features, value_features
from game.ai.network.feature_set import FeatureSet

WIDTH = 256
COPIES, STEPS = 2, 50
SNAPSHOTS = (2, 5, 10, 25, 50, 100, 200, 300, 400)  # rounds


class Course(NamedTuple):
    name: str
    features: FeatureSet
    recipe: Recipe
    rates: tuple[float, float, float]  # dense, rows and pull, at first: all three fall in a straight line to nothing
    library: Callable = library  # gives the form's C
    batch: int = 100  # hands a step
    decisions: int = 72  # the most in a hand

    @property
    def hands_a_round(self) -> int:
        return COPIES * STEPS * self.batch


VALUE = Course(
    "value",
    value_features.FEATURES,
    Recipe(trace=0.45, level=0.04, temperature=9, wander=0.03, sevens=0.25, focus=15, tried=2),
    (3.5e-4, 7e-4, 4e-5),
)
RACE = Course(
    "race",
    race_features.FEATURES,
    Recipe(trace=0.45, level=0.08, temperature=9, wander=0.03, sevens=0.25, focus=15, tried=2),
    (4e-4, 1.2e-3, 2e-5),
)


def self_play(course: Course, new: Callable[[], Trainee], folder: Path, rounds: int, seed: int, cores: int) -> Trainee:
    """Goes on from the folder's checkpoint. The result does not depend on `cores`, or on where it was stopped."""
    checkpoint = folder / f"{course.name}.npz"
    copies = [Trainee.load(course.features, checkpoint) if checkpoint.exists() else new() for _ in range(COPIES)]
    done = copies[0].steps // STEPS
    progress = Progress(course.name, done, rounds)
    course.library()
    with ThreadPoolExecutor(cores) as threads:
        for number in range(done + 1, rounds + 1):
            errors = list(threads.map(partial(_round, course, rounds, seed), range(COPIES), copies))
            means = {name: sum(copy.arrays[name] for copy in copies) / COPIES for name in Trainee.KEPT}
            for copy in copies:
                copy.take(means)
            if number in SNAPSHOTS:
                copies[0].save(folder / f"{course.name}-{number}.npz")
            if number % 5 == 0 or number == rounds:
                copies[0].save(checkpoint)
                progress.show(number, f"{number * course.hands_a_round:,} hands, error between moves {errors[0]:.1f}")
    return copies[0]


def _round(course: Course, rounds: int, seed: int, index: int, trainee: Trainee) -> float:
    squares = 0.0
    for step in range(trainee.steps, trainee.steps + STEPS):
        squares += course.library().learn(trainee, course.recipe, seed << 40 | index << 32 | step, course.batch)
        share = min(1 - step / (rounds * STEPS), (step + 1) / 50)
        course.library().update(trainee, *(rate * share for rate in course.rates))
    return (squares / STEPS) ** 0.5
