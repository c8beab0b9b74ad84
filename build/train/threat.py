"""Fits the threat (game/ai/threat.py) that a seat should expect, as a weighted sum of the value network's units."""

import numpy as np

from build.train.native import Learner
from build.train.positions import decisions
from game.ai.features import features
from game.ai.lookahead import options
from game.ai.threat import threat

RIDGE = 100.0


def fit_threat(player: Learner, seed: int, hands: int = 3000):
    """Points for each unit, and then a constant."""
    rows, size = player.arrays["rows"], player.width + 1
    squares, products = RIDGE * np.eye(size), np.zeros(size)
    for board, declaring in decisions(player, seed, hands, 0):
        after = options(board, declaring).after
        after = after.pick(np.arange(0, len(after), 5))
        units = np.maximum(sum(rows[slot] for slot in features(after)), 0)
        given = np.column_stack([units, np.ones(len(units))])
        squares += given.T @ given
        products += given.T @ threat(after)
    return np.linalg.solve(squares, products)
