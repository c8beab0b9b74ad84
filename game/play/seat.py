"""A seat at a table: all that the interface is given of a hand in play."""

from typing import Protocol

from game.language import Phrase
from game.rules.events import Event
from game.rules.moves import Move
from game.rules.sheet import HandScore
from game.rules.view import View


class Seat(Protocol):
    @property
    def view(self) -> View:
        """What the seat can see, including the results of any news that has yet to be shown."""

    @property
    def score(self) -> HandScore: ...

    @property
    def kept_waiting(self) -> bool:
        """Whether the other seat's move is being thought out, and will come as news."""

    def news(self) -> tuple[Event, ...]:
        """Returns the events that this seat has not yet been told of. Asking lets the other seat move."""

    def fault(self, move: Move) -> Phrase | None:
        """Says which rule a move would break, or returns None if it is legal."""

    def play(self, move: Move) -> tuple[Event, ...]:
        """Makes a legal move, and returns its events."""


class GameSeat(Seat, Protocol):
    """A `Seat`, with what else a person in a real game may know and do."""

    @property
    def hand_number(self) -> int: ...

    @property
    def hand_over(self) -> bool: ...

    @property
    def just_dealt(self) -> bool:
        """Whether nobody has moved yet in this hand."""

    @property
    def fingerprint(self) -> str:
        """A hash that commits to the game's deals without showing them. It is empty if there is none."""

    @property
    def rated(self) -> bool: ...

    @property
    def hint_would_cost(self) -> bool:
        """Whether the next hint would lose the game its rating or its trophies."""

    @property
    def between_people(self) -> bool: ...

    @property
    def may_be_coached(self) -> bool: ...

    @property
    def can_take_back(self) -> bool: ...

    def sheet(self) -> tuple[HandScore, ...]: ...

    def take_back(self) -> None: ...

    def count_hint(self) -> None: ...

    def count_warning(self, move: Move) -> None:
        """Records that the coach has warned against this move."""
