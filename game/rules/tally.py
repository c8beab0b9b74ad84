"""What one seat has made in a hand, item by item."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.cards import PACK, Cards
from game.rules.events import Declared, Public, Seven, Trick
from game.rules.moves import SEVEN_POINTS
from game.rules.tricks import BRISQUE, LAST_TRICK


@dataclass(frozen=True, slots=True)
class Tally:
    melds: tuple[Declared, ...]
    sevens: int
    tricks: int
    brisques: Cards
    last_trick: bool
    played_out: bool

    @property
    def meld_points(self) -> int:
        return sum(declared.meld.points for declared in self.melds)

    @property
    def closing_points(self) -> int:
        """Brisques and the last trick, which count only in a hand that is played out."""
        return BRISQUE * len(self.brisques) + LAST_TRICK * self.last_trick if self.played_out else 0

    @property
    def total(self) -> int:
        return self.meld_points + SEVEN_POINTS * self.sevens + self.closing_points


def tally(history: Sequence[Public], seat: int) -> Tally:
    tricks = [event for event in history if isinstance(event, Trick)]
    won = [trick for trick in tricks if trick.winner == seat]
    played_out = 2 * len(tricks) == len(PACK)
    return Tally(
        melds=tuple(event for event in history if isinstance(event, Declared) and event.seat == seat),
        sevens=sum(isinstance(event, Seven) and event.seat == seat for event in history),
        tricks=len(won),
        brisques=tuple(card for trick in won for card in trick.brisques),
        last_trick=played_out and tricks[-1].winner == seat,
        played_out=played_out,
    )
