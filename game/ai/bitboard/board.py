"""Many phase 1 positions at once, each from the side of the player who moves or has just moved.

All the positions of a batch are at the same trick. tests/ai/test_board.py holds this copy of the rules to the first.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

import numpy as np

from game.ai.bitboard.bits import (
    BRISQUES,
    FACE,
    HIGHER,
    KING,
    NONE,
    QUEEN,
    SEVEN,
    TRUMPS,
    Bits,
    Flags,
    Ints,
    count,
    face_of,
    lowest,
    singles,
    twins,
)
from game.ai.bitboard.sampling import mixed
from game.ai.bitboard.tells import a_trick_later, told
from game.rules.cards import POWER
from game.rules.melds import FOURS, Meld
from game.rules.moves import SEVEN_POINTS
from game.rules.tricks import BRISQUE

# A side's fields. The first five are the cards barred from each kind of meld.
MARRIAGE, FOUR, BEZIQUE, DOUBLE, SEQUENCE = range(5)
HELD = 5
SHOWN = 6  # on the table, or seen to enter the hand
STREAK = 7  # tricks won in a row before this one
FRESH = 8  # 1 if it declared after the last trick that it won
PLAYED = 9  # its card in this trick
LEADS = 10  # 1 if it leads to this trick
WON = 11  # 1 if it has won this trick
MELDED = 12  # points since the board was set up
TAKEN = 13  # brisque points since then
EARLIER = 14  # its card in the last trick
TELLS = 15
NEED = 16  # points short of the target when the board was set up
BANKED = 17  # brisque points won by then, and not yet scored
SIDE = 18
GONE, TURN_UP, SEVEN_OPEN, FINISH = range(2 * SIDE, 2 * SIDE + 4)
FIELDS = 2 * SIDE + 4

KIND_OF_MARK = {"m": MARRIAGE, "f": FOUR, "b": BEZIQUE, "d": DOUBLE, "s": SEQUENCE}
_OTHER_SIDE = np.array([*range(SIDE, 2 * SIDE), *range(SIDE), *range(GONE, FIELDS)])


@dataclass(slots=True)
class Board:
    fields: Bits  # [field, position]
    tricks: int  # of phase 1, after this one
    bezique: tuple[int, int]  # the faces of the queen and the jack

    def __len__(self) -> int:
        return int(self.fields.shape[1])

    @property
    def me(self) -> Bits:
        return self.fields[:SIDE]

    @property
    def them(self) -> Bits:
        return self.fields[SIDE : 2 * SIDE]

    @property
    def unseen(self) -> Bits:
        seen: Bits = self.me[HELD] | self.them[SHOWN] | self.fields[GONE] | self.fields[TURN_UP]
        return ~seen

    @property
    def lead(self) -> Ints:
        """The points made since the board was set up, less the other side's."""
        own, other = ((side[MELDED] + side[TAKEN]).astype(np.intp) for side in (self.me, self.them))
        lead: Ints = own - other
        return lead

    def pick(self, positions: Ints) -> "Board":
        return Board(self.fields.take(positions, axis=1), self.tricks, self.bezique)

    def view_keys(self) -> Bits:
        """A hash of each position without the other side's concealed cards."""
        keys = np.zeros(len(self), np.uint64)
        for field, words in enumerate(self.fields):
            if field != SIDE + HELD:
                keys = mixed(keys ^ words)
        return keys

    def turned(self, where: Flags | bool = True) -> "Board":
        """From the other side."""
        return Board(np.where(where, self.fields[_OTHER_SIDE], self.fields), self.tricks, self.bezique)

    def plays(self) -> tuple[Ints, Bits]:
        """Each different card that the mover holds, with its position."""
        return singles(self.me[HELD] & ~_duplicates(self.me))

    def play(self, cards: Bits) -> None:
        me, them = self.me, self.them
        from_table = cards & on_table(me) != 0
        _bring_out(me, cards)
        me[HELD] ^= cards
        me[SHOWN] ^= cards
        me[PLAYED] = cards
        self.fields[GONE] |= cards
        led = them[PLAYED]
        if led.any():
            won = cards & (HIGHER[face_of(led)] | np.where(led & TRUMPS, NONE, TRUMPS)) != 0
            points = (BRISQUE * count((cards | led) & BRISQUES)).astype(np.uint64)
            me[WON], them[WON] = won, ~won
            me[TAKEN] += points * me[WON]
            them[TAKEN] += points * them[WON]
        me[TELLS] |= told(cards, from_table, led, me[WON] != 0)

    def declarations(self) -> tuple[Ints, Ints, Bits]:
        """Position, kind (an index for `declare`) and cards, in order of position. Each begins with a pass."""
        me, melds = self.me, _melds(self.bezique)
        winners = np.flatnonzero(me[WON])
        held = me[HELD, winners]
        which, kinds = np.nonzero(held[:, None] & melds.cards == melds.cards)
        where, cards = winners[which], melds.cards[kinds]
        legal = (cards & me[melds.barring[kinds], where] == 0) & (cards & ~on_table(me)[where] != 0)
        legal &= (cards & _duplicates(me)[where]) >> np.uint64(32) & ~cards == 0
        sevens = lowest(me[HELD] & FACE[SEVEN]) * self.fields[SEVEN_OPEN] * me[WON]
        holders = np.flatnonzero(sevens)
        positions = np.concatenate([np.arange(len(self)), where[legal], holders])
        kinds = np.concatenate([np.full(len(self), PASSING), kinds[legal], np.full(len(holders), THE_SEVEN)])
        cards = np.concatenate([np.zeros(len(self), np.uint64), cards[legal], sevens[holders]])
        order = np.argsort(positions, kind="stable")
        return positions[order], kinds[order], cards[order]

    def declare(self, kinds: Ints, cards: Bits) -> None:
        me, melds, fields = self.me, _melds(self.bezique), self.fields
        me[FRESH] = np.where(me[WON], cards != 0, me[FRESH])
        if not cards.any():
            return
        me[MELDED] += melds.points[kinds]
        seven = kinds == THE_SEVEN
        melded = np.where(seven, NONE, cards)
        _bring_out(me, melded)
        me[:HELD] |= melds.bars[:, kinds] * melded
        if seven.any():
            showing = seven & (fields[TURN_UP] & FACE[SEVEN] != 0)
            exchanged = np.where(seven & ~showing, cards | fields[TURN_UP], NONE)
            me[SHOWN] |= np.where(showing, cards, exchanged & ~cards)
            me[HELD] ^= exchanged
            fields[TURN_UP] ^= exchanged
            fields[SEVEN_OPEN, showing] = 0

    def draw(self, winners: Bits, losers: Bits) -> None:
        """Ends a trick that the mover has won in every position."""
        me, them = self.me, self.them
        me[HELD] |= winners
        them[HELD] |= losers
        me[STREAK] += np.uint64(1)
        me[LEADS] = 1
        for side in (me, them):
            side[EARLIER], side[TELLS] = side[PLAYED], a_trick_later(side[TELLS])
        me[WON] = me[PLAYED] = them[PLAYED] = them[STREAK] = them[LEADS] = 0
        self.tricks -= 1


def on_table(side: Bits) -> Bits:
    cards: Bits = side[HELD] & (side[MARRIAGE] | side[FOUR] | side[BEZIQUE])
    return cards


def _duplicates(side: Bits) -> Bits:
    """Second copies that differ in nothing from a first copy in the same hand."""
    firsts = side[: HELD + 1] << np.uint64(32)
    same: Bits = side[HELD] & firsts[HELD] & ~np.bitwise_or.reduce(side[:HELD] ^ firsts[:HELD])
    return same


def _bring_out(side: Bits, cards: Bits) -> None:
    """A card seen to enter a hand is known only until its like comes out."""
    side[SHOWN] &= ~(twins(cards & ~side[SHOWN]) & ~on_table(side))
    side[SHOWN] |= cards


PASSING, THE_SEVEN = -1, -2


@dataclass(frozen=True, slots=True)
class _Melds:
    """Every meld that the pack holds, copy by copy. `points` and `bars` end with the seven and the pass."""

    cards: Bits
    barring: Ints  # the field of the cards barred from it
    points: Bits
    bars: Bits  # [field, meld]: 1 where it bars its cards


@cache
def _melds(bezique: tuple[int, int]) -> _Melds:
    def ways(*faces: int) -> list[int]:
        return [sum(choice) for choice in product(*((1 << face, 1 << face + 32) for face in faces))]

    found = [
        (cards, Meld.MARRIAGE if suit else Meld.ROYAL_MARRIAGE)
        for suit in range(4)
        for cards in ways(8 * suit + KING, 8 * suit + QUEEN)
    ]
    found += [(cards, Meld.BEZIQUE) for cards in ways(*bezique)]
    found += [(int(FACE[bezique[0]] | FACE[bezique[1]]), Meld.DOUBLE_BEZIQUE)]
    found += [(cards, Meld.SEQUENCE) for cards in ways(*(POWER[rank] for rank in "ATKQJ"))]
    for rank, meld in FOURS.items():
        found += [(sum(four), meld) for four in combinations([1 << bit for bit in range(POWER[rank], 64, 8)], 4)]
    bars = np.zeros((HELD, len(found) + 2), np.uint64)
    for index, (_, meld) in enumerate(found):
        bars[barred_by(meld.mark), index] = 1
    return _Melds(
        np.array([cards for cards, _ in found], np.uint64),
        np.array([KIND_OF_MARK[meld.mark] for _, meld in found]),
        np.array([*(meld.points for _, meld in found), SEVEN_POINTS, 0], np.uint64),
        bars,
    )


@cache
def barred_by(marks: str) -> list[int]:
    """The kinds of meld closed to a card with these marks."""
    return sorted({KIND_OF_MARK[meld.mark] for meld in Meld if set(marks) & set(meld.barred)})
