"""Teaches a small network from examples whose answers are known."""

from collections.abc import Callable
from pathlib import Path

from build.train.native import Trainee, library
from build.train.progress import Progress
from game.ai.network.feature_set import FeatureSet

WIDTH = 128
RATE, ROW_RATE, PULL = 1e-3, 2e-3, 5e-4


def teach(checkpoint: Path, feature_set: FeatureSet, rounds: int, steps: int, seed: int, study: Callable) -> Trainee:
    """Goes on from the checkpoint. `study(trainee, round)` gathers the gradient of each step, and yields its loss."""
    trainee = Trainee.load(feature_set, checkpoint) if checkpoint.exists() else Trainee(feature_set, WIDTH, seed)
    progress = Progress(checkpoint.stem, trainee.steps // steps, rounds)
    for number in range(trainee.steps // steps + 1, rounds + 1):
        total = 0.0
        for loss in study(trainee, number):
            total += loss
            share = 1 - trainee.steps / (rounds * steps)
            library().update(trainee, RATE * share, ROW_RATE * share, PULL * share)
        if number % 10 == 0 or number == rounds:
            trainee.save(checkpoint)
            progress.show(number, f"loss {total / steps:.3f}")
    return trainee
