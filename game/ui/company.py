"""Who sits in each seat, and how the screen speaks of them."""

from typing import NamedTuple

from game.play.players import known_level
from game.rules.names import Participant
from game.rules.record import Record
from game.rules.rubber import Rubber
from game.store.household import Household
from game.store.settings import ALLOWED
from game.ui.characters import CHARACTERS, opponent_name
from game.ui.kit.lettering import shortened


class Sitter(NamedTuple):
    name: str
    portrait: str = ""
    level: str = ""  # for the computer


class Company(NamedTuple):
    sitters: tuple[Sitter, Sitter]
    near: int  # the seat at the foot of the screen
    spoken_to: bool = True  # whether that seat is "you"; not on a screen that two people read together
    rubber: Rubber | None = None  # that they are playing, as it stood before this game

    @property
    def far(self) -> int:
        return 1 - self.near

    @property
    def seats(self) -> tuple[int, int]:
        return self.near, self.far

    @property
    def opponent(self) -> Sitter:
        return self.sitters[self.far]

    @property
    def room(self) -> str:
        return self.opponent.level or "friends"

    def together(self) -> "Company":
        """For a screen that both read."""
        return self if self.opponent.level else self._replace(spoken_to=False)

    def is_you(self, seat: int) -> bool:
        return self.spoken_to and seat == self.near

    def name(self, seat: int) -> str:
        return "You" if self.is_you(seat) else self.sitters[seat].name

    def says(self, seat: int, of_you: str, of_another: str, **details: object) -> str:
        """One of two whole sentences, which may have a {name}."""
        return (of_you if self.is_you(seat) else of_another).format(name=self.sitters[seat].name, **details)


def computer(level: str) -> Sitter:
    return Sitter(CHARACTERS[level].name, level, level)


def facing(opponent: Sitter) -> Company:
    return Company((Sitter("You"), opponent), 0)


def person(participant: Participant) -> Sitter:
    portraits = ALLOWED["portrait"]
    return Sitter(
        shortened(participant.name), participant.portrait if participant.portrait in portraits else portraits[0]
    )


def company_of(record: Record, household: Household, near: int = 0) -> Company:
    if record.notes.players:
        first, second = (person(household.as_now(each)) for each in record.notes.players)
        return Company((first, second), near, rubber=record.notes.rubber)
    level = record.notes.level
    return facing(computer(known_level(level))._replace(name=opponent_name(level)))._replace(rubber=record.notes.rubber)
