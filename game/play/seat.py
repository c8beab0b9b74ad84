"""A seat at a table: all that the interface is given of a hand in play."""

from typing import Protocol

from game.rules.events import Event
from game.rules.moves import Move
from game.rules.sheet import HandScore
from game.rules.view import View


class Seat(Protocol):
    @property
    def view(self) -> View:
        """As it will be once all the news has been shown."""

    @property
    def score(self) -> HandScore: ...

    @property
    def kept_waiting(self) -> bool:
        """Whether the other seat's move is being thought out, and will come as news."""

    def news(self) -> tuple[Event, ...]:
        """What this seat has not yet been told. Asking lets the other seat move."""

    def fault(self, move: Move) -> str | None:
        """The rule that a move would break."""

    def play(self, move: Move) -> tuple[Event, ...]:
        """Makes a legal move, and gives the news of it."""


class GameSeat(Seat, Protocol):
    """A `Seat`, with what else a person in a real game may know and do."""

    @property
    def hand_number(self) -> int: ...

    @property
    def hand_over(self) -> bool: ...

    @property
    def just_dealt(self) -> bool: ...

    @property
    def fingerprint(self) -> str: ...

    @property
    def rated(self) -> bool: ...

    @property
    def hint_would_cost(self) -> bool: ...

    @property
    def between_people(self) -> bool: ...

    @property
    def may_be_coached(self) -> bool: ...

    @property
    def can_take_back(self) -> bool: ...

    def sheet(self) -> tuple[HandScore, ...]: ...

    def take_back(self) -> None: ...

    def count_hint(self) -> None: ...

    def count_warning(self, move: Move) -> None: ...
