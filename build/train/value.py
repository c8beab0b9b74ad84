"""Trains the value network by self-play. Two copies learn apart and are averaged after each round."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from build.train.native import Recipe, Trainee, library
from build.train.progress import Progress
from game.ai.network.value_features import FEATURES

WIDTH = 256
RECIPE = Recipe(trace=0.45, level=0.04, temperature=9, wander=0.03, sevens=0.25, focus=15, tried=2)
RATE, ROW_RATE, PULL = 3.5e-4, 7e-4, 4e-5  # at first: all three fall in a straight line to nothing
COPIES, STEPS, BATCH = 2, 50, 100
HANDS_A_ROUND = COPIES * STEPS * BATCH
SNAPSHOTS = (2, 5, 10, 25, 50, 100, 200, 300, 400)  # rounds


def train_value(folder: Path, rounds: int, seed: int, cores: int) -> Trainee:
    """Goes on from the folder's checkpoint. The result does not depend on `cores`, or on where it was stopped."""
    checkpoint = folder / "value.npz"
    resumed = checkpoint.exists()
    copies = [Trainee.load(FEATURES, checkpoint) if resumed else Trainee(FEATURES, WIDTH, seed) for _ in range(COPIES)]
    done = copies[0].steps // STEPS
    progress = Progress("value", done, rounds)
    library()
    with ThreadPoolExecutor(cores) as threads:
        for number in range(done + 1, rounds + 1):
            errors = list(threads.map(partial(_round, rounds, seed), range(COPIES), copies))
            means = {name: sum(copy.arrays[name] for copy in copies) / COPIES for name in Trainee.KEPT}
            for copy in copies:
                copy.take(means)
            if number in SNAPSHOTS:
                copies[0].save(folder / f"value-{number}.npz")
            if number % 5 == 0 or number == rounds:
                copies[0].save(checkpoint)
                progress.show(number, f"{number * HANDS_A_ROUND:,} hands, error between moves {errors[0]:.1f}")
    return copies[0]


def _round(rounds: int, seed: int, index: int, trainee: Trainee) -> float:
    squares = 0.0
    for step in range(trainee.steps, trainee.steps + STEPS):
        squares += library().learn(trainee, RECIPE, seed << 40 | index << 32 | step, BATCH)
        share = min(1 - step / (rounds * STEPS), (step + 1) / 50)
        library().update(trainee, RATE * share, ROW_RATE * share, PULL * share)
    return (squares / STEPS) ** 0.5
