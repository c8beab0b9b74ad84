"""Deals as a fixed function of a seed. docs/formats.md describes it; it must never change."""

import hashlib
import secrets
from collections.abc import Iterator
from itertools import count

from game.rules.cards import PACK, Cards

SEED_BITS = 50  # exact in any JSON reader, and ten characters in a deal code
SEEDS = 1 << SEED_BITS


def fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)


def shuffled(seed: int, hand: int, cards: Cards = PACK) -> Cards:
    """The pack for a game's hand, counted from 1, by a Fisher-Yates shuffle."""
    pack, stream = list(cards), _random_bytes(seed, hand)
    for last in range(len(pack) - 1, 0, -1):
        choices = last + 1
        # Bytes above the last whole multiple would favour low places.
        place = next(byte for byte in stream if byte < 256 - 256 % choices) % choices
        pack[last], pack[place] = pack[place], pack[last]
    return tuple(pack)


def first_dealer(seed: int) -> int:
    return next(_random_bytes(seed, 0)) % 2


def _random_bytes(seed: int, hand: int) -> Iterator[int]:
    for block in count():
        yield from hashlib.sha256(f"bezique/{seed % SEEDS}/{hand}/{block}".encode()).digest()
