"""A few words that point at something on the table: what the guide, the lessons and the tips all speak in."""

from typing import Literal, NamedTuple

from game.rules.cards import Cards
from game.rules.melds import Meld

MOST_WORDS = 18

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
    "reach",  # the list of melds within it
    "hint",
]

# The game's own words, which neither a callout nor the table uses until one has been shown. Each has a heading.
TERMS = {
    "lead": "The lead",
    "trick": "A trick",
    "meld": "A meld",
    "stock": "The stock",
    "trumps": "Trumps",
    "plain": "Plain suits",
    "follow suit": "Following suit",
    "brisque": "Brisques",
}


class Exhibit(NamedTuple):
    """A meld, as cards within a callout."""

    meld: Meld
    held: Cards
    lacking: Cards = ()


class Callout(NamedTuple):
    text: str
    at: Target
    cards: Cards = ()  # the player's, which are lit
    shows: str = ""  # the term that it introduces
    exhibits: tuple[Exhibit, ...] = ()
    new_deal: bool = False

    @property
    def heading(self) -> str:
        return TERMS[self.shows] if self.shows else "New deal" if self.new_deal else ""
