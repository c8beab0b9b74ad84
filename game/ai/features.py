"""What the value network is told of the position just after a seat's move. It uses only what that seat knows.

Each feature is a case from a small table, crossed with the stage of the hand. The plain suits share their tables,
so the network treats them alike except where a bezique is concerned.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.ai.bits import (
    ACE,
    BRISQUES,
    EIGHT,
    FACE,
    HIGHER,
    JACK,
    KING,
    NINE,
    QUEEN,
    RANK,
    RUN,
    SEVEN,
    SUIT,
    TEN,
    TRUMPS,
    Bits,
    Ints,
    count,
    count_each,
    face_of,
    twins,
)
from game.ai.board import (
    BEZIQUE,
    DOUBLE,
    FOUR,
    FRESH,
    HELD,
    LEADS,
    MARRIAGE,
    PLAYED,
    SEQUENCE,
    SEVEN_OPEN,
    SHOWN,
    STREAK,
    TURN_UP,
    WON,
    Board,
    on_table,
)
from game.ai.tables import PAIR, TRIPLE, Layout, Rows, Table

# A stage begins at each of these numbers of tricks left.
_COARSE_FROM = (0, 1, 4, 10)
_FINE_FROM = (0, 1, 2, 3, 5, 8, 12, 17)
COARSE, FINE = len(_COARSE_FROM), len(_FINE_FROM)

LAYOUT = Layout(
    [
        Table(1, 72),  # the moment (has led, has lost, has won and declared) and the tricks left
        Table(32, 210, COARSE),  # each face: its role, and its copies held, known to be theirs and unseen
        Table(4, 288, COARSE),  # each suit: aces and tens held and out, and their guards
        Table(4, 140, COARSE),  # each suit: length held and out
        Table(4, 111, FINE),  # own marriages,
        Table(1, 44, FINE),  # sequence,
        Table(1, 100, FINE),  # beziques
        Table(4, 140, FINE),  # and fours: what is held, and what can still be drawn
        Table(4, 111, COARSE),  # the same four for the opponent's known cards
        Table(1, 44, FINE),
        Table(1, 100, COARSE),
        Table(4, 140, COARSE),
        Table(1, 81, FINE),  # the best meld ready to declare, and how many are
        Table(1, 105, COARSE),  # the card just led, or else the opponent's card in this trick
        Table(1, 241, COARSE),  # what could beat the card just led, and what hangs on it
        Table(1, 30, COARSE),  # low cards to spare, and cards on the table
        Table(1, 30, COARSE),  # how long the opponent has gone without a trick, and whether it then declared
        Table(1, 9, COARSE),  # how many of its cards are known
        Table(1, 32, FINE),  # the turn-up, and who might exchange the seven for it
        Table(1, 24, FINE),  # the turn-up, which goes to the loser of trick 24
        Table(1, 112, COARSE),  # trumps held, those that nothing out can beat, and the opponent's known ones
    ]
)

_LOW = ~TRUMPS & (RANK[SEVEN] | RANK[EIGHT] | RANK[NINE])
_IS_TRUMPS = np.array([[1], [0], [0], [0]])
_COUPLES = FACE[KING::8] | FACE[QUEEN::8]
_FOURS = RANK[[JACK, QUEEN, KING, ACE]]
_EACH_FOUR = np.arange(4)[:, None]
# By the faces of the trumps out: the trumps that none of them beats.
_UNBEATEN = np.array([HIGHER[top] | FACE[top] for top in ((out | 1).bit_length() - 1 for out in range(256))])
# Melds in order of points, from 1 for the seven: marriages, sequence, bezique, double bezique, fours, seven.
_GRADES = np.array([3, 2, 2, 2, 7, 3, 8, 3, 4, 5, 6, 1], np.uint8)[:, None]


class _Prospects(NamedTuple):
    marriages: Ints
    sequence: Ints
    bezique: Ints
    fours: Ints
    best: Ints
    ready: Ints


def features(board: Board) -> Rows:
    me, them, size = board.me, board.them, len(board)
    mine, known, unseen = me[HELD], them[SHOWN], board.unseen
    turn_up, seven_open = board.fields[TURN_UP], board.fields[SEVEN_OPEN]
    out, reach = known | unseen, unseen | turn_up * seven_open
    moment = (them[WON] + np.uint64(2) * me[WON]).astype(np.intp)
    led = moment == 0
    role = _roles(board.bezique)

    held, theirs, hidden = (count_each(cards, FACE) for cards in (mine, known, unseen))
    aces, tens = (PAIR[3 * held[power::8] + theirs[power::8] + hidden[power::8]] for power in (ACE, TEN))
    lengths = count_each(mine, SUIT)
    own, other = _prospects(board, me, mine, reach), _prospects(board, them, known, reach)

    face = face_of(np.where(led, me[PLAYED], them[PLAYED]))
    higher = HIGHER[face]
    danger = (2 * (face < 8) + (face & 7 >= TEN)) * 5 + np.minimum(count(unseen & higher), 4)
    danger = (2 * danger + (known & higher != 0)) * 2 + ((face >= 8) & (known & TRUMPS != 0))
    turned = face_of(turn_up)
    seven = np.where(held[SEVEN], 3, 1 + (hidden[SEVEN] > 0)) * (seven_open != 0)
    masters = count(mine & _UNBEATEN[(out | twins(out)).astype(np.uint8)])

    cases = [
        24 * moment + board.tricks,
        10 * role[:, None] + TRIPLE[9 * held + 3 * theirs + hidden],
        ((6 * _IS_TRUMPS + aces) * 6 + tens) * 4 + np.minimum(count_each(mine & ~BRISQUES, SUIT), 3),
        (7 * _IS_TRUMPS + np.minimum(lengths, 6)) * 10 + np.minimum(count_each(out, SUIT), 9),
        *own[:4],
        *other[:4],
        (9 * moment + own.best) * 3 + (own.ready > 1) + (own.ready > 2),
        21 * np.where(led, 0, moment + 2 * (me[LEADS] != 0)) + role[face],
        np.where(led, 3 * danger + (own.best > 0) + (own.best > 4), 240),
        6 * np.minimum(count(mine & _LOW), 4) + np.minimum(count(on_table(me)), 5),
        (5 * moment + np.minimum(me[STREAK].astype(np.intp), 4)) * 2 + (them[FRESH] != 0),
        count(known),
        4 * turned + seven,
        3 * turned + moment,
        (4 * np.minimum(lengths[0], 6) + np.minimum(masters, 3)) * 4 + np.minimum(count(known & TRUMPS), 3),
    ]
    rows = LAYOUT.stack(cases, size)
    rows += _stage(board.tricks)
    return rows


def _prospects(board: Board, side: Bits, held: Bits, reach: Bits) -> _Prospects:
    """How near a side's cards are to each meld. `reach` is the cards that it might still get."""
    concealed = held & ~on_table(side)
    single = held & ~side[MARRIAGE]
    kings, queens = (
        3 * count_each(single, FACE[power::8]) + count_each(reach, FACE[power::8]) for power in (KING, QUEEN)
    )
    couples = (kings >= 3) & (queens >= 3)
    weddings = couples & (concealed & _COUPLES[:, None] != 0)
    marriages = _suit_roles(board.bezique) + np.where(couples & ~weddings, 36, 6 * PAIR[kings] + PAIR[queens])

    run = held & ~side[SEQUENCE]
    missing = RUN & ~(run | twins(run))
    gaps, scarce = count(missing) // 2, count(missing & ~(reach & twins(reach))) // 2
    sequence = 2 * np.where(missing & ~(reach | twins(reach)), 21, gaps * (gaps + 1) // 2 + scarce) + weddings[0]

    pair = FACE[list(board.bezique)]
    unused, once = count_each(held & ~side[BEZIQUE], pair), count_each(held & side[BEZIQUE] & ~side[DOUBLE], pair)
    queen, jack = TRIPLE[9 * unused + 3 * once + count_each(reach, pair)]
    new_in_pair = concealed & (pair[0] | pair[1]) != 0

    have = np.minimum(count_each(held & ~side[FOUR], _FOURS), 4)
    fours = (5 * _EACH_FOUR + have) * 7 + np.minimum(count_each(reach, _FOURS), 6)

    ready = np.empty((len(_GRADES), len(held)), np.uint8)
    ready[:4] = weddings
    ready[4] = (gaps == 0) & (concealed & RUN != 0)
    ready[5] = (unused[0] * unused[1] > 0) & new_in_pair
    ready[6] = (unused[0] + unused[1] + once[0] + once[1] == 4) & new_in_pair
    ready[7:11] = (have == 4) & (concealed & _FOURS[:, None] != 0)
    ready[11] = (held & FACE[SEVEN]) * board.fields[SEVEN_OPEN] != 0
    return _Prospects(marriages, sequence, 10 * queen + jack, fours, (ready * _GRADES).max(0), ready.sum(0, np.intp))


@cache
def _roles(bezique: tuple[int, int]) -> Ints:
    """Each face as a rank of trumps or of a plain suit, with the bezique's cards and its queen's king apart."""
    queen, jack = bezique
    role = np.array([face if face < 8 else 8 + face % 8 for face in range(32)])
    role[queen], role[jack] = 16 + (queen < 8), 18 + (jack < 8)
    if queen >= 8:
        role[queen + 1] = 20
    return role


@cache
def _suit_roles(bezique: tuple[int, int]) -> Ints:
    return np.array([[0], *([37 if suit == bezique[0] // 8 else 74] for suit in (1, 2, 3))])


@cache
def _stage(tricks: int) -> Ints:
    coarse, fine = (sum(first <= tricks for first in firsts) - 1 for firsts in (_COARSE_FROM, _FINE_FROM))
    return np.select([LAYOUT.stages == COARSE, LAYOUT.stages == FINE], [coarse, fine])
