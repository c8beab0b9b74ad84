"""What the game is worth to a seat that has just moved, by the Rubicon network."""

import numpy as np

from game.ai.bitboard.bits import Floats
from game.ai.network.feature_set import Rows
from game.ai.network.model import Network, load_network
from game.ai.rubicon import codes, features
from game.ai.rubicon.board import (
    BROKEN,
    GONE,
    LEADER,
    LED,
    LOST,
    NOBODY,
    SCORE,
    TAKEN,
    TRUMPS,
    WINNER,
    Board,
    Numbers,
    counts_of,
    on_the_table,
    ready_melds,
)
from game.ai.rubicon.codes import HAND
from game.ai.rubicon.features import FEATURES, Counts, Facts, SideSight, Sight
from game.rules.settlement import GAME_BONUS

POINTS = 400  # in one unit of the network's output
_MELDS = np.arange(len(codes.AIMS), dtype=np.int32)[:, None]


def network() -> Network:
    return load_network("rubicon", POINTS)


def worths(board: Board, seats: Numbers) -> Floats:
    """The worth of each position to its seat, plus the threat that the seat should expect (network/threat.py).

    The network adds to the lead in the score. The bonus for the game comes in smoothly as that sum passes zero, and
    more sharply as the stock runs out. The network learns all else, the rubicon included.
    """
    ahead = board.sides[board.each, seats] - board.sides[board.each, 1 - seats]
    lead = ahead[:, SCORE] + network().values(rows_of(board, seats))
    margin, spread = lead + ahead[:, TAKEN], 80 + 35 * board.tricks
    found: Floats = lead + GAME_BONUS * margin / np.sqrt(margin * margin + spread * spread)
    return found


def threat(board: Board, seats: Numbers) -> Floats:
    """What the other seat's concealed cards add to its best meld, times its chance of a trick in time."""
    them, points = board.sides[board.each, 1 - seats], codes.POINTS[board.rows[:, TRUMPS]]
    whole, shown = (
        (points * ready_melds(cards, them[:, BROKEN])).max(axis=1)
        for cards in (them[:, :HAND], on_the_table(them[:, :HAND]))
    )
    found: Floats = (1 - 1 / (2 + 1.5 * board.tricks)) * (whole - shown)
    return found


def rows_of(board: Board, seats: Numbers) -> Rows:
    own, other = board.sides[board.each, seats], board.sides[board.each, 1 - seats]
    me, them = _side_sight(own, own[:, :HAND]), _side_sight(other, on_the_table(other[:, :HAND]))
    trumps, led, leader, winner = board.rows[:, [TRUMPS, LED, LEADER, WINNER]].T
    if board.tricks < 0:
        situation = features.TO_LEAD + (leader != seats)
    else:
        situation = np.where(winner == NOBODY, features.LED, features.LOST + (winner == seats))
    unseen = 4 - _small(board.rows[:, GONE].T) - me.counts[codes.HELD] - them.counts[codes.HELD]
    sight = Sight(
        me, them, unseen, _small(codes.BEATS[trumps, led].T), *_small(np.array([led, trumps, situation]))[:, None]
    )
    return FEATURES.rows_for(Facts(sight), len(board), max(board.tricks, 0))


def _side_sight(side: Numbers, cards: Numbers) -> SideSight:
    score, brisques, lost = _small(side[:, [SCORE, TAKEN, LOST]].T // ((10,), (10,), (1,)))[:, None]
    return SideSight(_small(counts_of(cards).T), _small(side[:, BROKEN] >> _MELDS & 1), score, brisques, lost)


def _small(numbers: np.ndarray) -> Counts:
    return np.ascontiguousarray(numbers, np.int16)
