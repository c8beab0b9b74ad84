"""The expert: the network's first choice in phase 1, and the solver's in phase 2."""

from game.ai.evaluate import best_move
from game.ai.solver import best_card
from game.rules.moves import Move, play
from game.rules.view import View


def expert_move(view: View) -> Move:
    if view.phase == 2:
        return play(best_card(view.cards, view.known(), view.trumps, view.led))
    return best_move(view)
