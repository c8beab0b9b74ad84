"""What the value network is told of the position just after a seat's move. It uses only what that seat knows.

A feature with a slot for each suit gives the plain suits the same rows, so the network treats them alike except where
a bezique is concerned. build/train/features.h is a copy in C.
"""

# numpy's stubs lose an array's type in arithmetic.
# mypy: warn-return-any=False

import numpy as np

from game.ai.bitboard.bits import (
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
from game.ai.bitboard.board import (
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
from game.ai.bitboard.tells import LET_GO, PARTED, age
from game.ai.network.feature_set import COARSE, FINE, PAIR, TRIPLE, FeatureSet, Rows, case
from game.ai.network.meld_cases import meld_cases
from game.ai.network.roles import roles

# By the faces of a suit that are out: the cards that none of them beats, as if the suit were trumps.
_UNBEATEN = np.array([HIGHER[top] | FACE[top] for top in ((out | 1).bit_length() - 1 for out in range(256))])


class Facts:
    """What several features need, worked out once. `known` cards are the opponent's; those `out` may be."""

    def __init__(self, board: Board) -> None:
        self.board, self.me, self.them = board, board.me, board.them
        self.mine, self.known, self.unseen = mine, known, unseen = self.me[HELD], self.them[SHOWN], board.unseen
        self.out = known | unseen
        self.roles = roles(board.bezique)
        self.moment = (self.them[WON] + np.uint64(2) * self.me[WON]).astype(np.intp)  # has led, has lost, has won
        self.has_led = self.moment == 0
        self.turn_up = face_of(board.fields[TURN_UP])

        # By face, and then by suit.
        self.held, self.theirs, self.hidden = (count_each(cards, FACE) for cards in (mine, known, unseen))
        self.lengths, self.out_lengths, self.lows = (
            count_each(cards, SUIT) for cards in (mine, self.out, mine & ~BRISQUES)
        )
        self.masters = count(mine >> SHIFTS & _UNBEATEN[((self.out | twins(self.out)) >> SHIFTS).astype(np.uint8)])
        self.known_trumps = count(known & TRUMPS)

        to_come = unseen | board.fields[TURN_UP] * board.fields[SEVEN_OPEN]
        self.own_melds = meld_cases(board, self.me, mine, to_come)
        self.their_melds = meld_cases(board, self.them, known, to_come)
        self.their_best_possible = meld_cases(board, self.them, self.out, np.zeros_like(self.out)).best

        # The card just led, or else the opponent's card in this trick.
        self.face = face_of(np.where(self.has_led, self.me[PLAYED], self.them[PLAYED]))
        self.dear = 2 * (self.face < 8) + (self.face & 7 >= TEN)
        self.higher = HIGHER[self.face]
        self.higher_aces = self.higher & RANK[ACE]
        self.higher_tens = self.higher & RANK[TEN]
        self.unseen_higher_tens = count(unseen & self.higher_tens)


FEATURES = FeatureSet[Facts]()


def features(board: Board) -> Rows:
    return FEATURES.rows_for(Facts(board), len(board), board.tricks)


@FEATURES.feature(72)
def moment_and_tricks_left(at: Facts) -> Ints:
    return 24 * at.moment + at.board.tricks


@FEATURES.feature(210, COARSE, slots=32)
def copies_of_each_face(at: Facts) -> Ints:
    """Its role, and its copies held, known to be theirs and unseen."""
    return 10 * at.roles[:, None] + TRIPLE[9 * at.held + 3 * at.theirs + at.hidden]


@FEATURES.feature(288, COARSE, slots=4)
def brisques_and_their_guards(at: Facts) -> Ints:
    aces, tens = (PAIR[3 * at.held[power::8] + at.theirs[power::8] + at.hidden[power::8]] for power in (ACE, TEN))
    return case(IS_TRUMPS, (aces, 5), (tens, 5), (at.lows, 3))


@FEATURES.feature(140, COARSE, slots=4)
def suit_lengths(at: Facts) -> Ints:
    return case(IS_TRUMPS, (at.lengths, 6), (at.out_lengths, 9))


FEATURES.add("own_marriages", lambda at: at.own_melds.marriages, 111, FINE, slots=4)
FEATURES.add("own_sequence", lambda at: at.own_melds.sequence, 44, FINE)
FEATURES.add("own_beziques", lambda at: at.own_melds.bezique, 100, FINE)
FEATURES.add("own_fours", lambda at: at.own_melds.fours, 140, FINE, slots=4)
FEATURES.add("their_marriages", lambda at: at.their_melds.marriages, 111, COARSE, slots=4)
FEATURES.add("their_sequence", lambda at: at.their_melds.sequence, 44, FINE)
FEATURES.add("their_beziques", lambda at: at.their_melds.bezique, 100, COARSE)
FEATURES.add("their_fours", lambda at: at.their_melds.fours, 140, COARSE, slots=4)


@FEATURES.feature(81, FINE)
def melds_ready(at: Facts) -> Ints:
    """The best of them, and how many there are."""
    ready = at.own_melds.ready.sum(0)
    return (9 * at.moment + at.own_melds.best) * 3 + (ready > 1) + (ready > 2)


@FEATURES.feature(105, COARSE)
def card_in_this_trick(at: Facts) -> Ints:
    return 21 * np.where(at.has_led, 0, at.moment + 2 * (at.me[LEADS] != 0)) + at.roles[at.face]


@FEATURES.feature(241, COARSE)
def danger_to_the_lead(at: Facts) -> Ints:
    """What could beat the card just led, and the meld that hangs on it."""
    danger = 5 * at.dear + np.minimum(count(at.unseen & at.higher), 4)
    danger = (2 * danger + (at.known & at.higher != 0)) * 2 + ((at.face >= 8) & (at.known & TRUMPS != 0))
    return np.where(at.has_led, 3 * danger + (at.own_melds.best > 0) + (at.own_melds.best > 4), 240)


@FEATURES.feature(30, COARSE)
def low_cards_and_table_cards(at: Facts) -> Ints:
    return case(0, (count(at.mine & LOW), 4), (count(on_table(at.me)), 5))


@FEATURES.feature(30, COARSE)
def their_wait_for_a_trick(at: Facts) -> Ints:
    """How long the opponent has gone without one, and whether it then declared."""
    return (5 * at.moment + np.minimum(at.me[STREAK].astype(np.intp), 4)) * 2 + (at.them[FRESH] != 0)


@FEATURES.feature(9, COARSE)
def their_known_cards(at: Facts) -> Ints:
    return count(at.known)


@FEATURES.feature(32, FINE)
def turn_up_for_the_seven(at: Facts) -> Ints:
    """The turn-up, and who might exchange the seven for it."""
    seven = np.where(at.held[SEVEN], 3, 1 + (at.hidden[SEVEN] > 0)) * (at.board.fields[SEVEN_OPEN] != 0)
    return 4 * at.turn_up + seven


@FEATURES.feature(24, FINE)
def turn_up_for_the_last_loser(at: Facts) -> Ints:
    return 3 * at.turn_up + at.moment


@FEATURES.feature(112, COARSE)
def trumps(at: Facts) -> Ints:
    """Those held, those that nothing out can beat, and the opponent's known ones."""
    return case(0, (at.lengths[0], 6), (at.masters[0], 3), (at.known_trumps, 3))


@FEATURES.feature(1153, COARSE)
def takers_of_the_lead(at: Facts) -> Ints:
    """The card just led, and the tens, aces and lower cards that could take it."""
    lower = at.higher & ~BRISQUES
    takers = 3 * PAIR[3 * count(at.known & at.higher_tens) + at.unseen_higher_tens] + count(at.out & at.higher_aces)
    takers = 4 * takers + np.where(at.known & lower, 3, np.minimum(count(at.unseen & lower), 2))
    return at.has_led * (1 + 72 * (8 * (at.face < 8) + (at.face & 7)) + takers)


@FEATURES.feature(181, COARSE)
def tricks_passed_up(at: Facts) -> Ints:
    """How lately the opponent passed up a trick in the suit just led."""
    passed_up = 5 * at.dear + age(at.them[TELLS], at.face >> 3)
    return at.has_led * (1 + (3 * passed_up + at.unseen_higher_tens) * 3 + count(at.unseen & at.higher_aces))


@FEATURES.feature(150, COARSE)
def good_cards_let_go(at: Facts) -> Ints:
    """How lately the opponent let a brisque go, and parted with a good card."""
    tells = at.them[TELLS]
    return (5 * np.where(at.has_led, 2 + at.dear, at.moment - 1) + age(tells, LET_GO)) * 5 + age(tells, PARTED)


@FEATURES.feature(540, COARSE, slots=4)
def suit_strength(at: Facts) -> Ints:
    """Lengths, brisques held, and cards that nothing out can beat."""
    return case(IS_TRUMPS, (at.lengths, 4), (at.out_lengths, 5), (at.lengths - at.lows, 2), (at.masters, 2))


@FEATURES.feature(648, COARSE, slots=4)
def suit_against_their_known_cards(at: Facts) -> Ints:
    aces, tens = (PAIR[3 * at.held[power::8] + at.theirs[power::8]] for power in (ACE, TEN))
    return case(IS_TRUMPS, (aces, 5), (tens, 5), (count_each(at.known & ~BRISQUES, SUIT), 2), (at.lows, 2))


@FEATURES.feature(252, FINE)
def brisques_open_to_trumps(at: Facts) -> Ints:
    """Plain brisques and trumps held, and the trumps that the opponent is likely to have."""
    likely = at.known_trumps + count(at.unseen & TRUMPS) * (8 - count(at.known)) // count(at.unseen)
    return case(0, (count(at.mine & BRISQUES & ~TRUMPS), 5), (at.lengths[0], 6), (likely, 5))


@FEATURES.feature(243, FINE)
def their_best_possible_meld(at: Facts) -> Ints:
    return case(at.moment, (at.their_best_possible, 8), (count(at.unseen & RUN), 2), (count(at.known & RUN) // 2, 2))


@FEATURES.feature(243, COARSE)
def winners_for_the_meld_ready(at: Facts) -> Ints:
    """The best meld ready, and the trumps and aces free to win a trick for it."""
    run = at.mine & ~at.me[SEQUENCE] & RUN
    spare = at.lengths[0] - count(run | twins(run)) // 2
    return case(at.moment, (at.own_melds.best, 8), (spare, 2), (count(at.mine & RANK[ACE] & ~TRUMPS), 2))
