"""Binomial odds that come out the same on every machine."""

from functools import lru_cache
from math import comb, prod
from typing import NamedTuple


class Odds(NamedTuple):
    """Of getting at least the number wanted."""

    chance: float
    surplus: float  # how many more than that come on average, when enough do


@lru_cache(maxsize=8192)
def at_least(wanted: int, tries: int, rate: float) -> Odds:
    chance = surplus = 0.0
    for hits in range(max(0, wanted), tries + 1):
        exactly = comb(tries, hits) * power(rate, hits) * power(1 - rate, tries - hits)
        chance += exactly
        surplus += exactly * (hits - wanted)
    return Odds(chance, surplus / chance if chance else 0.0)


def power(base: float, times: int) -> float:
    """Replaces `pow`, which need not round alike on every machine as multiplication does."""
    return prod([base] * times, start=1.0)
