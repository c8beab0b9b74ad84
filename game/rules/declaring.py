"""Which melds a player may declare, given the marks on their cards and the melds that they have broken.

A break is kept as the card whose play made it, with the one mark of the meld that it broke.
"""

from functools import lru_cache
from itertools import combinations, product

from game.language import Phrase
from game.rules.cards import WILD, Card, Cards
from game.rules.melds import (
    MARKED_IN,
    TWO_PACK_TABLE,
    Aim,
    Meld,
    MeldTable,
    Recipe,
    aims_made,
    meld_of,
    recipes,
)

_CLASSES = ("sm", "qtdb", "f")  # the marks of each class of meld, highest first
_NOT_YET_BROKEN = Phrase("{card!c} has been in {meld}, and serves again only once that is broken.")
_SAME_KIND = Phrase("{card!c} has been in {meld}, and no card serves in two of the same kind.")
_TOO_LATE = Phrase("{card!c} has been in {meld}: {other_meld} had to come first.")
_LESSER_MELDS = {
    Meld.MARRIAGE: Phrase("the marriage"),
    Meld.ROYAL_MARRIAGE: Phrase("the royal marriage"),
    Meld.BEZIQUE: Phrase("the bezique"),
    Meld.DOUBLE_BEZIQUE: Phrase("the double bezique"),
    Meld.TRIPLE_BEZIQUE: Phrase("the triple bezique"),
}


def meld_fault(
    cards: Cards, trumps: str, table_melds: bool = False, table: MeldTable = TWO_PACK_TABLE, broken: Cards = ()
) -> Phrase | None:
    """The rule that declaring these cards would break."""
    meld = meld_of(cards, trumps, table)
    if meld is None:
        return Phrase("Those cards are not a meld.")
    mending = bool(broken) and bool(_mended(broken, cards, trumps, table))
    for card in cards:
        # Where melds mend, a higher mark is the lasting bar, so that is the one to name.
        for mark in sorted(card.marks, key=lambda mark: table.mending and mark == meld.mark):
            if mark == meld.mark and not mending:
                return (_NOT_YET_BROKEN if table.mending else _SAME_KIND).filled(card=card.named, meld=MARKED_IN[mark])
            if mark in meld.barred[1:]:
                return _TOO_LATE.filled(card=card.named, meld=MARKED_IN[mark], other_meld=_LESSER_MELDS[meld])
    if not (table_melds or table.from_the_table) and all(card.marks for card in cards):
        return Phrase("Every meld must bring at least one new card from the hand.")
    return None


def possible_melds(
    cards: Cards, trumps: str, table_melds: bool = False, table: MeldTable = TWO_PACK_TABLE, broken: Cards = ()
) -> list[Cards]:
    """Every different way to declare from a player's sorted cards, each in sorted order."""
    found: set[Cards] = set()
    for aim, recipe, filling in _filled(cards, trumps, table):
        mending = is_broken(aim, recipe, broken)
        choices = [
            combinations([card for card in able if aim.meld.admits(card, mending)], need.number)
            for need, able in zip(recipe, filling, strict=True)
        ]
        found.update(tuple(sorted(sum(choice, ()))) for choice in product(*choices))
    from_the_table = table_melds or table.from_the_table
    return sorted(choice for choice in found if from_the_table or not all(card.marks for card in choice))


def is_broken(aim: Aim, recipe: Recipe, broken: Cards) -> bool:
    return bool(broken) and any(_belongs(card, aim, recipe) for card in broken)


def breaks_after_play(broken: Cards, played: Card, left: Cards, trumps: str, table: MeldTable) -> Cards:
    """A player's breaks once they have played a card, and hold the cards `left`."""
    if not (table.mending and played.marks):
        return broken
    highest = (next((mark for mark in marks if mark in played.marks), "") for marks in _CLASSES)
    # A meld that still has a wild card can be mended in any suit.
    wild = {mark for card in left if card.finish == WILD for mark in card.marks}
    breaks = {
        *broken,
        *(played._replace(marks=mark, finish=WILD if mark in wild else played.finish) for mark in highest if mark),
    }
    return breaks_left(tuple(breaks), left, trumps, table)


def breaks_left(broken: Cards, left: Cards, trumps: str, table: MeldTable) -> Cards:
    """A break lapses when no card of its meld is `left`."""
    standing = [
        (aim, recipe)
        for aim, recipe in recipes(trumps, table).items()
        if any(_belongs(card, aim, recipe) for card in left)
    ]
    return tuple(sorted(card for card in broken if any(_belongs(card, *meld) for meld in standing)))


def breaks_after_meld(broken: Cards, declared: Cards, trumps: str, table: MeldTable) -> Cards:
    """A player's breaks once they have declared these cards."""
    mended = _mended(broken, declared, trumps, table) if broken else ()
    return tuple(card for card in broken if card not in mended)


def _mended(broken: Cards, declared: Cards, trumps: str, table: MeldTable) -> Cards:
    """The breaks that this declaration would mend. It mends none unless one of its cards bears the meld's mark."""
    aims = [aim for aim in aims_made(declared, trumps, table) if any(aim.meld.mark in card.marks for card in declared)]
    return tuple(card for card in broken if any(_belongs(card, aim, recipes(trumps, table)[aim]) for aim in aims))


def _belongs(card: Card, aim: Aim, recipe: Recipe) -> bool:
    """Whether the card has been in this meld."""
    return aim.meld.mark in card.marks and any(need.takes(card) for need in recipe)


def _filled(cards: Cards, trumps: str, table: MeldTable) -> list[tuple[Aim, Recipe, list[list[Card]]]]:
    """The melds for which there are enough cards, marks apart, each with the cards that can meet each need."""
    able: dict[int, list[Card]] = {}
    for card in cards:
        for need in needs_met(card, trumps, table):
            able.setdefault(need, []).append(card)
    found = []
    for aim, recipe, first in numbered_recipes(trumps, table):
        for place, wanted in enumerate(recipe, first):
            if len(able.get(place, ())) < wanted.number:
                break
        else:
            found.append((aim, recipe, [able[first + place] for place in range(len(recipe))]))
    return found


@lru_cache(maxsize=256)
def numbered_recipes(trumps: str, table: MeldTable) -> tuple[tuple[Aim, Recipe, int], ...]:
    """Numbers the needs of all the recipes in one run, and gives each recipe with the number of its first."""
    numbered, first = [], 0
    for aim, recipe in recipes(trumps, table).items():
        numbered.append((aim, recipe, first))
        first += len(recipe)
    return tuple(numbered)


@lru_cache(maxsize=16384)
def needs_met(card: Card, trumps: str, table: MeldTable) -> tuple[int, ...]:
    """The numbers of the needs that a card can meet, marks apart."""
    needs = (need for recipe in recipes(trumps, table).values() for need in recipe)
    return tuple(place for place, need in enumerate(needs) if need.takes(card))
