"""What the race network is told: all that the value network is, and how far each side has to go.

build/train/race.h is a copy in C.
"""

# numpy's stubs lose an array's type in arithmetic.
# mypy: warn-return-any=False

import numpy as np

from game.ai.bitboard.bits import BRISQUES, Ints, count
from game.ai.bitboard.board import BY_TRICK, FINISH, Board
from game.ai.bitboard.race import half_left, to_go
from game.ai.network import value_features
from game.ai.network.feature_set import COARSE, FINE, FLAT, FeatureSet, Rows, case


def _band(values: Ints, *tops: int) -> Ints:
    """How many of the tops each value is over."""
    return np.searchsorted(tops, values)


class Facts(value_features.Facts):
    """Each has a row for the seat and a row for its opponent."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.finish = board.fields[FINISH].astype(np.intp)
        self.by_trick = self.finish == BY_TRICK
        self.to_go = np.array([to_go(self.me), to_go(self.them)])
        needs = np.array([board.to_score(self.me), board.to_score(self.them)])
        self.steps = np.clip((needs - 1) // 10, 0, 30) + _band(needs, 350, 400, 500, 10_000)
        # By the smallest meld that would end the game, finely and coarsely.
        self.grades = _band(needs, 10, 20, 40, 60, 80, 100, 160, 250, 500)
        self.groups = _band(needs, 20, 40, 100, 250)
        self.both = 5 * self.groups[0] + self.groups[1]
        # By what an even share of the points left would leave to go.
        self.slacks = _band(self.to_go - half_left(board), -60, -30, -10, 10, 30, 60, 120)


FEATURES = FeatureSet[Facts]()
for _each in value_features.FEATURES.features:
    FEATURES.add(_each.name, _each.cases, _each.size, _each.stages, _each.slots)


def features(board: Board) -> Rows:
    return FEATURES.rows_for(Facts(board), len(board), board.tricks)


FEATURES.add("own_need", lambda at: 2 * at.steps[0] + at.by_trick, 70, COARSE)
FEATURES.add("their_need", lambda at: 2 * at.steps[1] + at.by_trick, 70, COARSE)
FEATURES.add("both_needs", lambda at: case(at.moment, (at.grades[0], 9), (at.grades[1], 9)), 300, COARSE)
FEATURES.add("own_meld_and_need", lambda at: case(at.moment, (at.own_melds.best, 8), (at.grades[0], 9)), 270, FLAT)
FEATURES.add(
    "their_meld_and_need", lambda at: case(at.moment, (at.their_best_possible, 8), (at.grades[1], 9)), 270, FLAT
)
FEATURES.add("reach_by_the_count", lambda at: case(at.finish, (at.slacks[0], 7), (at.slacks[1], 7)), 192, FINE)


@FEATURES.feature(75, COARSE)
def lead_by_the_count(at: Facts) -> Ints:
    return 3 * (np.clip((at.to_go[1] - at.to_go[0]) // 10, -12, 12) + 12) + _band(at.slacks.min(0), 2, 5)


FEATURES.add("trumps_in_the_race", lambda at: case(at.both, (at.lengths[0], 4)), 125, FLAT)
FEATURES.add(
    "brisques_in_the_race", lambda at: case(at.both, (at.by_trick, 1), (count(at.mine & BRISQUES), 3)), 200, FLAT
)
FEATURES.add("lead_in_the_race", lambda at: case(at.both, (at.by_trick, 1), (at.has_led * (1 + at.dear), 4)), 250, FLAT)
FEATURES.add("own_marriages_in_the_race", lambda at: 5 * at.own_melds.marriages + at.groups[0], 555, FLAT, slots=4)
FEATURES.add("own_sequence_in_the_race", lambda at: 5 * at.own_melds.sequence + at.groups[0], 220, FLAT)
FEATURES.add("own_beziques_in_the_race", lambda at: 5 * at.own_melds.bezique + at.groups[0], 500, FLAT)
FEATURES.add("own_fours_in_the_race", lambda at: 5 * at.own_melds.fours + at.groups[0], 700, FLAT, slots=4)
FEATURES.add("their_marriages_in_the_race", lambda at: 5 * at.their_melds.marriages + at.groups[1], 555, FLAT, slots=4)
FEATURES.add("their_sequence_in_the_race", lambda at: 5 * at.their_melds.sequence + at.groups[1], 220, FLAT)
FEATURES.add("their_beziques_in_the_race", lambda at: 5 * at.their_melds.bezique + at.groups[1], 500, FLAT)
FEATURES.add("their_fours_in_the_race", lambda at: 5 * at.their_melds.fours + at.groups[1], 700, FLAT, slots=4)
