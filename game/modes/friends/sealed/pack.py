"""The sealed pack. Each card is a point on a curve, which is locked by multiplying it by a key.

Locks come off in any order. Each seat in turn locks all the cards with one key and shuffles them. Then each swaps that
key for one to each place, so that a place is opened only by whoever has both its keys.
"""

# English only: its words are hashed, and are the same at both ends.

from collections.abc import Sequence
from functools import cache, cached_property
from hashlib import blake2b

from nacl import bindings
from nacl.exceptions import CryptoError

from game.modes.friends.troubles import Stopped
from game.rules.cards import Card, Cards

Points = tuple[bytes, ...]
STEPS = 4  # seat 0 shuffles, then seat 1; seat 0 locks each place, then seat 1


class PackKeys:
    """One seat's keys and shuffle for one hand. They all follow from its secret, which is shown when the hand ends."""

    def __init__(self, secret: bytes, cards: Cards) -> None:
        self.secret, self.cards = secret, cards

    @cached_property
    def order(self) -> list[int]:
        """For each place after this seat's shuffle, the place that its card came from."""
        return sorted(range(len(self.cards)), key=lambda place: self._derived(f"order {place}"))

    def key(self, place: int | str) -> bytes:
        return bindings.crypto_core_ed25519_scalar_reduce(self._derived(f"key {place}"))

    def step(self, earlier: Sequence[Points]) -> Points:
        """This seat's next step of the shuffle, after those that have been made."""
        points, whole = earlier[-1] if earlier else _plain_points(len(self.cards)), self.key("whole pack")
        if len(earlier) < 2:
            return tuple(_times(whole, points[place]) for place in self.order)
        unlock = bindings.crypto_core_ed25519_scalar_invert(whole)
        swaps = (bindings.crypto_core_ed25519_scalar_mul(unlock, self.key(place)) for place in range(len(points)))
        return tuple(map(_times, swaps, points))

    def open(self, pack: Points, place: int, their_key: bytes) -> Card:
        try:
            both = bindings.crypto_core_ed25519_scalar_mul(self.key(place), their_key)
            plain = bindings.crypto_scalarmult_ed25519_noclamp(
                bindings.crypto_core_ed25519_scalar_invert(both), pack[place]
            )
            return self.cards[_plain_points(len(self.cards)).index(plain)]
        except (CryptoError, ValueError):
            raise Stopped("false card") from None

    def _derived(self, purpose: str) -> bytes:
        return blake2b(purpose.encode(), key=self.secret).digest()


def checked_pack(steps: Sequence[Points], seat: int, own: PackKeys, theirs: PackKeys) -> Cards:
    """The whole pack, once the other seat's steps have been made again from its secret and found the same."""
    if any(theirs.step(steps[:step]) != steps[step] for step in range(1 - seat, STEPS, 2)):
        raise Stopped("false shuffle")
    first, second = (theirs, own) if seat else (own, theirs)
    return tuple(own.cards[first.order[place]] for place in second.order)


def first_dealer(pack: Points) -> int:
    """Neither seat can steer this, since each was bound to its keys before it saw the other's."""
    return blake2b(b"".join(pack)).digest()[0] % 2


@cache
def _plain_points(count: int) -> Points:
    """Hashed onto the curve, so that nobody knows a key that turns one into another. A card's copies differ."""
    names = (f"bezique card {number}".encode() for number in range(count))
    return tuple(bindings.crypto_core_ed25519_from_uniform(blake2b(name, digest_size=32).digest()) for name in names)


def _times(key: bytes, point: bytes) -> bytes:
    try:
        return bindings.crypto_scalarmult_ed25519_noclamp(key, point)
    except CryptoError:  # it is not a point of the group
        raise Stopped("false shuffle") from None
