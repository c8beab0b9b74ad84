"""Solves phase 2 exactly, by alpha-beta with null windows over both hands.

Points are counted in "shares" of ten. Their sum is fixed, so the search asks only whether the leader can take so many.
A position is four suit shapes, trumps first, so that positions which play alike are searched once.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from game.ai.suit_shapes import NO_CARDS, RANK_BITS, SUIT_BITS, SuitShape, limit_memory, shape_of
from game.rules.cards import POWER, SUITS, Card, Cards, without
from game.rules.tricks import BRISQUE, LAST_TRICK, allowed_answers, beats

SHARE = BRISQUE  # in points
_ONE_SUIT = (1 << SUIT_BITS) - 1

_Suits = tuple[SuitShape, SuitShape, SuitShape, SuitShape]


class _Bounds(dict[_Suits, tuple[int, int]]):
    """For each position searched, the least and the most that the leader is proved to take."""

    def __init__(self, no_trumps: bool, last_trick: int) -> None:
        # With no cards left, the leader has just won the last trick.
        super().__init__({(NO_CARDS,) * 4: (last_trick, last_trick)})
        self.no_trumps = no_trumps  # then the first suit is as plain as the others


class Prizes(NamedTuple):
    """What an ending is played for."""

    last_trick: int = LAST_TRICK  # in points, a multiple of a share; if negative, so many go to whoever loses it
    brisques: str = "AT"  # the ranks that count a share each


TWO_PACK_PRIZES = Prizes()


class ShapedEnding(NamedTuple):
    """Both hands between tricks, from the side of the player who leads."""

    suits: _Suits
    total: int  # the shares left


class EndgameSolver:
    """Answers questions about endings. It remembers what it proves, so similar endings share most of the work."""

    def __init__(self, trumps: str, prizes: Prizes = TWO_PACK_PRIZES) -> None:
        limit_memory()
        order = trumps + SUITS.replace(trumps, "")
        self._card_bits = {
            Card(rank, suit): 1 << SUIT_BITS * order.index(suit) + RANK_BITS * power
            for suit in SUITS
            for rank, power in POWER.items()
        }
        self._brisques, self._last_trick = prizes.brisques, abs(prizes.last_trick) // SHARE
        # One table for each value of `left_out`.
        self._bounds: dict[int, _Bounds] = defaultdict(lambda: _Bounds(not trumps, max(0, prizes.last_trick) // SHARE))

    def ending(self, leader: Cards, other: Cards) -> ShapedEnding:
        first, second = (sum(map(self._card_bits.__getitem__, hand)) for hand in (leader, other))
        trumps, a, b, c = (
            shape_of(first >> shift & _ONE_SUIT, second >> shift & _ONE_SUIT, self._brisques)
            for shift in range(0, 4 * SUIT_BITS, SUIT_BITS)
        )
        brisques = trumps.brisques + a.brisques + b.brisques + c.brisques
        return ShapedEnding((trumps, a, b, c), self._last_trick + brisques)

    def takes(self, ending: ShapedEnding, need: int, left_out: int = 0) -> bool:
        """Whether the leader takes so many shares, in a game that stops with `left_out` of them still to be won."""
        return _takes(self._bounds[left_out], *ending.suits, need, ending.total - left_out)

    def gets_there_first(self, ending: ShapedEnding, own: int, other: int) -> bool:
        """Whether the leader takes `own` shares before the opponent takes `other`."""
        return self.takes(ending, own, _left_out(ending.total, own, other))


def solve(
    mine: Cards, theirs: Cards, trumps: str, led: Card | None, prizes: Prizes = TWO_PACK_PRIZES
) -> dict[Card, int]:
    """The mover's lead in points over the rest of the hand, for each legal card. `led` is not in `theirs`."""
    turn = _Decision(mine, theirs, trumps, led, prizes)
    leads = {}
    shares = turn.total // 2
    for card in turn.legal:
        while not turn.takes(card, shares):
            shares -= 1
        while turn.takes(card, shares + 1):
            shares += 1
        leads[card] = SHARE * (2 * shares - turn.total)
    return leads


def best_card(
    mine: Cards, theirs: Cards, trumps: str, led: Card | None, prizes: Prizes = TWO_PACK_PRIZES, among: Cards = ()
) -> Card:
    """The first of the best cards, or of the best `among` some, at a fraction of the cost of valuing them all."""
    turn = _Decision(mine, theirs, trumps, led, prizes)
    cards = among or turn.legal
    best, shares = cards[0], 0
    if len(cards) > 1:
        for card in cards:
            while turn.takes(card, shares + 1):
                best, shares = card, shares + 1
    return best


def solve_for_worth(
    mine: Cards, theirs: Cards, trumps: str, led: Card | None, worth: Callable[[int, bool], int]
) -> dict[Card, int]:
    """For each legal card, the greatest `worth(brisques still to take, takes the last trick)` that it makes sure of.

    The worth must never fall as brisques are taken, but the last trick may raise it or lower it. So the outcomes that
    reach a given worth are "so many brisques with the last trick, or so many without", and that is an ending played
    for shares in which the last trick counts for the difference.
    """
    left = sum(card.is_brisque for card in (*mine, *theirs, led) if card)
    rows = [[worth(taken, last) for taken in range(left + 1)] for last in (True, False)]
    steps = sorted({*rows[0], *rows[1]})

    @cache
    def decision(prizes: Prizes) -> _Decision:
        return _Decision(mine, theirs, trumps, led, prizes)

    def reaches(card: Card, step: int) -> bool:
        with_last, without_last = (bisect_left(row, steps[step]) for row in rows)
        if abs(without_last - with_last) > left:  # only the last trick matters
            return decision(Prizes(SHARE if without_last else -SHARE, "")).takes(card, 1)
        return decision(Prizes(SHARE * (without_last - with_last))).takes(card, max(with_last, without_last))

    worths = {}
    step = len(steps) // 2
    for card in _legal(mine, trumps, led):
        while step and not reaches(card, step):
            step -= 1
        while step + 1 < len(steps) and reaches(card, step + 1):
            step += 1
        worths[card] = steps[step]
    return worths


def gets_there_first(
    mine: Cards, theirs: Cards, trumps: str, led: Card | None, needs: tuple[int, int]
) -> dict[Card, bool]:
    """For each legal card, whether the mover scores `needs[0]` points before the opponent scores `needs[1]`."""
    turn = _Decision(mine, theirs, trumps, led, TWO_PACK_PRIZES)
    own, other = map(shares_for, needs)
    return {card: turn.takes(card, own, _left_out(turn.total, own, other)) for card in turn.legal}


def shares_for(points: int) -> int:
    """The fewest shares that make this many points."""
    return -(-points // SHARE)


def _left_out(total: int, own: int, other: int) -> int:
    """The shares that a race can ignore: it is decided within `own + other - 1` of them, as one side must get there."""
    return max(0, total - (own + other - 1))


def _legal(mine: Cards, trumps: str, led: Card | None) -> Cards:
    return tuple(dict.fromkeys(allowed_answers(mine, led, trumps) if led else mine))


class _Decision:
    """The mover's legal cards, each with the ways in which its trick can end."""

    def __init__(self, mine: Cards, theirs: Cards, trumps: str, led: Card | None, prizes: Prizes) -> None:
        self._solver = EndgameSolver(trumps, prizes)
        self._mine, self._theirs, self._trumps, self._led = mine, theirs, trumps, led
        self.legal = _legal(mine, trumps, led)
        brisques = sum(card.rank in prizes.brisques for card in (*mine, *theirs, led) if card)
        self.total = abs(prizes.last_trick) // SHARE + brisques
        self._tricks = {card: list(self._tricks_with(card)) for card in self.legal}

    def takes(self, card: Card, need: int, left_out: int = 0) -> bool:
        """Whether the mover takes this many shares after playing the card."""
        takes = self._solver.takes
        return all(
            takes(after, need - (self.total - after.total), left_out)
            if won
            else not takes(after, after.total - left_out - need + 1, left_out)
            for won, after in self._tricks[card]
        )

    def _tricks_with(self, card: Card) -> Iterator[tuple[bool, ShapedEnding]]:
        """Whether the mover wins the trick, and the ending after it."""
        mine, theirs, trumps = without(self._mine, [card]), self._theirs, self._trumps
        if self._led:
            ends = [(beats(card, self._led, trumps), theirs)]
        else:
            answers = dict.fromkeys(allowed_answers(theirs, card, trumps))
            ends = [(not beats(answer, card, trumps), without(theirs, [answer])) for answer in answers]
        for won, rest in ends:
            yield won, self._solver.ending(mine, rest) if won else self._solver.ending(rest, mine)


def _takes(bounds: _Bounds, trumps: SuitShape, a: SuitShape, b: SuitShape, c: SuitShape, need: int, total: int) -> bool:
    """Whether the leader can take `need` of the `total` shares left. `a`, `b` and `c` are the plain suits."""
    if need <= 0:
        return True
    if need > total:
        return False
    # The plain suits are alike, so they are put in one order.
    if a.order > b.order:
        a, b = b, a
    if b.order > c.order:
        b, c = c, b
        if a.order > b.order:
            a, b = b, a
    key = trumps, a, b, c
    low, high = bounds.get(key) or (0, total)
    if need <= low or need > high:
        return need <= low
    taken = (
        _plain_lead_takes(bounds, trumps, a, b, c, need, total)
        or _plain_lead_takes(bounds, trumps, b, a, c, need, total)
        or _plain_lead_takes(bounds, trumps, c, a, b, need, total)
        or _trump_lead_takes(bounds, trumps, a, b, c, need, total)
    )
    bounds[key] = (need, high) if taken else (low, need - 1)
    return taken


def _plain_lead_takes(
    bounds: _Bounds, trumps: SuitShape, suit: SuitShape, b: SuitShape, c: SuitShape, need: int, total: int
) -> bool:
    for brisque, rest, beaten, answers in suit.leads:
        if beaten:
            for after, brisques in answers:
                left = total - brisques
                if _takes(bounds, trumps.turned, after.turned, b.turned, c.turned, left - need + 1, left):
                    break
            else:
                return True
        elif answers:
            for after, gain in answers:
                if not _takes(bounds, trumps, after, b, c, need - gain, total - gain):
                    break
            else:
                return True
        elif bounds.no_trumps:  # the suits are alike, so the one led may stand first
            if _takes_whatever_is_thrown(bounds, rest, trumps, b, c, need, total, brisque):
                return True
        elif trumps.throws:
            for after, thrown in trumps.throws:
                left = total - brisque - thrown
                if _takes(bounds, after.turned, rest.turned, b.turned, c.turned, left - need + 1, left):
                    break
            else:
                return True
        elif _takes_whatever_is_thrown(bounds, trumps, rest, b, c, need, total, brisque):
            return True
    return False


def _trump_lead_takes(
    bounds: _Bounds, trumps: SuitShape, a: SuitShape, b: SuitShape, c: SuitShape, need: int, total: int
) -> bool:
    for brisque, rest, beaten, answers in trumps.leads:
        if beaten:
            for after, brisques in answers:
                left = total - brisques
                if _takes(bounds, after.turned, a.turned, b.turned, c.turned, left - need + 1, left):
                    break
            else:
                return True
        elif answers:
            for after, gain in answers:
                if not _takes(bounds, after, a, b, c, need - gain, total - gain):
                    break
            else:
                return True
        elif _takes_whatever_is_thrown(bounds, rest, a, b, c, need, total, brisque):
            return True
    return False


def _takes_whatever_is_thrown(
    bounds: _Bounds, trumps: SuitShape, a: SuitShape, b: SuitShape, c: SuitShape, need: int, total: int, brisque: int
) -> bool:
    """Whether the leader takes `need` shares after a lead that the opponent can neither follow nor trump."""
    for suit, second, third in ((a, b, c), (b, a, c), (c, a, b)):
        for after, thrown in suit.throws:
            gain = brisque + thrown
            if not _takes(bounds, trumps, after, second, third, need - gain, total - gain):
                return False
    return True
