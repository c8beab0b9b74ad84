"""The race to the target: what a line of play is worth to a player who wants the game, not the hand."""

from dataclasses import dataclass

import numpy as np

from game.ai.bitboard.bits import Floats
from game.rules.tally import tally
from game.rules.tricks import BRISQUE
from game.rules.view import View

# The variance of the lead grows by about this much for each point that either player scores.
_SPREAD = 90.0
_LEAST_VARIANCE = 3000.0
_OUT_OF_REACH = 1 << 20


@dataclass(frozen=True, slots=True)
class Race:
    """Each pair is the searching seat's and then the opponent's."""

    needs: tuple[int, int]  # points short of the target
    banked: tuple[int, int]  # brisques won, which count only when the hand is played out
    at_once: bool

    @classmethod
    def of(cls, view: View) -> "Race":
        seats = view.seat, 1 - view.seat
        own, other = (view.rules.target - view.scores[seat] for seat in seats)
        mine, theirs = (BRISQUE * len(tally(view.history or (), seat).brisques) for seat in seats)
        return cls((own, other), (mine, theirs), view.ends_at_once)

    @property
    def melds_needed(self) -> tuple[int, int]:
        """To end the game in the middle of this hand."""
        return self.needs if self.at_once else (_OUT_OF_REACH, _OUT_OF_REACH)

    @property
    def stake(self) -> float:
        """The whole game in points, at the rate at which they buy chances in a level game."""
        return float(2.4 * np.sqrt(_variance(np.array(self.needs[0]), np.array(self.needs[1]))))

    def chance_after_hand(self, own: Floats, other: Floats) -> Floats:
        """Of winning, when the hand has been played out and each player has made these points more."""
        own, other = self.needs[0] - self.banked[0] - own, self.needs[1] - self.banked[1] - other
        # The estimates of phase 2 are good to a trick or so, and so the finishing line is blurred by that much.
        over = np.clip(0.5 + (5 - np.minimum(own, other)) / 20, 0, 1)
        ahead = np.clip(0.5 + (other - own) / 40, 0, 1)
        chance: Floats = over * ahead + (1 - over) * _chance(other - own, _variance(own, other))
        return chance

    def chance_in_hand(self, own: Floats, other: Floats, lead: Floats) -> Floats:
        """Of winning, when each player has melded these points more, and the rest of the hand promises this lead."""
        own, other = self.needs[0] - own, self.needs[1] - other
        return _chance(other - own + self.banked[0] - self.banked[1] + lead, _variance(own, other))


def _variance(own: Floats, other: Floats) -> Floats:
    variance: Floats = _LEAST_VARIANCE + _SPREAD * (np.maximum(own, 0) + np.maximum(other, 0))
    return variance


def _chance(lead: Floats, variance: Floats) -> Floats:
    """Near the normal curve, in arithmetic that rounds alike everywhere."""
    return 0.5 + 0.5 * lead / np.sqrt(lead * lead + 1.44 * variance)
