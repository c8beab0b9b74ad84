"""Cards and melds as numbers, and tables of what the rules allow each card. The trainer uses the same tables.

A face is 8 × its suit + its power, and a card is 128 × its face + a bit for each mark. A meld is a place in `AIMS`.
"""

import numpy as np

from game.rules.cards import FACES, POWER, SUITS, Card, Cards
from game.rules.form import RUBICON
from game.rules.melds import BEZIQUES, FOURS, RUBICON_TABLE, Aim, Meld, recipes
from game.rules.tricks import beats

HAND = RUBICON.hand_size
MARKS = "msfbdtq"  # from the lowest bit
NO_FACE, NO_CARD, NO_TRUMPS = 32, 32 * 128, 4

AIMS = (
    *(Aim(meld, suit) for meld in (Meld.ROYAL_MARRIAGE, Meld.SEQUENCE) for suit in SUITS),
    *map(Aim, (*FOURS.values(), *BEZIQUES)),
)
MARRIAGES, SEQUENCES, OF_A_KIND, OF_BEZIQUE = (slice(first, first + 4) for first in range(0, 16, 4))


def face_of(card: Card) -> int:
    return 8 * SUITS.index(card.suit) + POWER[card.rank]


def code_of(card: Card) -> int:
    return 128 * face_of(card) + sum(1 << MARKS.index(mark) for mark in card.marks)


def breaks_of(broken: Cards) -> int:
    """A view's breaks, as a bit for each meld."""
    return int(np.bitwise_or.reduce(BEARS[[NO_CARD, *map(code_of, broken)]]))


CARD_OF_FACE = sorted(FACES, key=face_of)
IS_BRISQUE = np.array([card.is_brisque for card in CARD_OF_FACE], np.int32)

# A need is one line of a meld's recipe, such as two queens of spades. They are numbered meld by meld.
_NEEDS = [(place, need) for place, aim in enumerate(AIMS) for need in recipes("", RUBICON_TABLE)[aim]]
NEEDS = len(_NEEDS)
AIM_OF_NEED = np.array([place for place, _ in _NEEDS])
FIRST_NEED = np.searchsorted(AIM_OF_NEED, np.arange(len(AIMS)))
NUMBER = np.array([need.number for _, need in _NEEDS], np.int16)  # of cards
TAKES = np.array([[card in need.faces for card in CARD_OF_FACE] + [False] for _, need in _NEEDS])  # [need, face]

MARK = np.array([1 << MARKS.index(aim.meld.mark) for aim in AIMS], np.int16)
_HIGHER = np.array([sum(1 << MARKS.index(mark) for mark in aim.meld.barred[1:]) for aim in AIMS])
_PLAIN = {Meld.ROYAL_MARRIAGE: Meld.MARRIAGE, Meld.SEQUENCE: Meld.PLAIN_SEQUENCE}
POINTS = np.array(  # [trumps, meld]
    [
        [(aim.meld if trumps in ("", aim.suit) else _PLAIN.get(aim.meld, aim.meld)).points for aim in AIMS]
        for trumps in (*SUITS, "")
    ],
    np.int16,
)
BEATS = np.array(  # [trumps, led face, answering face]
    [
        [[beats(card, led, trumps) for card in CARD_OF_FACE] for led in CARD_OF_FACE] + [[False] * 32]
        for trumps in (*SUITS, "")
    ]
)

_FACE, _MARKS = np.divmod(np.arange(NO_CARD + 1)[:, None], 128)
_FITS = TAKES.T[_FACE[:, 0]]  # [card, need]
_OWN, _BARRED = (_MARKS & marks[AIM_OF_NEED] != 0 for marks in (MARK, _HIGHER))

# By card: the melds whose mark it bears, and those that playing it breaks.
BEARS = np.bitwise_or.reduce((_FITS & _OWN) << AIM_OF_NEED, axis=1).astype(np.int32)
BREAKS = np.bitwise_or.reduce((_FITS & _OWN & ~_BARRED) << AIM_OF_NEED, axis=1).astype(np.int32)
# [card, meld]: the need that it can meet, counted from 1, if the meld is broken. Otherwise 0.
NEED_MET = np.add.reduceat((_FITS & ~_BARRED) * np.arange(1, NEEDS + 1), FIRST_NEED, axis=1).astype(np.int8)

# By card, ones that add up over a hand: the needs that it meets afresh, those that it meets only to mend, and its face.
FRESH, MARKED, HELD = slice(0, NEEDS), slice(NEEDS, 2 * NEEDS), slice(2 * NEEDS, 2 * NEEDS + 32)
COUNTS = np.hstack([_FITS & ~_BARRED & ~_OWN, _FITS & ~_BARRED & _OWN, np.arange(32) == _FACE]).astype(np.uint8)
