"""What each legal move costs against the best, and how bad that is."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from game.ai.evaluate import PARTS, Appraisals, Part, appraisals, noise_of
from game.ai.scoring import points_of
from game.coach.prospects import MeldOutlook
from game.coach.stakes import stakes_of
from game.coach.wins import secures_game
from game.rules.cards import POWER
from game.rules.melds import trumps_made
from game.rules.moves import PASS, Move
from game.rules.view import View

Grade = Literal["best", "fine", "inaccuracy", "mistake", "blunder"]

# A brisque given away swings the lead by 20: one is a mistake, two are a blunder.
MISTAKE = 15.0
BLUNDER = 30.0

# The best of several estimates is probably too high, so the gaps to it overstate what is really lost.
# This share was fitted to the results between levels (docs/strength.md).
REALISED = 0.85

# In points. Where trick 24 is solved, a smaller gap comes only from the estimated chances between hands.
SOLVED_NOISE = 1.0


@dataclass(frozen=True, slots=True)
class Judgement:
    """The cost in points of each legal move in one position, with the appraisals behind them."""

    costs: dict[Move, float]  # the best move first
    noise: float  # costs up to this prove nothing; zero where the values are exact
    appraisals: Appraisals
    played: Move | None = None  # in a review: the move that was played, to compare with the best
    stakes: int = 1  # `stakes_of` the form

    def grade(self, cost: float) -> Grade:
        return grade(cost, self.noise, self.stakes)

    @property
    def realised(self) -> float:
        """The share of a gap that counts as its cost."""
        return REALISED if self.noise and not self.appraisals.layouts else 1.0

    @property
    def values(self) -> dict[Move, float]:
        """Each move's lead: the seat's points less the opponent's, from here on. In Rubicon, the game's worth."""
        return {move: each.lead for move, each in self.appraisals.moves.items()}

    @property
    def chances(self) -> dict[Move, float]:
        """Each move's chance of winning the game, cheapest move first. None exceeds that of a cheaper move."""
        moves = self.appraisals.moves
        return dict(zip(self.costs, accumulate((moves[move].chance for move in self.costs), min), strict=True))

    def parts(self, best: Move, rival: Move) -> dict[Part, float]:
        """Where the gap between two moves comes from, in points, the largest first."""
        first, second = self.appraisals.moves[best], self.appraisals.moves[rival]
        gap = self.appraisals.gap(best, rival)
        # The race's part is the difference of two estimates, and a small one is only their errors.
        race = gap - (first.lead - second.lead)
        if not self.appraisals.layouts:
            race -= max(-self.noise, min(race, self.noise))
        # The other parts are estimates of their own. Each takes a share of their error, so that all add up.
        rough = [one - other for one, other in zip(first.parts, second.parts, strict=True)]
        error = (gap - race - sum(rough)) / sum(abs(each) + 1 for each in rough)
        amounts = [*(each + error * (abs(each) + 1) for each in rough), race]
        return dict(sorted(zip(PARTS, amounts, strict=True), key=lambda part: -part[1]))

    @property
    def worse(self) -> list[Move]:
        """The moves that are clearly worse than the best: the one played first, then the nearest."""
        return sorted((move for move, cost in self.costs.items() if cost > self.noise), key=lambda m: m != self.played)

    @property
    def best(self) -> Move:
        return next(iter(self.costs))


def is_exact(view: View) -> bool:
    """Whether the values are solved rather than estimated: in phase 2, with the cards counted."""
    return view.phase == 2 and view.history is not None


def judge(view: View) -> Judgement:
    """Works out the cost of each legal move. It loads the network, so call it in the worker."""
    found = appraisals(view)
    if is_exact(view):
        share, noise = 1.0, 0.0
    elif found.layouts:
        share, noise = 1.0, SOLVED_NOISE
    else:
        share, noise = REALISED, noise_of(view.form)
    sure = {move: each._replace(chance=1.0) for move, each in found.moves.items() if secures_game(view, move)}
    found = found._replace(moves=found.moves | sure)
    moves = found.moves
    by_points = view.form.settled or (view.phase == 2 and not found.racing)

    def merit(move: Move) -> tuple[object, ...]:
        return move in sure, 0 if by_points else moves[move].chance, moves[move].lead, _tie_break(move, view)

    best = max(moves, key=merit)
    if best == PASS:
        best = _harmless_declaration(view, found, noise) or PASS
    costs = {move: share * max(found.gap(best, move), 0.0) for move in moves}
    for move, each in () if view.form.settled else moves.items():  # a settlement has the win in its worth
        # The game outweighs the hand: to let a sure win go, or make a loss sure, is a blunder whatever the points.
        if each.chance < moves[best].chance and (moves[best].chance == 1 or each.chance == 0):
            costs[move] = max(costs[move], BLUNDER)

    def rank(move: Move) -> tuple[object, ...]:
        # Solved moves of equal cost may differ in chance, and `chances` needs them in falling order.
        chance = moves[move].chance if found.layouts else 0
        return move == best, -costs[move], chance, moves[move].lead, _tie_break(move, view)

    order = sorted(costs, key=rank, reverse=True)
    return Judgement({move: costs[move] for move in order}, share * noise, found, stakes=stakes_of(view.form))


def grade(cost: float, noise: float, stakes: int = 1) -> Grade:
    if cost <= noise:
        return "fine" if cost else "best"
    return "blunder" if cost >= BLUNDER * stakes else "mistake" if cost >= MISTAKE * stakes else "inaccuracy"


def _harmless_declaration(view: View, found: Appraisals, noise: float) -> Move | None:
    """The best declaration that spoils no meld, and that passing beats by no more than the network's error."""
    close = [move for move in found.moves if move != PASS and found.gap(PASS, move) <= noise]
    if view.form.settled:  # there a meld spoils only a lesser one of its class, but making trumps is never harmless
        harmless = (move for move in close if not trumps_made(move.cards, view.trumps, view.melds_of(view.seat)))
        return max(harmless, key=lambda move: found.moves[move].lead, default=None)
    outlook = MeldOutlook(view)
    return max((move for move in close if not outlook.spoilt(move)), key=found.moves.__getitem__, default=None)


def _tie_break(move: Move, view: View) -> tuple[int, int]:
    """Ranks equal moves as a player would: the cheapest card, or the biggest meld, is highest."""
    if move.kind == "play":
        return move.card.suit != view.trumps, -POWER[move.card.rank]
    return points_of(move, view), 0
