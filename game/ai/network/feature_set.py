"""A network's input is a set of named features, each of which picks rows of the first layer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

# A face has two copies, so its counts in two or three places add up to two at most. These tables number the cases.
# PAIR is indexed by 3 × first + second, and TRIPLE by 9 × first + 3 × second + third.
PAIR = np.array([0, 1, 2, 3, 4, 0, 5], np.intp)
TRIPLE = np.array([0, 1, 2, 3, 4, 0, 5, 0, 0, 6, 7, 0, 8, 0, 0, 0, 0, 0, 9], np.intp)

# A feature may have a row for each stage of the hand. A stage begins at each of these numbers of tricks left.
Stages = tuple[int, ...]
FLAT: Stages = (0,)
COARSE: Stages = (0, 1, 4, 10)
FINE: Stages = (0, 1, 2, 3, 5, 8, 12, 17)

Rows = NDArray[np.intp]  # [slot, position]
Facts = TypeVar("Facts")  # what the features of one set are all worked out from
Cases = Callable[[Facts], NDArray[np.signedinteger]]  # gives [slot, position]


def case(first: ArrayLike, *counts: tuple[ArrayLike, int]) -> NDArray[np.intp]:
    """Packs several counts into one number. Each comes with a limit that caps it, and the last varies fastest."""
    number = np.asarray(first, np.intp)
    for value, most in counts:
        number = number * (most + 1) + np.minimum(value, most)
    return number


@dataclass(frozen=True, slots=True)
class Feature(Generic[Facts]):
    """One named input. Each of its slots picks one of `size` cases, and each case has a row for each stage."""

    name: str
    slots: int
    size: int
    stages: Stages
    cases: Cases[Facts]

    @property
    def rows(self) -> int:
        return self.size * len(self.stages)


class FeatureSet(Generic[Facts]):
    """A network's features. Rows are numbered as features are added, so the trained weights depend on that order."""

    def __init__(self) -> None:
        self.features: list[Feature[Facts]] = []
        self.rows = self.slots = 0
        self._offsets: dict[int, tuple[Rows, Rows]] = {}

    def add(self, name: str, cases: Cases[Facts], size: int, stages: Stages, slots: int = 1) -> None:
        feature = Feature(name, slots, size, stages, cases)
        self.features.append(feature)
        self.rows += feature.rows
        self.slots += slots
        self._offsets.clear()

    def feature(self, size: int, stages: Stages = FLAT, slots: int = 1) -> Callable[[Cases[Facts]], None]:
        """Adds the function that it decorates, under that function's name."""
        return lambda cases: self.add(cases.__name__, cases, size, stages, slots)

    def rows_for(self, facts: Facts, positions: int, tricks: int = 0) -> Rows:
        """The row that each slot picks, with so many tricks left."""
        rows = np.empty((self.slots, positions), np.intp)
        slot = 0
        for feature in self.features:
            rows[slot : slot + feature.slots] = feature.cases(facts)
            slot += feature.slots
        strides, firsts = self.offsets(tricks)
        rows *= strides
        rows += firsts
        return rows

    def offsets(self, tricks: int) -> tuple[Rows, Rows]:
        """For each slot, the rows from one case to the next, and the row of its first case."""
        if tricks not in self._offsets:
            strides, firsts, start = [], [], 0
            for feature in self.features:
                stage = sum(first <= tricks for first in feature.stages) - 1
                strides += [[len(feature.stages)]] * feature.slots
                firsts += [[start + stage]] * feature.slots
                start += feature.rows
            self._offsets[tricks] = np.array(strides, np.intp), np.array(firsts, np.intp)
        return self._offsets[tricks]
