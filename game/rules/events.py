"""What happens when a move is applied. Tricks, and all that scores, are also the hand's public history."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game.rules.cards import Card, Cards
from game.rules.melds import Meld


@dataclass(frozen=True, slots=True)
class Played:
    """A seat played a card."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick. Its cards keep the marks that they were played with."""

    leader: int
    led: Card
    answer: Card
    winner: int
    points: int = 0  # what it scored at once, which is 0 unless brisques score as taken

    @property
    def brisques(self) -> Cards:
        return tuple(card.plain for card in (self.led, self.answer) if card.is_brisque)

    def card_of(self, seat: int) -> Card:
        return self.led if seat == self.leader else self.answer


@dataclass(frozen=True, slots=True)
class Declared:
    """A seat declared a meld. The cards have the marks that they had before it."""

    seat: int
    meld: Meld
    cards: Cards


@dataclass(frozen=True, slots=True)
class Seven:
    """A seat scored ten points for the seven of trumps. `gained` is the turn-up that an exchange brought.

    A seven that is "played" comes between its `Played` and its `Trick`, and is not a move of its own.
    """

    seat: int
    how: Literal["turned up", "exchanged", "shown", "played"]
    gained: Card | None = None


@dataclass(frozen=True, slots=True)
class CarteBlanche:
    """A seat scored for holding no court card, and showed its dealt hand, or the one card that it has just drawn."""

    seat: int
    cards: Cards
    points: int


@dataclass(frozen=True, slots=True)
class TrumpsMade:
    """The declaration just before this made trumps."""

    seat: int
    suit: str


@dataclass(frozen=True, slots=True)
class Drew:
    """A seat drew from the stock. The other seat's copy of this event has no card."""

    seat: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class Removed:
    """Cards left a seat's hand without being played, and are about to be replaced from its own pack."""

    seat: int
    cards: Cards
    kept: bool  # they went under that pack


@dataclass(frozen=True, slots=True)
class PhaseTwo:
    """The stock is gone, and table cards return to the hands."""


@dataclass(frozen=True, slots=True)
class HandOver:
    """The hand ended. `played_out` is false when a meld, a seven or a brisque won the game before the last trick."""

    played_out: bool


Public = Trick | Declared | Seven | CarteBlanche
Event = Played | Trick | Declared | Seven | CarteBlanche | TrumpsMade | Drew | Removed | PhaseTwo | HandOver


def scorer(event: Public) -> int:
    """The seat that gets the event's points."""
    return event.winner if isinstance(event, Trick) else event.seat


def tricks_in(history: Iterable[Public]) -> int:
    return sum(isinstance(event, Trick) for event in history)


def as_seen(event: Event, seat: int) -> Event:
    """The event as this seat may see it, which hides the other seat's drawn card."""
    return Drew(event.seat, None) if isinstance(event, Drew) and event.seat != seat else event
