"""Who sits in each seat, and how the screen speaks of them."""

from typing import NamedTuple

from game.play.players import known_level
from game.rules.record import Record
from game.ui.characters import CHARACTERS, opponent_name


class Sitter(NamedTuple):
    name: str
    portrait: str = ""
    level: str = ""  # for the computer


class Company(NamedTuple):
    sitters: tuple[Sitter, Sitter]
    near: int  # the seat at the foot of the screen
    spoken_to: bool = True  # whether that seat is "you"; not on a screen that two people read together

    @property
    def far(self) -> int:
        return 1 - self.near

    @property
    def seats(self) -> tuple[int, int]:
        return self.near, self.far

    @property
    def opponent(self) -> Sitter:
        return self.sitters[self.far]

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


def company_of(record: Record) -> Company:
    level = record.notes.level
    return facing(computer(known_level(level))._replace(name=opponent_name(level)))
