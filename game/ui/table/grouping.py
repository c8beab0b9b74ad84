"""The order of the cards in a hand, and the groups that melded cards lie in."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import RANKS, Card, Cards
from game.rules.events import Declared, Public
from game.rules.melds import FOURS, Meld

_SUIT_ROUND = "SHCD"  # black and red by turns
_SIZES = {"m": 2, "b": 2, "s": 5}


class Group(NamedTuple):
    meld: Meld
    cards: Cards

    @property
    def labels(self) -> tuple[str, ...]:
        """From the best to the shortest. What is left of a meld is not called the meld."""
        title, size = self.meld.title, _SIZES.get(self.meld.mark, 4)
        short = "double" if self.meld is Meld.DOUBLE_BEZIQUE else title.split()[-1].lower()
        if len(self.cards) == size:
            return title, short.capitalize()
        return f"from {title.lower()}", f"from {short}", short


def arranged(cards: Sequence[Card], sort: str, trumps: str, order: Sequence[Card] = ()) -> list[Card]:
    """Trumps first and high cards first. In the player's own `order`, new cards go to the right."""

    def by_suit(card: Card) -> tuple[int, int]:
        return (_SUIT_ROUND.index(card.suit) - _SUIT_ROUND.index(trumps)) % 4, RANKS.index(card.rank)

    fresh = sorted(cards, key=(lambda card: by_suit(card)[::-1]) if sort == "rank" else by_suit)
    kept = []
    for card in order if sort == "manual" else ():
        if card in fresh:
            fresh.remove(card)
            kept.append(card)
    return kept + fresh


def groups(table: Cards, history: Sequence[Public], seat: int, trumps: str) -> list[Group]:
    """Oldest first. A card that has been in two melds lies with the later one."""
    left, found = list(table), []
    for event in reversed(history):
        if left and isinstance(event, Declared) and event.seat == seat:
            cards = []
            for card in (card.marked(event.meld.mark) for card in event.cards):
                if card in left:
                    left.remove(card)
                    cards.append(card)
            found.append((event.meld, cards))
    # A position set up for a lesson has marks without a history.
    by_marks: dict[tuple[Meld, str], list[Card]] = {}
    for card in left:
        meld = _meld_marked(card, trumps)
        by_marks.setdefault((meld, card.suit if meld.mark == "m" else ""), []).append(card)
    found += [(meld, cards) for (meld, _), cards in by_marks.items()]
    return [Group(meld, tuple(arranged(cards, "rank", trumps))) for meld, cards in reversed(found) if cards]


def _meld_marked(card: Card, trumps: str) -> Meld:
    marriage = Meld.ROYAL_MARRIAGE if card.suit == trumps else Meld.MARRIAGE
    melds = (Meld.DOUBLE_BEZIQUE, Meld.SEQUENCE, FOURS.get(card.rank), Meld.BEZIQUE)
    return next((meld for meld in melds if meld and meld.mark in card.marks), marriage)
