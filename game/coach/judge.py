"""What each legal move costs against the best, and how bad that is."""

from dataclasses import dataclass
from typing import Literal

from game.coach.wins import scored, wins_game
from game.rules.cards import POWER
from game.rules.moves import Move
from game.rules.view import View

Grade = Literal["best", "fine", "inaccuracy", "mistake", "blunder"]

# A brisque given away swings the lead by 20: one is a mistake, two are a blunder.
MISTAKE = 15.0
BLUNDER = 30.0


@dataclass(frozen=True, slots=True)
class Judgement:
    values: dict[Move, float]  # own minus the opponent's points from here to the end of the hand
    costs: dict[Move, float]  # the best move first
    noise: float  # costs up to this prove nothing; zero where the values are exact

    @property
    def best(self) -> Move:
        return next(iter(self.costs))


def is_exact(view: View) -> bool:
    return view.phase == 2 and view.history is not None


def judge(view: View) -> Judgement:
    """Loads the network, so it belongs in the worker."""
    from game.ai.evaluate import NOISE, move_values

    values = {move: float(value) for move, value in move_values(view).items()}
    winning = [move for move in values if wins_game(view, move)]
    top = max(values[move] for move in winning or values)
    costs = {move: top - value for move, value in values.items()}
    if winning:
        # The game outweighs the hand, so letting a sure win go is a blunder whatever the points say.
        costs = {move: 0.0 if move in winning else max(cost, BLUNDER) for move, cost in costs.items()}
    order = sorted(costs, key=lambda move: (costs[move], -values[move], _expense(move, view.trumps)))
    return Judgement(values, {move: costs[move] for move in order}, 0.0 if is_exact(view) else NOISE)


def grade(cost: float, noise: float) -> Grade:
    if cost <= noise:
        return "fine" if cost else "best"
    return "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else "inaccuracy"


def _expense(move: Move, trumps: str) -> tuple[int, int]:
    """Among equal moves, the one that looks natural: the cheapest card, or the biggest meld."""
    return (move.card.suit == trumps, POWER[move.card.rank]) if move.kind == "play" else (-scored(move, trumps), 0)
