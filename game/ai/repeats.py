"""What a hand's melds are likely to bring where each can be broken and mended, and so scores again and again.

Once a meld is whole, every further card that fits it is one more declaration: play a card of it, and add the new one.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from game.ai.odds import at_least, power
from game.rules.cards import Card, Cards
from game.rules.declaring import is_broken
from game.rules.melds import BEZIQUES, Meld, MeldTable, recipes
from game.rules.view import View

TRICK_CHANCE = 0.6  # of winning any one later trick, for a player who wants it
LAST_DRAWS = 2  # these come too late to be declared
PATIENCE = 25  # how many draws a player will keep cards for, if they are not for a bezique
HOPE = 0.6  # the share of the declarations still to be drawn that there will be tricks and room for
ROOM = 0.7  # a meld's worth is cut by this for each card that it waits for
BEZIQUE_ROOM = 0.85  # the same for a bezique, to which other melds give way
WAIT_SHARE, WAIT_MOST = 0.3, 30.0  # a declaration that waits clogs the hand: this share of its points, up to so many
BREAK_COST = 1.3  # how much worse the wait is while the meld has still to be broken

_UNTIL_TRUMPS = {Meld.SEQUENCE: Meld.PLAIN_SEQUENCE, Meld.ROYAL_MARRIAGE: Meld.MARRIAGE}


class HandPrice(NamedTuple):
    """What some cards are worth, in points."""

    kept: float
    declaring: float  # what a won trick would add, by the best declaration that is ready


class _MeldPrice(NamedTuple):
    ready: tuple[int, ...]  # its points, if it can be declared now
    repeats: tuple[int, ...]  # its points for each spare card held
    hoped: float  # from the cards still to be drawn


class MeldPrices:
    """Prices the hands that a seat might hold after its move."""

    def __init__(self, view: View, unseen: Counter[Card], trumps: str) -> None:
        self._trumps, self._table = trumps, view.melds_of(view.seat)
        self._recipes = list(recipes(trumps, self._table).items())
        self._unseen, self._pool = unseen, unseen.total()
        self._tricks = view.tricks_to_meld - (not view.declaring)
        self._known: dict[tuple[int, Cards, Cards], _MeldPrice] = {}

    def of(self, cards: Cards, broken: Cards) -> HandPrice:
        by_meld: dict[int, Cards] = {}
        for card in cards:
            for place in _melds_served(card, self._trumps, self._table):
                by_meld[place] = (*by_meld.get(place, ()), card)
        queue: list[tuple[int, bool]] = []  # each declaration in hand: its points, and whether it is ready
        hoped = 0.0
        for place, held in by_meld.items():
            key = place, held, broken
            price = self._known.get(key) or self._known.setdefault(key, self._meld(*key))
            hoped += price.hoped
            if price.ready or price.repeats:
                queue += [(points, True) for points in price.ready] + [(points, False) for points in price.repeats]
        queue.sort(reverse=True)
        waiting = self._waiting(queue)
        first = next((entry for entry in queue if entry[1]), None)
        if first is None:
            return HandPrice(hoped + waiting, 0.0)
        queue.remove(first)
        return HandPrice(hoped + waiting, first[0] + self._waiting(queue) - waiting)

    def _waiting(self, queue: list[tuple[int, bool]]) -> float:
        """The worth of declarations that need nothing but a trick each, the greatest first."""
        worth = 0.0
        for place, (points, ready) in enumerate(queue, 1):
            clog = min(WAIT_SHARE * points, WAIT_MOST) * (1 if ready else BREAK_COST)
            worth += (points - clog) * at_least(place, max(0, self._tricks - (not ready)), TRICK_CHANCE).chance
        return worth

    def _meld(self, place: int, held: Cards, broken: Cards) -> _MeldPrice:
        aim, recipe = self._recipes[place]
        points = (aim.meld if self._trumps else _UNTIL_TRUMPS.get(aim.meld, aim.meld)).points
        mending = is_broken(aim, recipe, broken)
        standing = not mending and any(aim.meld.mark in card.marks for card in held)  # it lies whole on the table
        draws, room = max(0, self._tricks - LAST_DRAWS), BEZIQUE_ROOM
        if aim.meld not in BEZIQUES:
            draws, room = min(draws, PATIENCE), ROOM
        chance, spares, whole = 1.0, 0.0, True
        for need in recipe:
            missing = need.number - sum(map(need.takes, held))
            met, surplus = at_least(missing, sum(self._unseen[face] for face in need.faces), draws / self._pool)
            chance *= met * power(room, missing)
            spares += surplus
            whole &= missing <= 0
        in_hand = len(held) - aim.meld.size + (not standing) if whole else 0
        ready = whole and (not standing or self._fresh(place, held))
        hoped = HOPE * points * (chance * (spares + (not standing)) - in_hand)
        return _MeldPrice((points,) * ready, (points,) * (in_hand - ready), hoped)

    def _fresh(self, place: int, held: Cards) -> bool:
        """Whether the meld can be made without any card that has been in it."""
        aim, recipe = self._recipes[place]
        return all(sum(need.takes(card) for card in held if aim.meld.admits(card)) >= need.number for need in recipe)


@cache
def _melds_served(card: Card, trumps: str, table: MeldTable) -> tuple[int, ...]:
    """The indices in `recipes` of the melds that this card could serve in, if need be by mending."""
    return tuple(
        place
        for place, (aim, recipe) in enumerate(recipes(trumps, table).items())
        if aim.meld.admits(card, mending=True) and any(need.takes(card) for need in recipe)
    )
