"""What the value network is told of the position just after a seat's move. It uses only what that seat knows.

Each feature is a case from a small table, crossed with the stage of the hand. The plain suits share their tables,
so the network treats them alike except where a bezique is concerned.
"""

from functools import cache

import numpy as np

from game.ai.bits import (
    ACE,
    BRISQUES,
    FACE,
    HIGHER,
    IS_TRUMPS,
    LOW,
    RANK,
    RUN,
    SEVEN,
    SHIFTS,
    SUIT,
    TEN,
    TRUMPS,
    Ints,
    count,
    count_each,
    face_of,
    twins,
)
from game.ai.board import (
    FRESH,
    HELD,
    LEADS,
    PLAYED,
    SEQUENCE,
    SEVEN_OPEN,
    SHOWN,
    STREAK,
    TELLS,
    TURN_UP,
    WON,
    Board,
    on_table,
)
from game.ai.prospects import prospects
from game.ai.tables import PAIR, TRIPLE, Layout, Rows, Table, case
from game.ai.tells import LET_GO, PARTED, age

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
        Table(1, 1153, COARSE),  # the card just led, and the tens, aces and lower cards that could take it
        Table(1, 181, COARSE),  # how lately the opponent passed up a trick in that suit
        Table(1, 150, COARSE),  # how lately it let a brisque go, and parted with a good card
        Table(4, 540, COARSE),  # each suit: lengths, brisques held, and cards that nothing out can beat
        Table(4, 648, COARSE),  # each suit: own cards against the opponent's known ones
        Table(1, 252, FINE),  # plain brisques and trumps held, and the trumps that the opponent is likely to have
        Table(1, 243, FINE),  # the best meld that it could possibly have
        Table(1, 243, COARSE),  # the best meld ready, and the trumps and aces free to win a trick for it
    ]
)

# By the faces of a suit that are out: the cards that none of them beats, as if the suit were trumps.
_UNBEATEN = np.array([HIGHER[top] | FACE[top] for top in ((out | 1).bit_length() - 1 for out in range(256))])


def features(board: Board) -> Rows:
    me, them, size = board.me, board.them, len(board)
    mine, known, unseen = me[HELD], them[SHOWN], board.unseen
    turn_up, seven_open = board.fields[TURN_UP], board.fields[SEVEN_OPEN]
    out, reach = known | unseen, unseen | turn_up * seven_open
    moment = (them[WON] + np.uint64(2) * me[WON]).astype(np.intp)
    led = moment == 0
    role = roles(board.bezique)

    held, theirs, hidden = (count_each(cards, FACE) for cards in (mine, known, unseen))
    aces, tens = (PAIR[3 * held[power::8] + theirs[power::8] + hidden[power::8]] for power in (ACE, TEN))
    known_aces, known_tens = (PAIR[3 * held[power::8] + theirs[power::8]] for power in (ACE, TEN))
    lengths, out_lengths, lows, known_lows = (
        count_each(cards, SUIT) for cards in (mine, out, mine & ~BRISQUES, known & ~BRISQUES)
    )
    own, other = prospects(board, me, mine, reach), prospects(board, them, known, reach)

    face = face_of(np.where(led, me[PLAYED], them[PLAYED]))
    higher = HIGHER[face]
    dear = 2 * (face < 8) + (face & 7 >= TEN)
    danger = 5 * dear + np.minimum(count(unseen & higher), 4)
    danger = (2 * danger + (known & higher != 0)) * 2 + ((face >= 8) & (known & TRUMPS != 0))
    lower, over_tens, over_aces = higher & ~BRISQUES, higher & RANK[TEN], higher & RANK[ACE]
    takers = 3 * PAIR[3 * count(known & over_tens) + count(unseen & over_tens)] + count(out & over_aces)
    takers = 4 * takers + np.where(known & lower, 3, np.minimum(count(unseen & lower), 2))
    passed_up = 5 * dear + age(them[TELLS], face >> 3)
    turned = face_of(turn_up)
    seven = np.where(held[SEVEN], 3, 1 + (hidden[SEVEN] > 0)) * (seven_open != 0)
    masters = count(mine >> SHIFTS & _UNBEATEN[((out | twins(out)) >> SHIFTS).astype(np.uint8)])
    ready, known_trumps = own.ready.sum(0), count(known & TRUMPS)
    their_trumps = known_trumps + count(unseen & TRUMPS) * (8 - count(known)) // count(unseen)
    run = mine & ~me[SEQUENCE] & RUN
    spare = lengths[0] - count(run | twins(run)) // 2
    worst = prospects(board, them, out, np.zeros_like(out)).best

    cases = [
        24 * moment + board.tricks,
        10 * role[:, None] + TRIPLE[9 * held + 3 * theirs + hidden],
        case(IS_TRUMPS, (aces, 5), (tens, 5), (lows, 3)),
        case(IS_TRUMPS, (lengths, 6), (out_lengths, 9)),
        *own[:4],
        *other[:4],
        (9 * moment + own.best) * 3 + (ready > 1) + (ready > 2),
        21 * np.where(led, 0, moment + 2 * (me[LEADS] != 0)) + role[face],
        np.where(led, 3 * danger + (own.best > 0) + (own.best > 4), 240),
        case(0, (count(mine & LOW), 4), (count(on_table(me)), 5)),
        (5 * moment + np.minimum(me[STREAK].astype(np.intp), 4)) * 2 + (them[FRESH] != 0),
        count(known),
        4 * turned + seven,
        3 * turned + moment,
        case(0, (lengths[0], 6), (masters[0], 3), (known_trumps, 3)),
        led * (1 + 72 * (8 * (face < 8) + (face & 7)) + takers),
        led * (1 + (3 * passed_up + count(unseen & over_tens)) * 3 + count(unseen & over_aces)),
        (5 * np.where(led, 2 + dear, moment - 1) + age(them[TELLS], LET_GO)) * 5 + age(them[TELLS], PARTED),
        case(IS_TRUMPS, (lengths, 4), (out_lengths, 5), (lengths - lows, 2), (masters, 2)),
        case(IS_TRUMPS, (known_aces, 5), (known_tens, 5), (known_lows, 2), (lows, 2)),
        case(0, (count(mine & BRISQUES & ~TRUMPS), 5), (lengths[0], 6), (their_trumps, 5)),
        case(moment, (worst, 8), (count(unseen & RUN), 2), (count(known & RUN) // 2, 2)),
        case(moment, (own.best, 8), (spare, 2), (count(mine & RANK[ACE] & ~TRUMPS), 2)),
    ]
    rows = LAYOUT.stack(cases, size)
    rows += stages(LAYOUT, board.tricks)
    return rows


@cache
def roles(bezique: tuple[int, int]) -> Ints:
    """Each face as a rank of trumps or of a plain suit, with the bezique's cards and its queen's king apart."""
    queen, jack = bezique
    role = np.array([face if face < 8 else 8 + face % 8 for face in range(32)])
    role[queen], role[jack] = 16 + (queen < 8), 18 + (jack < 8)
    if queen >= 8:
        role[queen + 1] = 20
    return role


@cache
def stages(layout: Layout, tricks: int) -> Ints:
    """For each slot, how far this stage's row lies beyond the first."""
    coarse, fine = (sum(first <= tricks for first in firsts) - 1 for firsts in (_COARSE_FROM, _FINE_FROM))
    return np.select([layout.stages == COARSE, layout.stages == FINE], [coarse, fine])
