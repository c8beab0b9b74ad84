"""The leader's lead in many phase 2 positions at once: by the solver, or by a network that stands in for it."""

import numpy as np

from game.ai.bits import (
    ACE,
    BRISQUES,
    FACE,
    HIGHER,
    IS_TRUMPS,
    SHIFTS,
    SUIT,
    TEN,
    Bits,
    Floats,
    Ints,
    cards_of,
    count,
    count_each,
    twins,
)
from game.ai.network import network
from game.ai.solver import best_lead
from game.ai.tables import PAIR, Layout, Rows, Table
from game.rules.cards import Cards

LAYOUT = Layout(
    [
        Table(4, 2 * 36 * 25),  # each suit: who has its aces and tens, and how many lower cards each player has
        Table(4, 2 * 25 * 16),  # each suit: its lengths, and how each player's best lower card ranks
        Table(3, 36 * 49),  # each plain suit's lengths with those of trumps
        Table(3, 36 * 9),  # each plain suit's aces and tens, and who is void in it or down to one card
        Table(8, 8 * 6),  # who has each trump
    ]
)

_ANY_TRUMPS = "S"  # in phase 2 the suits are alike
_TOP = np.array([max(faces.bit_length() - 1, 0) for faces in range(256)])


def solved(leader: Bits, other: Bits) -> Floats:
    endings = [(_cards(first), _cards(second)) for first, second in zip(leader.tolist(), other.tolist(), strict=True)]
    leads = {hands: best_lead(*hands, _ANY_TRUMPS) for hands in set(endings)}
    return np.array([leads[hands] for hands in endings], float)


def estimated(leader: Bits, other: Bits) -> Floats:
    return network("ending").values(features(leader, other))


def _cards(bits: int) -> Cards:
    return cards_of(bits, _ANY_TRUMPS)


def features(leader: Bits, other: Bits) -> Rows:
    copies = PAIR[3 * count_each(leader, FACE) + count_each(other, FACE)]
    honours = 6 * copies[ACE::8] + copies[TEN::8]
    lows = leader & ~BRISQUES, other & ~BRISQUES
    ranks = 4 * _above(*lows) + _above(*lows[::-1])

    def lengths(hands: tuple[Bits, Bits], most: int) -> Ints:
        first, second = (np.minimum(count_each(hand, SUIT), most).astype(np.intp) for hand in hands)
        return (most + 1) * first + second

    both = leader, other
    cases = [
        (36 * IS_TRUMPS + honours) * 25 + lengths(lows, 4),
        (25 * IS_TRUMPS + lengths(both, 4)) * 16 + ranks,
        49 * lengths(both, 5)[1:] + lengths(both, 6)[0],
        9 * honours[1:] + lengths(both, 2)[1:],
        6 * np.arange(8)[:, None] + copies[:8],
    ]
    return LAYOUT.stack(cases, len(leader))


def _above(cards: Bits, others: Bits) -> Ints:
    """For each suit, how many of the cards beat the best of the others, up to three."""
    best = _TOP[((others | twins(others)) >> SHIFTS).astype(np.uint8)] + SHIFTS.astype(np.intp)
    return np.minimum(count(cards & HIGHER[best]), 3)
