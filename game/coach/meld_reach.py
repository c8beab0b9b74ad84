"""How near a player is to one meld, in either form."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game.language import Phrase
from game.rules.cards import Cards
from game.rules.melds import CardsNeeded, Meld

MeldStatus = Literal["ready", "near", "far", "barred", "gone"]
STATUS_ORDER = ("gone", "far", "barred", "near", "ready")  # from the least promising
MELDING_OVER = Phrase("Melding ended with the stock.")


@dataclass(frozen=True, slots=True)
class MeldReach:
    """What is held and lacking for a meld, with a sentence that says so."""

    meld: Meld
    held: Cards
    needs: tuple[CardsNeeded, ...]
    status: MeldStatus
    phrase: Phrase
    again: bool = False  # it has scored before, and would be mended

    @property
    def text(self) -> str:
        return self.phrase()


def nearest(found: Iterable[MeldReach]) -> list[MeldReach]:
    """The melds that are ready or near: the most complete first, and of equals the one that lacks fewest cards."""

    def distance(standing: MeldReach) -> tuple[float, int, int]:
        short = sum(need.number for need in standing.needs)
        return short / standing.meld.size, short, -standing.meld.points

    return sorted((each for each in found if each.status in ("ready", "near")), key=distance)
