"""The expert: the network's first choice in phase 1, and the solver's in phase 2."""

from game.ai.evaluate import best_move
from game.ai.phase_two import exact_move
from game.rules.moves import Move
from game.rules.view import View


def expert_move(view: View) -> Move:
    if view.phase == 2:
        return exact_move(view)
    return best_move(view)
