"""What a charm or a host's rule is: a few words, and hooks into the till, the form and the bill."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from game.language import Phrase
from game.modes.night.kit import Kit
from game.modes.night.till import Till, Totals
from game.rules.form import Form

Hook = Callable[[Till], object]
Rarity = Literal["common", "uncommon", "rare"]
PRICES: dict[Rarity, int] = {"common": 4, "uncommon": 6, "rare": 9}


class Outcome(NamedTuple):
    """A table that is over, for the charms that count tables."""

    made: bool
    doubled: bool  # twice the quota was made
    totals: Totals


@dataclass(frozen=True, eq=False)
class Effect:
    id: str
    title: Phrase
    wording: Phrase  # with a slot for `n`
    n: float = 0

    opening: Hook | None = None  # before the first trick
    won: Hook | None = None
    lost: Hook | None = None
    cash: Hook | None = None  # for every payment
    their_meld: Hook | None = None
    bend: Callable[[Form], Form] | None = None

    @property
    def line(self) -> Phrase:
        return self.wording.filled(n=self.n)


@dataclass(frozen=True, eq=False)
class Charm(Effect):
    rarity: Rarity = "common"
    badge: Callable[[float, int, Totals, Kit], str] | None = None  # from `n` and what it has counted
    after_table: Callable[[Outcome], int] | None = None  # what it adds to its count
    copies: Callable[[int], int] | None = None  # from its own slot, the slot of the charm that it copies

    @property
    def price(self) -> int:
        return PRICES[self.rarity]


def seat_bend(seat: int, **changes: Any) -> Callable[[Form], Form]:
    """Changes the rules of one seat."""

    def bend(form: Form) -> Form:
        first, second = (rules._replace(**changes) if at == seat else rules for at, rules in enumerate(form.seats))
        return form._replace(seats=(first, second))

    return bend


def meld_bend(**changes: Any) -> Callable[[Form], Form]:
    """Changes the player's table of melds."""
    return lambda form: seat_bend(0, melds=form.seats[0].melds._replace(**changes))(form)
