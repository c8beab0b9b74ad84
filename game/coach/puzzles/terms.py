"""What every kind of puzzle shares."""

from typing import Generic, Literal, NamedTuple, TypeVar

from game.language import Phrase
from game.rules.cards import Cards
from game.rules.events import Event
from game.rules.melds import Meld

# choice: one move of phase 1. open: an ending with both hands face up. counted: an ending with theirs face down.
Kind = Literal["choice", "open", "counted"]
DIFFICULTIES = ("easy", "medium", "hard")
P = TypeVar("P", covariant=True)


class HarmedMeld(NamedTuple):
    """A meld that a wrong move harms or lets in."""

    meld: Meld
    held: Cards
    missing: Cards


class Refutation(NamedTuple):
    """Shows and says why a move is wrong."""

    events: tuple[Event, ...]  # from the wrong move itself to the point at which the harm is done
    text: Phrase
    price: Phrase  # the cost, in words short enough for a stamp
    lit: Cards = ()  # the player's cards that suffer
    exhibit: HarmedMeld | None = None


class PuzzleStep(NamedTuple, Generic[P]):
    """The events from a right move until the player's next turn, and the puzzle as it then stands."""

    events: tuple[Event, ...]
    puzzle: P
