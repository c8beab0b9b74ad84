"""Chooses among a few moves by rounds of trials, after each of which those that are clearly behind drop out."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.ai.bitboard.bits import Floats, Ints


class SearchBudget(NamedTuple):
    """The work to spend on one decision."""

    moves: int  # the most moves to try
    margin: float  # in points: a move that the network puts further than this behind its best is not tried
    worlds: tuple[int, ...]  # how many for each round; a move that is clearly behind drops out between rounds
    tricks: int  # how many to play out after this one; the network then judges the seat's next card
    doubt: float  # in points: how far off the network's gap between two moves is likely to be


DROP_MARGIN = 1.5  # in standard errors: how far behind a move must be to drop out
MIN_GAIN = 0.3  # in points: no more worlds are spent on a move that cannot gain this much


def best_pick(picks: Ints, prior: Floats, plan: SearchBudget, trial: Callable[[Ints, int, int], Floats]) -> int:
    """`prior` has the network's values. `trial` takes picks, worlds and tricks, and gives [pick, world]."""
    gaps, results = prior, np.empty((len(picks), 0))
    for size in plan.worlds:
        if len(picks) == 1:
            break
        results = np.hstack([results, trial(picks, size, plan.tricks)])
        gaps, errors = _gaps_and_errors(results, prior, plan.doubt)
        alive = (gaps + DROP_MARGIN * errors >= MIN_GAIN) | (np.arange(len(gaps)) == gaps.argmax())
        picks, prior, results, gaps = picks[alive], prior[alive], results[alive], gaps[alive]
    return int(picks[gaps.argmax()])


def _gaps_and_errors(results: Floats, prior: Floats, doubt: float) -> tuple[Floats, Floats]:
    """Each move's gap to the best and the error of that gap, from the worlds and the network's opinion together."""
    worlds = results.shape[1]

    def against(move: int) -> tuple[Floats, Floats]:
        differences = results - results[move]
        means = _means(differences)
        variances = _means(np.square(differences - means[:, None])) / worlds
        trust = doubt * doubt / (doubt * doubt + variances)
        return trust * means + (1 - trust) * (prior - prior[move]), np.sqrt(trust * variances)

    gaps, errors = against(int(against(0)[0].argmax()))
    return gaps, errors


def _means(rows: Floats) -> Floats:
    """The mean of each row, by a running sum, which adds in the same order on every machine."""
    means: Floats = rows.cumsum(axis=1)[:, -1] / rows.shape[1]
    return means
