"""How a position's features are laid out as rows of a network's first layer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

# A face has two copies, so counts of it in two or three places add up to two at most. These number the cases.
PAIR = np.array([0, 1, 2, 3, 4, 0, 5], np.intp)  # by 3 × first + second
TRIPLE = np.array([0, 1, 2, 3, 4, 0, 5, 0, 0, 6, 7, 0, 8, 0, 0, 0, 0, 0, 9], np.intp)  # by 9, 3 and 1

Rows = NDArray[np.intp]  # [slot, position]


def case(first: ArrayLike, *counts: tuple[ArrayLike, int]) -> NDArray[np.intp]:
    """One number for several counts, each held to its own limit. The last varies fastest."""
    number = np.asarray(first, np.intp)
    for value, most in counts:
        number = number * (most + 1) + np.minimum(value, most)
    return number


class Table(NamedTuple):
    """Each slot picks one of `size` cases, and each case has a row for each of `stages`."""

    slots: int
    size: int
    stages: int = 1


class Layout:
    def __init__(self, tables: Sequence[Table]) -> None:
        self.tables = tables
        slots = [table.slots for table in tables]
        firsts = np.cumsum([0, *(table.size * table.stages for table in tables)])
        self.rows, self.slots = int(firsts[-1]), sum(slots)
        self.firsts = np.repeat(firsts[:-1], slots)[:, None]
        self.stages = np.repeat([table.stages for table in tables], slots)[:, None]

    def stack(self, cases: Sequence[ArrayLike], positions: int) -> Rows:
        """The row of each slot's case at the first stage, from one entry for each table."""
        rows = np.empty((self.slots, positions), np.intp)
        slot = 0
        for table, case in zip(self.tables, cases, strict=True):
            rows[slot : slot + table.slots] = case
            slot += table.slots
        rows *= self.stages
        rows += self.firsts
        return rows
