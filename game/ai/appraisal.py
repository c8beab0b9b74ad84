"""What one move is worth."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple


class Appraisal(NamedTuple):
    """A move's value: the chance of winning the game after it, and the lead that it is expected to make."""

    chance: float  # of winning the game: 0 or 1 only where that is certain
    lead: float  # in points, from this move to the end of the hand; in a settled game, what all of that is worth
    parts: tuple[float, ...]  # the lead split into own melds, their melds, the brisques of phase 1, and phase 2


def mean(appraisals: Sequence[Appraisal]) -> Appraisal:
    """The average appraisal. `fsum` does not depend on the order, so moves of equal value stay equal."""
    rows = ((each.chance, each.lead, *each.parts) for each in appraisals)
    chance, lead, *parts = (fsum(column) / len(appraisals) for column in zip(*rows, strict=True))
    return Appraisal(chance, lead, tuple(parts))
