"""What every legal move is worth, for the expert, the hints and the review. numpy loads on first use."""

from game.ai.scoring import reaches_target
from game.ai.solver import solve
from game.rules.moves import Move, play
from game.rules.view import View

# In points: a phase 1 gap smaller than this is within the network's own error (docs/strength.md).
NOISE = 6.3


def move_values(view: View) -> dict[Move, float]:
    """For each legal move, the lead in points that the seat can expect to make from now to the end of the hand.

    That is its melds and sevens from this move on, the brisques of tricks not yet finished and the last trick,
    less the opponent's. For a counted view of phase 2 it is exact.
    """
    if not view.my_turn:
        return {}
    if view.phase == 2 and view.history is not None:
        return {
            play(card): float(lead) for card, lead in solve(view.cards, view.known(), view.trumps, view.led).items()
        }

    from game.ai.network.model import load_network
    from game.ai.search import lookahead, uncounted

    if view.phase == 2:
        return uncounted.phase_two_values(view)
    if view.history is None:
        return uncounted.phase_one_values(view, load_network("value"))
    return lookahead.network_values(view, load_network("value"))


def best_move(view: View) -> Move:
    """The move of the highest value, unless a declaration wins the game on the spot."""
    values = move_values(view)
    return max(values, key=lambda move: (reaches_target(move, view), values[move]))
