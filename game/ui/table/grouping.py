"""The order of the cards in a hand, and the groups that melded cards lie in."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import Phrase, PhraseIn, tr
from game.rules.cards import RANKS, Card, Cards
from game.rules.events import Declared, Public
from game.rules.melds import BEZIQUES, FOURS, Meld

_SUIT_ORDER = "SHCD"  # black and red by turns
# The first label is a short one for a whole meld, and the others are for what is left of one.
_LABELS = {
    Meld.DOUBLE_BEZIQUE: (Phrase("Double"), Phrase("from double bezique"), Phrase("from double"), Phrase("double")),
    Meld.SEQUENCE: (
        PhraseIn("a meld, in short", "Sequence"),
        Phrase("from sequence"),
        PhraseIn("a meld, in short", "sequence"),
    ),
    Meld.FOUR_ACES: (Phrase("Aces"), Phrase("from four aces"), Phrase("from aces"), Phrase("aces")),
    Meld.FOUR_KINGS: (Phrase("Kings"), Phrase("from four kings"), Phrase("from kings"), Phrase("kings")),
    Meld.FOUR_QUEENS: (Phrase("Queens"), Phrase("from four queens"), Phrase("from queens"), Phrase("queens")),
    Meld.FOUR_JACKS: (Phrase("Jacks"), Phrase("from four jacks"), Phrase("from jacks"), Phrase("jacks")),
    Meld.ROYAL_MARRIAGE: (
        Phrase("Marriage"),
        Phrase("from royal marriage"),
        Phrase("from marriage"),
        Phrase("marriage"),
    ),
    Meld.BEZIQUE: (Meld.BEZIQUE.phrase, Phrase("from bezique"), Phrase("bezique")),
    Meld.MARRIAGE: (Phrase("Marriage"), Phrase("from marriage"), Phrase("marriage")),
    Meld.QUADRUPLE_BEZIQUE: (Phrase("Quadruple"), Phrase("from quadruple"), Phrase("quadruple")),
    Meld.TRIPLE_BEZIQUE: (Phrase("Triple"), Phrase("from triple bezique"), Phrase("from triple"), Phrase("triple")),
    Meld.PLAIN_SEQUENCE: (
        PhraseIn("a meld, in short", "Sequence"),
        Phrase("from sequence"),
        PhraseIn("a meld, in short", "sequence"),
    ),
    Meld.FOUR_TENS: (Phrase("Tens"), Phrase("from four tens"), Phrase("from tens"), Phrase("tens")),
}


class Group(NamedTuple):
    meld: Meld
    cards: Cards
    size: int  # how many cards it had when it was declared

    @property
    def labels(self) -> tuple[str, ...]:
        """Its possible labels, from the fullest to the shortest."""
        whole, (short, *remains) = self.meld.title, map(str, _LABELS[self.meld])
        return (f"{whole} {self.meld.points}", whole, short) if len(self.cards) == self.size else tuple(remains)

    @property
    def labels_to_mend(self) -> tuple[str, ...]:
        """Its possible labels while it is broken."""
        return tr("Mend for {n}", n=self.meld.points), tr("To mend"), tr("Mend")


def arranged(cards: Sequence[Card], sort: str, trumps: str, order: Sequence[Card] = ()) -> list[Card]:
    """Sorts cards, trumps and high cards first. A manual sort keeps `order`, and puts new cards at the right."""

    def by_suit(card: Card) -> tuple[int, int]:
        return (_SUIT_ORDER.index(card.suit) - _SUIT_ORDER.index(trumps)) % 4, RANKS.index(card.rank)

    fresh = sorted(cards, key=(lambda card: by_suit(card)[::-1]) if sort == "rank" else by_suit)
    kept = []
    for card in order if sort == "manual" else ():
        if card in fresh:
            fresh.remove(card)
            kept.append(card)
    return kept + fresh


def groups(table: Cards, history: Sequence[Public], seat: int, trumps: str) -> list[Group]:
    """Groups a seat's table cards by meld, oldest first. A card that has been in two lies with the later one."""
    left, found = list(table), []
    for event in reversed(history):
        if left and isinstance(event, Declared) and event.seat == seat:
            cards = []
            for card in (card.marked(event.meld.mark) for card in event.cards):
                if card in left:
                    left.remove(card)
                    cards.append(card)
            found.append((event.meld, cards, len(event.cards)))
    # A position set up for a lesson has marks without a history.
    by_marks: dict[tuple[Meld, str], list[Card]] = {}
    for card in left:
        meld = _meld_marked(card, trumps)
        by_marks.setdefault((meld, card.suit if meld.mark in "ms" else ""), []).append(card)
    found += [(meld, cards, meld.size) for (meld, _), cards in by_marks.items()]
    return [Group(meld, tuple(arranged(cards, "rank", trumps)), size) for meld, cards, size in reversed(found) if cards]


def _meld_marked(card: Card, trumps: str) -> Meld:
    """The greatest meld that the card's marks say it has been in."""
    marriage = Meld.ROYAL_MARRIAGE if card.suit == trumps else Meld.MARRIAGE
    sequence = Meld.SEQUENCE if card.suit == trumps else Meld.PLAIN_SEQUENCE
    melds = (*BEZIQUES[:0:-1], sequence, FOURS.get(card.rank), Meld.BEZIQUE)
    return next((meld for meld in melds if meld and meld.mark in card.marks), marriage)
