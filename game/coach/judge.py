"""What each legal move costs against the best, and how bad that is."""

from dataclasses import dataclass
from typing import Literal

from game.ai.scoring import points_of
from game.coach.prospects import Outlook
from game.coach.wins import clinches
from game.rules.cards import POWER
from game.rules.moves import PASS, Move
from game.rules.view import View

Grade = Literal["best", "fine", "inaccuracy", "mistake", "blunder"]

# A brisque given away swings the lead by 20: one is a mistake, two are a blunder.
MISTAKE = 15.0
BLUNDER = 30.0

# The best of several estimates is flattered by its error, so the gaps to it overstate what is really lost.
# This share was fitted to the results between levels (docs/coach.md).
REALISED = 0.85


@dataclass(frozen=True, slots=True)
class Judgement:
    values: dict[Move, float]  # own minus the opponent's points from here to the end of the hand
    costs: dict[Move, float]  # the best move first
    noise: float  # costs up to this prove nothing; zero where the values are exact
    played: Move | None = None  # in a review: the move that the best one is to be set against

    @property
    def worse(self) -> list[Move]:
        """The moves that are clearly worse than the best: the one played first, then the nearest."""
        return sorted((move for move, cost in self.costs.items() if cost > self.noise), key=lambda m: m != self.played)

    @property
    def best(self) -> Move:
        return next(iter(self.costs))


def is_exact(view: View) -> bool:
    return view.phase == 2 and view.history is not None


def judge(view: View) -> Judgement:
    """Loads the network, so it belongs in the worker."""
    from game.ai.evaluate import NOISE, move_values

    values = {move: float(value) for move, value in move_values(view).items()}
    share, noise = (1.0, 0.0) if is_exact(view) else (REALISED, NOISE)
    winning = [move for move in values if clinches(view, move)]
    best = max(winning or values, key=lambda move: (values[move], _natural(move, view.trumps)))
    if best == PASS:
        best = _harmless_declaration(view, values, noise) or PASS
    costs = {move: share * max(values[best] - value, 0.0) for move, value in values.items()}
    if winning:
        # The game outweighs the hand, so letting a sure win go is a blunder whatever the points say.
        costs = {move: 0.0 if move in winning else max(cost, BLUNDER) for move, cost in costs.items()}
    order = sorted(costs, key=lambda move: (move == best, -costs[move], _natural(move, view.trumps)), reverse=True)
    return Judgement(values, {move: costs[move] for move in order}, share * noise)


def grade(cost: float, noise: float) -> Grade:
    if cost <= noise:
        return "fine" if cost else "best"
    return "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else "inaccuracy"


def _harmless_declaration(view: View, values: dict[Move, float], noise: float) -> Move | None:
    """Points in hand are not given up for an edge that lies within the network's error."""
    outlook = Outlook(view)
    close = [move for move in values if move != PASS and values[PASS] - values[move] <= noise]
    return max((move for move in close if not outlook.spoilt(move)), key=values.__getitem__, default=None)


def _natural(move: Move, trumps: str) -> tuple[int, int]:
    """Highest for the move that a player would pick among equals: the cheapest card, or the biggest meld."""
    return (move.card.suit != trumps, -POWER[move.card.rank]) if move.kind == "play" else (points_of(move, trumps), 0)
