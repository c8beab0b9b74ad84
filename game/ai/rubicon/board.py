"""Many positions of Rubicon's phase 1 at once, all at the same point of the same trick."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.rubicon import codes
from game.ai.rubicon.codes import AIM_OF_NEED, FIRST_NEED, HAND, NO_CARD, NO_FACE, NO_TRUMPS, NUMBER
from game.rules.tricks import BRISQUE

Numbers = NDArray[np.int32]
Places = NDArray[np.intp]

# A position is one row, laid out as the trainer's Board. Each seat has its cards and then these:
BROKEN, SCORE, TAKEN, LOST = range(HAND, HAND + 4)  # a bit for each meld; points; brisque points; tricks in a row
SIDE = LOST + 1
GONE = slice(2 * SIDE, 2 * SIDE + 32)  # by face
TRUMPS, LED, LEADER, WINNER, TRICKS = range(GONE.stop, GONE.stop + 5)  # TRICKS are those left after this one
NOBODY = -1

_SLOTS = np.arange(HAND)
_EARLIER = _SLOTS[:, None] > _SLOTS
_WORDS = codes.COUNTS.view(np.uint64)  # eight counts are added at a time


class Board:
    """Positions, each with both hands. A seat's features never read the other's concealed cards."""

    def __init__(self, rows: Numbers) -> None:
        self.rows = rows
        self.sides = rows[:, : 2 * SIDE].reshape(-1, 2, SIDE)
        self.each = np.arange(len(rows))

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def tricks(self) -> int:
        return int(self.rows[0, TRICKS])

    @property
    def mover(self) -> Numbers:
        rows = self.rows
        return np.where(rows[:, WINNER] == NOBODY, rows[:, LEADER] ^ (rows[:, LED] != NO_FACE), rows[:, WINNER])

    def pick(self, places: Places) -> "Board":
        return Board(self.rows[places])

    def play(self, slots: Places) -> None:
        """The mover of each position plays the card in this slot."""
        rows, each, seat = self.rows, self.each, self.mover
        card = self.sides[each, seat, slots]
        self.sides[each, seat, slots] = NO_CARD
        side, face = self.sides[each, seat], card >> 7
        borne = np.bitwise_or.reduce(codes.BEARS[side[:, :HAND]], axis=1)
        self.sides[each, seat, BROKEN] = (side[:, BROKEN] | codes.BREAKS[card]) & borne
        rows[each, GONE.start + face] += 1
        if rows[0, LED] == NO_FACE:
            rows[:, LED] = face
            return
        rows[:, WINNER] = winner = seat ^ ~codes.BEATS[rows[:, TRUMPS], rows[:, LED], face]
        self.sides[each, winner, TAKEN] += BRISQUE * (codes.IS_BRISQUE[face] + codes.IS_BRISQUE[rows[:, LED]])
        rows[:, LED] = NO_FACE

    def declare(self, aims: Places, used: NDArray[np.bool_]) -> None:
        """The winner of each position declares this meld, with the cards in the slots used."""
        rows, each, seat = self.rows, self.each, self.rows[:, WINNER]
        side, marks = self.sides[each, seat], used * codes.MARK[aims, None]
        side[:, SCORE] += codes.POINTS[rows[:, TRUMPS], aims]
        side[:, BROKEN] &= ~((side[:, :HAND] & marks).any(axis=1) << aims)
        side[:, :HAND] |= marks
        self.sides[each, seat] = side
        rows[:, TRUMPS] = np.where((rows[:, TRUMPS] == NO_TRUMPS) & (aims < 8), aims & 3, rows[:, TRUMPS])

    def draw(self, cards: Numbers) -> None:
        """`cards` is [position, seat]."""
        rows, hands = self.rows, self.sides[:, :, :HAND]
        hands[:] = np.where(hands == NO_CARD, cards[:, :, None], hands)
        self.sides[:, :, LOST] += 1
        self.sides[self.each, rows[:, WINNER], LOST] = 0
        if not self.tricks:
            hands &= ~127
            self.sides[:, :, BROKEN] = 0
        rows[:, LEADER], rows[:, WINNER] = rows[:, WINNER], NOBODY
        rows[:, TRICKS] -= 1


class Options(NamedTuple):
    """What the movers can do. An answer that wins is listed once with each declaration that could follow it."""

    origin: Places  # the position that each came from
    after: Board


def options(board: Board) -> Options:
    if board.rows[0, WINNER] != NOBODY:
        return with_declarations(board, board.each)
    seat = board.mover
    cards = board.sides[board.each, seat, :HAND]
    origin, slots = np.nonzero(~((cards[:, :, None] == cards[:, None]) & _EARLIER).any(axis=2))
    after = board.pick(origin)
    after.play(slots)
    sources, after = with_declarations(after, np.flatnonzero(after.rows[:, WINNER] == seat[origin]))
    return Options(origin[sources], after)


def with_declarations(board: Board, won: Places) -> Options:
    """Every position as it is, and then those at `won` after each meld: mended if it can be, and made afresh."""
    if not len(won):
        return Options(board.each, board)
    sides = board.sides[won, board.rows[won, WINNER]]
    places, aims = np.nonzero(ready_melds(sides[:, :HAND], sides[:, BROKEN]))
    if not len(places):
        return Options(board.each, board)
    mended, afresh = (_slots_for(sides[places], aims, own_turn) for own_turn in (0, 3))
    differs = (mended != afresh).any(axis=1)
    origin = won[np.concatenate([places, places[differs]])]
    after = board.pick(origin)
    after.declare(np.concatenate([aims, aims[differs]]), np.vstack([mended, afresh[differs]]))
    return Options(np.concatenate([board.each, origin]), Board(np.vstack([board.rows, after.rows])))


def best_of_each(origin: Places, values: NDArray[np.float64]) -> Places:
    """The place of the first of the best options for each position, in the order of the positions."""
    order = np.lexsort((-values, origin))
    best: Places = order[np.diff(origin[order], prepend=-1) > 0]
    return best


def counts_of(cards: Numbers) -> NDArray[np.uint8]:
    """`codes.COUNTS` summed over each hand."""
    sums: NDArray[np.uint64] = _WORDS.take(cards.T, axis=0).sum(axis=0)
    return sums.view(np.uint8)


def on_the_table(cards: Numbers) -> Numbers:
    return np.where(cards & 127, cards, NO_CARD)


def ready_melds(cards: Numbers, broken: Numbers) -> NDArray[np.bool_]:
    """[hand, meld]: whether it could be declared."""
    counts = counts_of(cards)
    able = counts[:, codes.FRESH] + counts[:, codes.MARKED] * (broken[:, None] >> AIM_OF_NEED & 1)
    return np.logical_and.reduceat(able >= NUMBER, FIRST_NEED, axis=1)


def _slots_for(sides: Numbers, aims: Places, own_turn: int) -> NDArray[np.bool_]:
    """Cards on the table are taken in turn 1, concealed ones in turn 2, and those of this meld in `own_turn`."""
    cards, melds = sides[:, :HAND], aims[:, None]
    own = cards & codes.MARK[melds] != 0
    need = codes.NEED_MET[cards, melds] * ~(own & (sides[:, BROKEN, None] >> melds & 1 == 0))
    turn = HAND * np.where(own, own_turn, np.where(cards & 127, 1, 2)) + _SLOTS
    before = ((need[:, :, None] == need[:, None]) & (turn[:, :, None] > turn[:, None])).sum(axis=2)
    used: NDArray[np.bool_] = (need > 0) & (before < NUMBER[need - 1])
    return used
