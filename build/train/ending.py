"""Trains the network that stands in for the solver, on solved endings like those that self-play reaches."""

from pathlib import Path

import numpy as np

from build.train.native import Trainee, library
from build.train.teach import teach
from game.ai.bitboard.bits import ONE, PLACES
from game.ai.bitboard.sampling import HELD_ODDS
from game.ai.network.ending_features import FEATURES, features

HANDS, VARIANTS, STEPS = 1000, 40, 50  # in a round


def train_ending(player: Trainee, folder: Path, rounds: int, seed: int) -> Trainee:
    """Every round has new hands. The loss is the mean squared error, in points."""

    def study(trainee: Trainee, number: int):
        rows, leads = _examples(player, np.random.default_rng([seed, number]))
        for given, wanted in zip(np.split(rows, STEPS), np.split(leads, STEPS), strict=True):
            yield library().fit(trainee, given, wanted, len(wanted)) / len(wanted)

    return teach(folder / "ending.npz", FEATURES, rounds, STEPS, seed, study)


def _examples(player: Trainee, chance: np.random.Generator):
    """Each hand's phase 2 many times over, with either player on lead and a few cards changed."""
    hands = np.zeros((2, HANDS), np.uint64)
    library().watch(player, int(chance.integers(1 << 62)), HANDS, *hands)
    first, second = np.repeat(hands, VARIANTS, axis=1)
    for _ in range(3):
        change = _one_of(first, chance, 1.0) | _one_of(~(first | second), chance, HELD_ODDS)
        first = first ^ change * (chance.random(len(first)) < 0.6)
        swapped = chance.random(len(first)) < 0.5
        first, second = np.where(swapped, second, first), np.where(swapped, first, second)
    first, second = (cards.reshape(HANDS, VARIANTS).T.ravel() for cards in (first, second))
    leads = np.zeros(len(first), np.float32)
    library().solve_all(first, second, len(first), leads)
    return np.ascontiguousarray(features(first, second).T, np.uint16), leads


def _one_of(sets, chance: np.random.Generator, odds):
    waits = np.where(sets[:, None] >> PLACES & ONE, chance.exponential(size=(len(sets), 64)) / odds, np.inf)
    return ONE << PLACES[waits.argmin(axis=1)]
