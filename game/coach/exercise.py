"""What the table needs in order to run a lesson or the retry of a mistake. The player is seat 0."""

from typing import Literal, Protocol

from game.language import Phrase
from game.rules.cards import Cards
from game.rules.events import Event
from game.rules.hand import State
from game.rules.moves import Move

# read: the player presses Continue. move: the player moves. reply: the other seat moves. done: nothing more.
Wants = Literal["read", "move", "reply", "done"]


class Exercise(Protocol):
    """One step of an exercise: an immutable, picklable value that answers within a frame and loads no network."""

    @property
    def title(self) -> str | Phrase: ...

    @property
    def text(self) -> str:
        """What the guide says now."""

    @property
    def state(self) -> State: ...

    @property
    def wants(self) -> Wants: ...

    @property
    def lit(self) -> Cards:
        """The player's cards to point at."""

    @property
    def free(self) -> bool:
        """Whether the player is now playing on as in a game, so that the table offers a hint at each turn."""

    def objection(self, move: Move) -> str | Phrase | None:
        """Why this legal move is not the answer. The table then leaves it unplayed."""

    def reply(self) -> Move:
        """The other seat's move."""

    def after(self, move: Move | None) -> tuple["Exercise", tuple[Event, ...]]:
        """The next step, after either seat's move or, with None, after Continue.

        Continue may also set up a new position; the table notices that `state` has changed and lays it out.
        """
