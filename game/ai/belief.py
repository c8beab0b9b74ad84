"""Which hands the opponent is likely to hold, given how it has played.

Hands are drawn with fixed odds for each card, and then weighed by a network that learned to tell the real hand from
such draws. It knows, say, that a player who has just won a trick and declared nothing holds no meld.
"""

import numpy as np

from game.ai.bits import (
    ACE,
    BRISQUES,
    FACE,
    IS_TRUMPS,
    LOW,
    RANK,
    SUIT,
    TEN,
    TRUMPS,
    Bits,
    Floats,
    count,
    count_each,
    face_of,
    twins,
)
from game.ai.board import EARLIER, FRESH, HELD, LEADS, PLAYED, SEVEN_OPEN, SHOWN, STREAK, TELLS, TURN_UP, WON, Board
from game.ai.features import COARSE, roles, stages
from game.ai.network import network
from game.ai.prospects import prospects
from game.ai.sampling import HELD_ODDS, Chance
from game.ai.tables import TRIPLE, Layout, Rows, Table, case
from game.ai.tells import LET_GO, PARTED, age

LAYOUT = Layout(
    [
        Table(1, 72),  # whether we are to lead, answer or declare, and the tricks left
        Table(32, 210, COARSE),  # each face: its role, and its copies concealed, shown and in the stock
        Table(4, 111, COARSE),  # its marriages,
        Table(1, 44, COARSE),  # sequence,
        Table(1, 100, COARSE),  # beziques
        Table(4, 140, COARSE),  # and fours
        Table(1, 9 * 6 * 2, COARSE),  # its best meld ready, how long since it won a trick, and whether it then declared
        Table(4, 2 * 3 * 3 * 5, COARSE),  # each suit: its tens and aces, and how lately it passed up a trick there
        Table(1, 5 * 5, COARSE),  # its trumps, and how lately it let a brisque go
        Table(1, 4 * 5, COARSE),  # its low cards, and how lately it parted with a good one
        *[
            Table(1, 43 * 9, COARSE),  # its card in this trick, and then in the last, with its best meld ready,
            Table(1, 43 * 4 * 4, COARSE),  # its low cards and trumps,
            Table(1, 43 * 3 * 4, COARSE),  # and what it kept of the same suit
        ]
        * 2,
    ]
)
NATS = 25.0  # of the network's output, in one unit of log odds
CANDIDATES = 1536


class Belief:
    """For a board of one position, from the side of the player who is to move."""

    def __init__(self, board: Board, chance: Chance) -> None:
        unseen = int(board.unseen[0])
        concealed = unseen.bit_count() - (2 * board.tricks + 1)
        drawn = chance.subsets(unseen, concealed, CANDIDATES, HELD_ODDS)
        # One of two unseen copies is always the first, so that hands which are alike are equal.
        firsts = drawn >> np.uint64(32) & board.unseen & ~drawn
        self._hands, times = np.unique(board.them[SHOWN] | drawn ^ (firsts | twins(firsts)), return_counts=True)
        worlds = board.pick(np.zeros(len(self._hands), np.intp))
        worlds.them[HELD] = self._hands
        odds = network("belief").values(features(worlds)) / NATS
        self._upto, self._chance = (times * _exp(odds - odds.max())).cumsum(), chance

    def hands(self, size: int) -> Bits:
        """Spread evenly over the likelihood, which wastes fewer worlds than independent draws."""
        marks = (np.arange(size) + self._chance.uniform(1)) * (self._upto[-1] / size)
        hands: Bits = self._hands[self._upto[:-1].searchsorted(marks)]
        return hands


def features(worlds: Board) -> Rows:
    """Of the hand supposed for the opponent in each world."""
    me, them, fields = worlds.me, worlds.them, worlds.fields
    held, unseen, role = them[HELD], worlds.unseen, roles(worlds.bezique)
    concealed, shown, stock = (count_each(cards, FACE) for cards in (held & unseen, them[SHOWN], unseen & ~held))
    melds = prospects(worlds, them, held, unseen & ~held | me[HELD] & ~me[SHOWN] | fields[TURN_UP] * fields[SEVEN_OPEN])
    trumps, lows = count(held & TRUMPS), count(held & LOW)
    tens, aces = (count_each(held & RANK[power], SUIT) for power in (TEN, ACE))
    cases = [
        case(np.where(me[WON], 2, them[PLAYED] != 0), (worlds.tricks, 23)),
        10 * role[:, None] + TRIPLE[9 * concealed + 3 * shown + stock],
        *melds[:4],
        case(melds.best, (me[STREAK].astype(np.intp), 5), (them[FRESH] != 0, 1)),
        case(IS_TRUMPS, (tens, 2), (aces, 2), (age(them[TELLS], np.arange(4)[:, None]), 4)),
        case(0, (trumps, 4), (age(them[TELLS], LET_GO), 4)),
        case(0, (lows, 3), (age(them[TELLS], PARTED), 4)),
    ]
    # The board does not keep who led to the last trick, only who won it.
    for card in (them[PLAYED], them[EARLIER]):
        face = face_of(card)
        played, kept = (card != 0) * (1 + 2 * role[face] + (them[LEADS] != 0)), held & SUIT[face >> 3]
        cases += [
            case(played, (melds.best, 8)),
            case(played, (lows, 3), (trumps, 3)),
            case(played, (count(kept & BRISQUES), 2), (count(kept & ~BRISQUES), 3)),
        ]
    return LAYOUT.stack(cases, len(worlds)) + stages(LAYOUT, worlds.tricks)


def _exp(powers: Floats) -> Floats:
    """Near enough for powers up to zero, in arithmetic that rounds alike everywhere."""
    result = np.maximum(1 + powers / 256, 0)
    for _ in range(8):
        result *= result
    return result
