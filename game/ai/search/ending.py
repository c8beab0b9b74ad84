"""The leader's lead in many phase 2 positions at once: by the solver, or by a network that stands in for it."""

import numpy as np

from game.ai.bitboard.bits import (
    Bits,
    Flags,
    Floats,
    Ints,
    cards_of,
)
from game.ai.network.ending_features import features
from game.ai.network.model import load_network
from game.ai.solver import best_lead, gets_there_first
from game.rules.cards import Cards

_ANY_TRUMPS = "S"  # in phase 2 the suits are alike


def solved(leader: Bits, other: Bits) -> Floats:
    endings = [(_cards(first), _cards(second)) for first, second in zip(leader.tolist(), other.tolist(), strict=True)]
    leads = {hands: best_lead(*hands, _ANY_TRUMPS) for hands in set(endings)}
    return np.array([leads[hands] for hands in endings], float)


def leader_first(leader: Bits, other: Bits, own: Ints, theirs: Ints) -> Flags:
    """Whether the leader scores `own` points before the other side scores `theirs`."""
    races = list(zip(leader.tolist(), other.tolist(), own.tolist(), theirs.tolist(), strict=True))
    won = {
        race: any(gets_there_first(_cards(race[0]), _cards(race[1]), _ANY_TRUMPS, None, race[2:]).values())
        for race in set(races)
    }
    return np.array([won[race] for race in races], np.bool_)


def estimated(leader: Bits, other: Bits) -> Floats:
    return load_network("ending").values(features(leader, other))


def _cards(bits: int) -> Cards:
    return cards_of(bits, _ANY_TRUMPS)
