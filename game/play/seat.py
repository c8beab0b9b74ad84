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
