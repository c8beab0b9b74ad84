"""What happens when a move is applied. Tricks, declarations and sevens are also the hand's public history."""

from dataclasses import dataclass
from typing import Literal

from game.rules.cards import Card, Cards
from game.rules.melds import Meld


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Trick:
    """The cards keep the marks that they were played with."""

    leader: int
    led: Card
    answer: Card
    winner: int
    points: int = 0  # scored as it was won, where brisques score as taken

    @property
    def brisques(self) -> Cards:
        return tuple(card.plain for card in (self.led, self.answer) if card.is_brisque)

    def card_of(self, seat: int) -> Card:
        return self.led if seat == self.leader else self.answer


@dataclass(frozen=True, slots=True)
class Declared:
    """The cards as they stood before."""

    seat: int
    meld: Meld
    cards: Cards


@dataclass(frozen=True, slots=True)
class Seven:
    """Ten points for the seven of trumps. `gained` is the turn-up that an exchange brought.

    One that is "played" comes between its `Played` and its `Trick`, and is no move of its own.
    """

    seat: int
    how: Literal["turned up", "exchanged", "shown", "played"]
    gained: Card | None = None


@dataclass(frozen=True, slots=True)
class Drew:
    """The other seat is told of it with no card."""

    seat: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class PhaseTwo:
    """The stock is gone, and table cards return to the hands."""


@dataclass(frozen=True, slots=True)
class HandOver:
    """`played_out` is false when a meld, a seven or a brisque won the game first."""

    played_out: bool


Public = Trick | Declared | Seven
Event = Played | Trick | Declared | Seven | Drew | PhaseTwo | HandOver


def scorer(event: Public) -> int:
    """The seat that gets whatever points it brings."""
    return event.winner if isinstance(event, Trick) else event.seat


def as_seen(event: Event, seat: int) -> Event:
    return Drew(event.seat, None) if isinstance(event, Drew) and event.seat != seat else event
