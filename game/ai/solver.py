"""Phase 2, exactly: alpha-beta with null windows over both hands.

The points left are a fixed sum, so the search asks only whether the leader can take so many shares of them.
A hand is one integer, with two bits for the copies of each face and trumps in the lowest sixteen.
"""

from functools import lru_cache
from math import gcd

from game.rules.cards import POWER, SUITS, Card, Cards
from game.rules.tricks import BRISQUE, LAST_TRICK, allowed_answers

_SUIT = 0xFFFF
_TEN = POWER["T"]
_SHARE = gcd(BRISQUE, LAST_TRICK)  # in points

# A card as the search sees it: its unit in a hand, its suit's shift, its power, and its shares if it is a brisque.
_Piece = tuple[int, int, int, int]


def solve(mine: Cards, theirs: Cards, trumps: str, led: Card | None) -> dict[Card, int]:
    """The mover's lead in points over the rest of the hand, for each legal card. `led` is not in `theirs`."""
    search = _Search(mine, theirs, trumps, led)
    leads = {}
    shares = search.total // 2
    for card in search.legal:
        while not search.takes(card, shares):
            shares -= 1
        while search.takes(card, shares + 1):
            shares += 1
        leads[card] = _SHARE * (2 * shares - search.total)
    return leads


def best_card(mine: Cards, theirs: Cards, trumps: str, led: Card | None) -> Card:
    """The first of the best cards, at a fraction of the cost of valuing them all."""
    search = _Search(mine, theirs, trumps, led)
    best, shares = search.legal[0], 0
    if len(search.legal) > 1:
        for card in search.legal:
            while search.takes(card, shares + 1):
                best, shares = card, shares + 1
    return best


def best_lead(mine: Cards, theirs: Cards, trumps: str) -> int:
    """The lead in points of the player who leads next."""
    search = _Search(mine, theirs, trumps, None)
    shares = (search.total + 1) // 2
    while not search.leader_takes(shares):
        shares -= 1
    while search.leader_takes(shares + 1):
        shares += 1
    return _SHARE * (2 * shares - search.total)


def gets_there_first(
    mine: Cards, theirs: Cards, trumps: str, led: Card | None, needs: tuple[int, int]
) -> dict[Card, bool]:
    """For each legal card, whether the mover scores the first of these points before the opponent scores the second."""
    search = _Search(mine, theirs, trumps, led)
    own, other = (-(-need // _SHARE) for need in needs)
    # A race is the same game for a smaller sum: one share fewer than would take both there.
    search.total = min(search.total, own + other - 1)
    return {card: search.takes(card, own) for card in search.legal}


class _Search:
    def __init__(self, mine: Cards, theirs: Cards, trumps: str, led: Card | None) -> None:
        self._order = trumps + SUITS.replace(trumps, "")
        self._mine, self._theirs = (sum(self._piece(card)[0] for card in hand) for hand in (mine, theirs))
        self._led = self._piece(led) if led else None
        self._bounds: dict[int, tuple[int, int]] = {}
        self.legal = tuple(dict.fromkeys(allowed_answers(mine, led, trumps) if led else mine))
        brisques = sum(card.is_brisque for card in (*mine, *theirs, led) if card)
        self.total = (LAST_TRICK + BRISQUE * brisques) // _SHARE

    def leader_takes(self, need: int) -> bool:
        return self._takes(self._mine, self._theirs, need, self.total)

    def takes(self, card: Card, need: int) -> bool:
        """Whether the mover takes this many shares after playing the card."""
        piece = self._piece(card)
        if self._led is None:
            return self._lead_takes(self._mine, self._theirs, (piece,), need, self.total)
        unit, shift, power, brisque = piece
        _, led_shift, led_power, led_brisque = self._led
        gain = brisque + led_brisque
        left = self.total - gain
        if power > led_power if shift == led_shift else shift == 0:
            return self._takes(self._mine - unit, self._theirs, need - gain, left)
        return not self._takes(self._theirs, self._mine - unit, left - need + 1, left)

    def _piece(self, card: Card) -> _Piece:
        return _piece(16 * self._order.index(card.suit), POWER[card.rank])

    def _takes(self, leader: int, other: int, need: int, total: int) -> bool:
        if need <= 0:
            return True
        if need > total:
            return False
        if not leader:
            return True  # the last trick's points go to the player who would lead next
        key = leader << 64 | other
        low, high = self._bounds.get(key) or (0, total)
        if need <= low or need > high:
            return need <= low
        taken = self._lead_takes(leader, other, _leads(leader), need, total)
        self._bounds[key] = (need, high) if taken else (low, need - 1)
        return taken

    def _lead_takes(self, leader: int, other: int, leads: tuple[_Piece, ...], need: int, total: int) -> bool:
        takes = self._takes
        for unit, shift, power, brisque in leads:
            if following := other >> shift & _SUIT:
                answers, beaten = _following(following, shift, power)
            elif trumps := other & _SUIT:
                answers, beaten = _following(trumps, 0, -1)
            else:
                answers, beaten = _leads(other)[::-1], False
            rest = leader - unit
            for answer, _, _, answer_brisque in answers:
                gain = brisque + answer_brisque
                left = total - gain
                if beaten:
                    if takes(other - answer, rest, left - need + 1, left):
                        break
                elif not takes(rest, other - answer, need - gain, left):
                    break
            else:
                return True
        return False


def _piece(shift: int, power: int) -> _Piece:
    return 1 << shift + 2 * power, shift, power, BRISQUE // _SHARE * (power >= _TEN)


@lru_cache(maxsize=4096)
def _leads(hand: int) -> tuple[_Piece, ...]:
    """High cards first, which cuts the search soonest."""
    return tuple(piece for piece in _HIGH_FIRST if hand & 3 * piece[0])


@lru_cache(maxsize=16384)
def _following(suit: int, shift: int, power: int) -> tuple[tuple[_Piece, ...], bool]:
    """The cards of one suit that may answer a card of this power, and whether they win."""
    held = [_piece(shift, mine) for mine in range(8) if suit >> 2 * mine & 3]
    higher = [piece for piece in held if piece[2] > power]
    return tuple(higher or held), bool(higher)


_HIGH_FIRST = tuple(_piece(shift, power) for power in reversed(range(8)) for shift in (48, 32, 16, 0))
