"""Callouts: short texts that point at something on the table. The guide, the lessons and the tips all use them."""

from typing import Literal, NamedTuple

from game.language import Phrase, tr
from game.rules.cards import Cards
from game.rules.melds import Meld

Target = Literal[
    "cards",  # the callout's own `cards`
    "hand",
    "trick",
    "offer",
    "stock",
    "turn-up",
    "trumps",
    "fuse",  # the count of tricks left to meld in
    "duties",
    "order",
    "score",
    "their score",
    "their hand",
    "their melds",
    "coins",
    "reach",  # the list of melds within reach
    "hint",
]

# The game's terms, each with its heading. In a lesson, no text uses a term before a callout has introduced it.
TERMS = {
    "lead": Phrase("The lead"),
    "trick": Phrase("A trick"),
    "meld": Phrase("A meld"),
    "stock": Phrase("The stock"),
    "trumps": Phrase("Trumps"),
    "plain": Phrase("Plain suits"),
    "follow suit": Phrase("Following suit"),
    "brisque": Phrase("Brisques"),
}


class CalloutCards(NamedTuple):
    """A meld drawn as cards inside a callout."""

    meld: Meld
    held: Cards
    lacking: Cards = ()


class Callout(NamedTuple):
    """A short text, and the part of the table that it points at."""

    words: Phrase
    at: Target
    cards: Cards = ()  # the player's cards to light up
    shows: str = ""  # the term that it introduces
    exhibits: tuple[CalloutCards, ...] = ()
    new_deal: bool = False

    @property
    def text(self) -> str:
        return self.words()

    @property
    def heading(self) -> str:
        return TERMS[self.shows]() if self.shows else tr("New deal") if self.new_deal else ""
