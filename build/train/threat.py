"""Fits the threat that a seat should expect (game/ai/network/threat.py) to the value network's units."""

import numpy as np

from build.train.native import Trainee
from build.train.positions import decisions
from game.ai.network.threat import threat
from game.ai.network.value_features import features
from game.ai.search.lookahead import options

RIDGE = 100.0


def fit_threat(player: Trainee, seed: int, hands: int = 3000):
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
