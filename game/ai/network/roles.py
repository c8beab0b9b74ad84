"""The part that each face plays in a hand, which is all that the networks tell faces apart by."""

from functools import cache

import numpy as np

from game.ai.bitboard.bits import Ints


@cache
def roles(bezique: tuple[int, int]) -> Ints:
    """Each face as a rank of trumps or of a plain suit, with the bezique's cards and its queen's king apart."""
    queen, jack = bezique
    role = np.array([face if face < 8 else 8 + face % 8 for face in range(32)])
    role[queen], role[jack] = 16 + (queen < 8), 18 + (jack < 8)
    if queen >= 8:
        role[queen + 1] = 20
    return role
