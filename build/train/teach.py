"""Teaches a small network from examples whose answers are known."""

from collections.abc import Callable
from pathlib import Path

from build.train.native import Learner, library
from build.train.progress import Progress
from game.ai.tables import Layout

WIDTH = 128
RATE, ROW_RATE, PULL = 1e-3, 2e-3, 5e-4


def teach(checkpoint: Path, layout: Layout, rounds: int, steps: int, seed: int, study: Callable) -> Learner:
    """Goes on from the checkpoint. `study(learner, round)` gathers the gradient of each step, and yields its loss."""
    learner = Learner.load(layout, checkpoint) if checkpoint.exists() else Learner(layout, WIDTH, seed)
    progress = Progress(checkpoint.stem, learner.steps // steps, rounds)
    for number in range(learner.steps // steps + 1, rounds + 1):
        total = 0.0
        for loss in study(learner, number):
            total += loss
            share = 1 - learner.steps / (rounds * steps)
            library().update(learner, RATE * share, ROW_RATE * share, PULL * share)
        if number % 10 == 0 or number == rounds:
            learner.save(checkpoint)
            progress.show(number, f"loss {total / steps:.3f}")
    return learner
