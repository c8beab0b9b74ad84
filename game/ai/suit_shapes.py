"""One suit of both hands in phase 2, with all that cannot affect the play left out.

Only the order of the cards matters, who holds each, and which are brisques. So a king and a jack with nothing between
them are one choice, and the same shape comes up in many deals. Each shape is made once, and compared by identity.
"""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from game.rules.cards import POWER

RANK_BITS = 3  # enough to count four copies
SUIT_BITS = RANK_BITS * len(POWER)
_COPIES = (1 << RANK_BITS) - 1
_MAX_CACHED_SHAPES = 4000  # about 5 MB

# Cards that play alike: how many the leader holds, how many the other player, and 1 if they are brisques.
_Group = tuple[int, int, int]


class SuitLead(NamedTuple):
    """One card that the leader could lead from a suit, and the ways of following it."""

    brisque: int  # 1 if the card is a brisque
    rest: "SuitShape"  # the suit without the card
    beaten: bool  # whether the answers win the trick
    answers: tuple[tuple["SuitShape", int], ...]  # for each answer in suit: the suit after it, and the trick's brisques


class SuitShape:
    """One suit of both hands, as groups of cards that play alike."""

    def __init__(self, groups: tuple[_Group, ...]) -> None:
        self._groups = groups  # high to low
        self.brisques = sum((own + other) * brisque for own, other, brisque in groups)
        self.order = hash(groups)

    @cached_property
    def turned(self) -> "SuitShape":
        """The same suit with the other player to lead."""
        return _shape(tuple((other, own, brisque) for own, other, brisque in self._groups))

    @cached_property
    def leads(self) -> tuple[SuitLead, ...]:
        """The leader's choices in this suit. High cards come first, which cuts a search soonest."""
        return tuple(self._lead(place) for place, (own, _, _) in enumerate(self._groups) if own)

    @cached_property
    def throws(self) -> tuple[tuple["SuitShape", int], ...]:
        """For each card that the other player could discard, lowest first: the suit after it, and 1 for a brisque."""
        return tuple((self._without(None, place), self._groups[place][2]) for place in self._places_of_other())

    def _lead(self, led: int) -> SuitLead:
        brisque, held = self._groups[led][2], self._places_of_other()
        higher = [place for place in held if place < led]
        answers = tuple((self._without(led, place), brisque + self._groups[place][2]) for place in higher or held)
        return SuitLead(brisque, self._without(led, None), bool(higher), answers)

    def _places_of_other(self) -> list[int]:
        return [place for place in reversed(range(len(self._groups))) if self._groups[place][1]]

    def _without(self, led: int | None, answer: int | None) -> "SuitShape":
        groups = enumerate(self._groups)
        return _merged((own - (at == led), other - (at == answer), brisque) for at, (own, other, brisque) in groups)


NO_CARDS = SuitShape(())


def limit_memory() -> None:
    """Empties the caches once they are large. Shapes refer to each other, so they must all go together."""
    if _shape.cache_info().currsize > _MAX_CACHED_SHAPES:
        _shape.cache_clear()
        shape_of.cache_clear()


@cache
def shape_of(leader: int, other: int, brisques: str) -> SuitShape:
    """The shape of a suit in which the ranks `brisques` count. Each bit field has the copies held, sevens lowest."""
    return _merged(
        (leader >> RANK_BITS * power & _COPIES, other >> RANK_BITS * power & _COPIES, int(rank in brisques))
        for rank, power in POWER.items()
    )


def _merged(groups: Iterable[_Group]) -> SuitShape:
    """The shape of these groups. Neighbours join if one player holds all of both, and both or neither are brisques."""
    merged: list[_Group] = []
    for own, other, brisque in groups:
        if merged and merged[-1][2] == brisque and not (own + merged[-1][0] and other + merged[-1][1]):
            merged[-1] = own + merged[-1][0], other + merged[-1][1], brisque
        elif own or other:
            merged.append((own, other, brisque))
    return _shape(tuple(merged))


@cache
def _shape(groups: tuple[_Group, ...]) -> SuitShape:
    return SuitShape(groups) if groups else NO_CARDS
